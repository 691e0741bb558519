use super::search::{Scope, Search};
use super::{Candidates, Task};
use crate::games::hangman::latin::Latin;
use crate::words::Letter;

const WIDEST: usize = 5;
/// The most work spent on one guess. A search that it cuts short is dropped.
const MOST_SLICES: u32 = 80;
const MEMO_SLOTS_A_WORD: usize = 64;
const MOST_MEMO_SLOTS: usize = 1 << 14;
const MEMO_SLOTS_FOR_A_PROOF: usize = 1 << 24;

/// Chooses the letter that loses the fewest of the candidates, and the likelier letter in a tie.
///
/// It starts from greedy play, then searches to the end of the game again and again, each time
/// weighing one more letter in every position.
#[derive(Clone, Debug)]
pub struct Guesser<'a> {
    candidates: Candidates<'a>,
    lives: u8,
    best: Letter,
    /// That of the latest search.
    scope: Scope,
    search: Option<Search<'a>>,
    slices_left: u32,
}

impl<'a> Guesser<'a> {
    /// A guesser who loses on the `lives`th bad guess from now, if there is a letter to guess.
    pub fn new(candidates: &Candidates<'a>, lives: u8) -> Option<Self> {
        let best = candidates.likeliest()?;
        let is_certain = candidates.holders(best) == candidates.count();
        let memo_slots = (candidates.count() * MEMO_SLOTS_A_WORD).min(MOST_MEMO_SLOTS);
        Some(Self {
            candidates: candidates.clone(),
            lives,
            best,
            scope: Scope { width: 0, bound: candidates.count(), memo_slots },
            search: None,
            slices_left: if is_certain { 0 } else { MOST_SLICES },
        })
    }
}

impl Task for Guesser<'_> {
    type Output = Letter;

    fn work(&mut self) -> Option<Letter> {
        if self.slices_left == 0 {
            return Some(self.best);
        }
        self.slices_left -= 1;
        let search = self.search.get_or_insert_with(|| {
            self.scope.width += 1;
            Search::new(&self.candidates, self.lives, self.scope)
        });
        let plan = search.work()?;
        self.search = None;
        self.best = plan.letter.map_or(self.best, Latin::letter);
        self.scope.bound = plan.lost;
        if plan.lost == 0 || self.scope.width == WIDEST {
            self.slices_left = 0;
        }
        (self.slices_left == 0).then_some(self.best)
    }
}

/// The fewest of the candidates that any way of playing can lose, by weighing every letter in
/// every position. This is the yardstick for the [`Guesser`]; it can take minutes and 400 MB.
pub fn fewest_losses(candidates: &Candidates, lives: u8) -> usize {
    let memo_slots = candidates.count().saturating_pow(3).min(MEMO_SLOTS_FOR_A_PROOF);
    let widen = |bound, width| {
        Search::new(candidates, lives, Scope { width, bound, memo_slots }).finish().lost
    };
    // The narrow search is quick, and gives the full one a tight bound to prune by.
    [WIDEST, Latin::COUNT].into_iter().fold(candidates.count(), widen)
}
