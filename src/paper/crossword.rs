//! A crossword, in which words touch only where they cross.

use std::cmp::Reverse;

use super::grid::{
    Censor, Grid, LONGEST_WORD, Placed, Square, Step, can_be_placed, fill_grids, tiles,
};
use crate::games::Random;
use crate::words::{Tile, Word};

const MOST_ATTEMPTS: usize = 40;
const STEPS: [Step; 2] = [(0, 1), (1, 0)];

/// As many grids as the words need, each with its words in the order of their numbers. A word that
/// crosses no other stands apart.
pub fn crosswords(words: &[Word], seed: u32, censor: Censor) -> Vec<Grid> {
    let mut random = Random::new(seed);
    let placeable = (0..words.len()).filter(|&word| can_be_placed(&words[word])).collect();
    fill_grids(placeable, |chosen| {
        let mut best = (Grid::new(1, 1), 0);
        let merit = |(grid, islands): &(Grid, usize)| (grid.placed.len(), Reverse(*islands));
        for _ in 0..MOST_ATTEMPTS {
            let mut laid: Vec<_> = chosen.iter().map(|&it| (it, tiles(&words[it]))).collect();
            random.shuffle(&mut laid);
            // Roughly the longest first, so that attempts differ.
            laid.sort_by_key(|(_, tiles)| Reverse(tiles.len() / 4));
            best = std::cmp::max_by_key(lay(laid, censor), best, merit);
            if merit(&best) == (chosen.len(), Reverse(1)) {
                break;
            }
        }
        cropped(best.0)
    })
}

impl Grid {
    /// The number in a square, if a word starts there.
    pub fn number_at(&self, square: Square) -> Option<usize> {
        let mut starts: Vec<Square> = self.placed.iter().map(|it| it.squares[0]).collect();
        starts.dedup();
        starts.binary_search(&square).ok().map(|place| place + 1)
    }
}

/// Gives how many words had to start apart, too.
fn lay(mut waiting: Vec<(usize, Vec<Tile>)>, censor: Censor) -> (Grid, usize) {
    let (mut grid, mut islands) = (Grid::new(LONGEST_WORD, LONGEST_WORD), 0);
    while !waiting.is_empty() {
        let crossed = waiting.iter().position(|(word, it)| add(&mut grid, *word, it, 1, censor));
        let (word, tiles) = waiting.remove(crossed.unwrap_or(0));
        if crossed.is_none() && add(&mut grid, word, &tiles, 0, censor) {
            islands += 1;
        }
    }
    (grid, islands)
}

/// Puts a word where it crosses the most others, and then nearest the middle.
fn add(
    grid: &mut Grid,
    word: usize,
    tiles: &[Tile],
    fewest_crossings: usize,
    censor: Censor,
) -> bool {
    let mut places = Vec::new();
    for (start, step) in grid.squares().flat_map(|start| STEPS.map(|step| (start, step))) {
        let Some(squares) = grid.room_for(tiles, start, step) else { continue };
        let crossings = squares.iter().filter(|&&square| grid.tile(square).is_some()).count();
        if crossings >= fewest_crossings && is_clear(grid, &squares, step) {
            let (row, column) = squares[squares.len() / 2];
            let distance = row.abs_diff(LONGEST_WORD / 2) + column.abs_diff(LONGEST_WORD / 2);
            places.push((Reverse(crossings), distance, squares));
        }
    }
    places.sort_unstable();
    places.into_iter().any(|(_, _, squares)| grid.place(Placed { word, squares }, tiles, censor))
}

/// Whether nothing lies at either end or alongside, and it runs along no other word.
fn is_clear(grid: &Grid, squares: &[Square], step: Step) -> bool {
    let is_free =
        |from, step, count| grid.beyond(from, step, count).is_none_or(|it| grid.tile(it).is_none());
    let across = (step.1, step.0);
    is_free(squares[0], step, -1)
        && is_free(squares[squares.len() - 1], step, 1)
        && squares.iter().all(|&square| match grid.tile(square) {
            Some(_) => is_free(square, step, 1),
            None => is_free(square, across, -1) && is_free(square, across, 1),
        })
}

fn cropped(mut grid: Grid) -> Grid {
    let used = || grid.placed.iter().flat_map(|placed| &placed.squares);
    let span = |of: fn(&Square) -> usize| {
        used().map(of).min().unwrap_or(0)..=used().map(of).max().unwrap_or(0)
    };
    let (rows, columns) = (span(|square| square.0), span(|square| square.1));
    grid.rows = grid.rows[rows.clone()].iter().map(|row| row[columns.clone()].to_vec()).collect();
    for square in grid.placed.iter_mut().flat_map(|placed| &mut placed.squares) {
        *square = (square.0 - rows.start(), square.1 - columns.start());
    }
    grid.placed.sort_by_key(|placed| placed.squares[0]);
    grid
}
