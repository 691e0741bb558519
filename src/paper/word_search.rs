//! A word search, in which each word is found just once.

use std::collections::HashSet;

use super::grid::{Censor, Grid, LONGEST_WORD, Placed, Step, can_be_placed, fill_grids, tiles};
use crate::games::Random;
use crate::words::{Letter, Tile, Word};

const SHORTEST_SIDE: usize = 10;
/// A word never runs backwards, which would teach the wrong spelling.
const STEPS: [Step; 3] = [(0, 1), (1, 0), (1, 1)];

/// As many grids as the words need. The spare squares take letters from the words and from
/// `alphabet`, and stay empty in the rare case that none will do.
pub fn word_searches(words: &[Word], alphabet: &[Letter], seed: u32, censor: Censor) -> Vec<Grid> {
    let mut random = Random::new(seed);
    let placeable = (0..words.len()).filter(|&word| can_be_placed(&words[word])).collect();
    fill_grids(placeable, |chosen| {
        let hidden: HashSet<String> =
            chosen.iter().map(|&word| Letter::spell(words[word].letters())).collect();
        let censor = |spelling: &str| hidden.contains(spelling) || censor(spelling);
        let mut laid: Vec<(usize, Vec<Tile>)> =
            chosen.iter().map(|&word| (word, tiles(&words[word]))).collect();
        laid.sort_by_key(|(_, tiles)| std::cmp::Reverse(tiles.len()));
        let mut spare: Vec<Tile> = laid.iter().flat_map(|(_, tiles)| tiles.clone()).collect();
        let side = ((2 * spare.len()).isqrt() + 1).max(laid[0].1.len());
        let side = side.clamp(SHORTEST_SIDE, LONGEST_WORD);

        let mut grid = Grid::new(side, side);
        for (word, tiles) in &laid {
            hide(&mut grid, *word, tiles, &mut random, &censor);
        }
        grid.placed.sort_by_key(|placed| placed.word);
        spare.extend(alphabet.iter().map(|&it| Tile::new(it.to_string(), Some(it))));
        fill(&mut grid, &spare, &mut random, &censor);
        grid
    })
}

/// The direction is drawn first, or the diagonal, which has the fewest places, would be rare.
fn hide(grid: &mut Grid, word: usize, tiles: &[Tile], random: &mut Random, censor: Censor) {
    let (mut steps, mut starts) = (STEPS, grid.squares().collect::<Vec<_>>());
    random.shuffle(&mut steps);
    random.shuffle(&mut starts);
    for (step, &start) in steps.into_iter().flat_map(|it| starts.iter().map(move |at| (it, at))) {
        let adds_a_letter = |all: &Vec<_>| all.iter().any(|&square| grid.tile(square).is_none());
        if let Some(squares) = grid.room_for(tiles, start, step).filter(adds_a_letter)
            && grid.place(Placed { word, squares }, tiles, censor)
        {
            return;
        }
    }
}

fn fill(grid: &mut Grid, spare: &[Tile], random: &mut Random, censor: Censor) {
    for (row, column) in grid.squares() {
        let mut untried = spare.iter().cycle().skip(random.index(spare.len())).take(spare.len());
        while grid.rows[row][column].is_none()
            && let Some(tile) = untried.next()
        {
            grid.rows[row][column] = Some(tile.clone());
            if grid.offends_at((row, column), censor) {
                grid.rows[row][column] = None;
            }
        }
    }
}
