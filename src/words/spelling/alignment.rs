//! Lines an attempt up with its word, by the fewest slips of the pen.

use super::{Headword, Marking};
use crate::words::Graphemes;

/// What became of a letter or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Kept {
        wanted: String,
        written: String,
    },
    LeftOut(String),
    Added(String),
    Replaced {
        wanted: String,
        written: String,
    },
    /// Two neighbours that changed places.
    Swapped {
        wanted: String,
        written: String,
    },
}

/// Goes by whichever way of writing the word is nearest.
pub fn align(word: &Headword, written: &str, marking: &Marking, graphemes: Graphemes) -> Vec<Edit> {
    let letters = |text: &str| {
        let letter = |face: String| Folded { key: marking.folded(&face), face };
        graphemes(text).into_iter().map(letter).collect::<Vec<_>>()
    };
    let written = letters(written);
    let ways = word.forms().iter().map(|form| edits(&letters(form), &written));
    let slips =
        |edits: &Vec<Edit>| edits.iter().filter(|it| !matches!(it, Edit::Kept { .. })).count();
    ways.min_by_key(slips).unwrap_or_default()
}

struct Folded {
    face: String,
    key: String,
}

/// How many letters a step takes of the word and of the attempt, and what it costs.
type Step = (usize, usize, usize);

/// The steps that can open these two, the likeliest first. A wrong letter costs more, so that
/// "neccesary" has a C added and an S left out.
fn steps(wanted: &[Folded], written: &[Folded]) -> impl Iterator<Item = Step> + use<> {
    let is_same = |one: usize, other: usize| Some(wanted.get(one)?.key == written.get(other)?.key);
    let is_swap = is_same(0, 1) == Some(true) && is_same(1, 0) == Some(true);
    [
        is_same(0, 0).filter(|&it| it).map(|_| (1, 1, 0)),
        is_swap.then_some((2, 2, 3)),
        is_same(0, 0).map(|_| (1, 1, 3)),
        wanted.first().map(|_| (1, 0, 2)),
        written.first().map(|_| (0, 1, 2)),
    ]
    .into_iter()
    .flatten()
}

fn edits(wanted: &[Folded], written: &[Folded]) -> Vec<Edit> {
    // For each pair of places: the cost of all that follows, and the step that begins it.
    let mut best = vec![vec![(0, None); written.len() + 1]; wanted.len() + 1];
    for row in (0..=wanted.len()).rev() {
        for column in (0..=written.len()).rev() {
            let total = |step: Step| (step.2 + best[row + step.0][column + step.1].0, Some(step));
            let cheapest =
                steps(&wanted[row..], &written[column..]).map(total).min_by_key(|it| it.0);
            best[row][column] = cheapest.unwrap_or_default();
        }
    }
    let (mut edits, mut row, mut column) = (Vec::new(), 0, 0);
    let text = |letters: &[Folded]| letters.iter().map(|it| it.face.as_str()).collect::<String>();
    while let Some(step @ (down, across, _)) = best[row][column].1 {
        let (wanted, written) = (text(&wanted[row..][..down]), text(&written[column..][..across]));
        edits.push(match step {
            (_, _, 0) => Edit::Kept { wanted, written },
            (2, ..) => Edit::Swapped { wanted, written },
            (_, 0, _) => Edit::LeftOut(wanted),
            (0, ..) => Edit::Added(written),
            _ => Edit::Replaced { wanted, written },
        });
        (row, column) = (row + down, column + across);
    }
    edits
}
