//! Words laid in a grid, in which nothing unfit is ever spelled.

use crate::words::{Letter, Tile, Word};

/// In letters. No more squares fit across a page.
pub const LONGEST_WORD: usize = 20;
const MOST_WORDS_IN_A_GRID: usize = 20;
/// Rows, columns and both diagonals. Each is read both ways.
const AXES: [Step; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A row and a column.
pub type Square = (usize, usize);
pub type Step = (isize, isize);
/// Says whether a spelling must not be seen.
pub type Censor<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Its place in the list.
    pub word: usize,
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<Vec<Option<Tile>>>,
    pub placed: Vec<Placed>,
}

pub fn can_be_placed(word: &Word) -> bool {
    (2..=LONGEST_WORD).contains(&word.letters().count())
}

/// A phrase is written without its spaces.
pub(super) fn tiles(word: &Word) -> Vec<Tile> {
    word.tiles().iter().filter(|tile| tile.letter().is_some()).cloned().collect()
}

/// Shares words evenly among grids. `lay` must place at least one of those that it is given, and
/// any that it leaves go on to the next.
pub(super) fn fill_grids(
    mut waiting: Vec<usize>,
    mut lay: impl FnMut(&[usize]) -> Grid,
) -> Vec<Grid> {
    let mut grids = Vec::new();
    while !waiting.is_empty() {
        let share = waiting.len().div_ceil(waiting.len().div_ceil(MOST_WORDS_IN_A_GRID));
        let grid = lay(&waiting[..share]);
        if grid.placed.is_empty() {
            break;
        }
        waiting.retain(|&word| grid.placed.iter().all(|placed| placed.word != word));
        grids.push(grid);
    }
    grids
}

impl Placed {
    pub fn is_across(&self) -> bool {
        self.squares.iter().all(|square| square.0 == self.squares[0].0)
    }
}

impl Grid {
    pub(super) fn new(height: usize, width: usize) -> Self {
        Self { rows: vec![vec![None; width]; height], placed: Vec::new() }
    }

    pub fn tile(&self, (row, column): Square) -> Option<&Tile> {
        self.rows[row][column].as_ref()
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.rows[0].len();
        (0..self.rows.len()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The square that is so many steps away, if the grid has it.
    pub(super) fn beyond(&self, (row, column): Square, step: Step, count: isize) -> Option<Square> {
        let row = row.checked_add_signed(step.0 * count).filter(|&row| row < self.rows.len())?;
        let column = column.checked_add_signed(step.1 * count)?;
        (column < self.rows[row].len()).then_some((row, column))
    }

    /// The squares that some tiles would take, unless they would leave the grid or meet other tiles.
    pub(super) fn room_for(
        &self,
        tiles: &[Tile],
        start: Square,
        step: Step,
    ) -> Option<Vec<Square>> {
        let fitting = |(count, tile)| {
            self.beyond(start, step, count)
                .filter(|&it| self.tile(it).is_none_or(|own| own == tile))
        };
        (0..).zip(tiles).map(fitting).collect()
    }

    /// Writes a word in, unless that would spell something unfit with what is there.
    pub(super) fn place(&mut self, placed: Placed, tiles: &[Tile], censor: Censor) -> bool {
        let empty: Vec<Square> =
            placed.squares.iter().copied().filter(|&it| self.tile(it).is_none()).collect();
        for (&(row, column), tile) in placed.squares.iter().zip(tiles) {
            self.rows[row][column] = Some(tile.clone());
        }
        self.placed.push(placed);
        let is_fit = empty.iter().all(|&square| !self.offends_at(square, censor));
        if !is_fit {
            self.placed.pop();
            for (row, column) in empty {
                self.rows[row][column] = None;
            }
        }
        is_fit
    }

    /// Whether any run of letters through a square is unfit. One that lies within a word of the
    /// list, as some do in CLASS, cannot be helped.
    pub(super) fn offends_at(&self, square: Square, censor: Censor) -> bool {
        let steps = AXES.into_iter().flat_map(|(down, right)| [(down, right), (-down, -right)]);
        steps.into_iter().any(|step| {
            let onward = |from, sign: isize| {
                let squares = (0..).map_while(move |count| self.beyond(from, step, sign * count));
                squares.map_while(|it| Some((it, self.tile(it)?.letter()?)))
            };
            onward(square, -1).enumerate().any(|(back, (start, _))| {
                let mut spelling = String::new();
                onward(start, 1).enumerate().any(|(length, (end, letter))| {
                    spelling += &Letter::spell([letter]);
                    length >= back.max(1) && censor(&spelling) && !self.is_within_a_word(start, end)
                })
            })
        })
    }

    fn is_within_a_word(&self, start: Square, end: Square) -> bool {
        self.placed.iter().any(|it| it.squares.contains(&start) && it.squares.contains(&end))
    }
}
