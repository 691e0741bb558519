//! Lists that are folded onto a line, yet have numbers, clues or a title.

use super::reading::Reader;
use super::row::Row;
use super::separator::{self, Separator};
use super::{Answer, Topic, marker, names, tidy};

/// What comes before the colon of `Pets: cat, dog, fish`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Title,
    Word,
}

impl From<Label> for Answer {
    fn from(label: Label) -> Self {
        match label {
            Label::Title => Self::TitleThenWords,
            Label::Word => Self::WordThenClue,
        }
    }
}

pub struct Item<'a> {
    pub line: usize,
    pub word: &'a str,
    pub clue: &'a str,
}

/// The items of these rows, if they are such lists.
pub fn unfold<'a>(body: &[&'a Row], reader: &mut Reader) -> Option<Vec<Item<'a>>> {
    if let [row] = body
        && let Some(pieces) = numbered(row).or_else(|| pairs(row.whole()))
    {
        return Some(items(row.line, pieces).collect());
    }
    let guess = guess_label(body)?;
    if reader.choose(Topic::Label, &[Label::Title, Label::Word], guess) == Label::Word {
        return None;
    }
    let mut all = Vec::new();
    for row in body {
        reader.entitle(row.line, row.cell(0));
        all.extend(items(row.line, listed(row).collect()));
    }
    Some(all)
}

fn items(line: usize, pieces: Vec<&str>) -> impl Iterator<Item = Item<'_>> {
    let pieces = pieces.into_iter().map(|piece| piece.trim_matches([' ', '\t', ',', ';']));
    pieces.filter(|piece| !piece.is_empty()).map(move |piece| {
        let (word, clue) = separator::pair(piece).unwrap_or((piece, ""));
        Item { line, word, clue }
    })
}

/// `1. cat 2. dog`
fn numbered<'a>(row: &Row<'a>) -> Option<Vec<&'a str>> {
    Some(marker::run(marker::strip(row.source, false)?)).filter(|items| items.len() > 1)
}

/// `cat - a pet; dog - it barks`
fn pairs(text: &str) -> Option<Vec<&str>> {
    ['\t', ';', ','].into_iter().find_map(|delimiter| {
        let items: Vec<&str> = text.trim_end_matches([' ', delimiter]).split(delimiter).collect();
        let is_pair = |item: &&str| Separator::of(item, false) == Some(Separator::Pair);
        (items.len() > 1 && items.iter().all(is_pair)).then_some(items)
    })
}

/// `Pets: cat, dog, fish`, or lines such as `Week 1: cat, dog`.
fn guess_label(body: &[&Row]) -> Option<Label> {
    let is_list = |row: &&Row| {
        row.is_pair()
            && listed(row).count() > 1
            && listed(row).all(|item| tidy::count_words(item) <= 2)
    };
    let is_named =
        |row: &&Row| names::has_numbered_part(row.cell(0)) || names::role(row.cell(0)).is_some();
    let first = body.first().filter(|_| body.iter().all(is_list))?;
    let is_long =
        body.len() == 1 && listed(first).count() > 2 && !names::has_linking_word(first.cell(1));
    Some(if is_long || body.iter().all(is_named) { Label::Title } else { Label::Word })
}

fn listed<'a>(row: &'a Row) -> impl Iterator<Item = &'a str> {
    row.cell(1).trim_end_matches('.').split([',', ';'])
}
