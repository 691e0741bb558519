use super::search::{Scope, Search};
use super::{Candidates, Task};
use crate::games::hangman::Pattern;
use crate::games::hangman::codes::Code;
use crate::words::Letter;

/// The width of each search in turn. The last leaves nothing out.
const WIDTHS: [usize; 6] = [1, 2, 3, 4, 6, Code::COUNT];
/// The most work spent on one guess. A search that it cuts short is dropped.
const MOST_SLICES: u32 = 100;
const MEMO_SLOTS_A_WORD: usize = 64;
const MOST_MEMO_SLOTS: usize = 1 << 14;
const MEMO_SLOTS_FOR_A_PROOF: usize = 1 << 24;

/// Chooses the letter that loses the fewest of the candidates, and the likelier letter in a tie.
///
/// It searches to the end of the game again and again, each time weighing more letters in every
/// position, until nothing is lost, nothing is left out, or its slices are spent.
#[derive(Clone, Debug)]
pub struct Guesser<'a> {
    candidates: Candidates<'a>,
    lives: u8,
    best: Letter,
    /// How many words the best plan so far loses.
    lost: usize,
    widths: &'static [usize],
    search: Option<Search<'a>>,
    slices_left: u32,
}

impl<'a> Guesser<'a> {
    /// A guesser who loses on the `lives`th bad guess from now, if there is a letter to guess.
    /// It knows these distinct lower-case spellings, of which the candidates are those that fit.
    pub fn new(pattern: Pattern, spellings: &[&'a str], lives: u8) -> Option<Self> {
        Self::among(&Candidates::new(pattern, spellings.iter().copied()), lives)
    }

    pub(crate) fn among(candidates: &Candidates<'a>, lives: u8) -> Option<Self> {
        let best = candidates.likeliest()?;
        let is_certain = candidates.holders(best) == candidates.count();
        Some(Self {
            candidates: candidates.clone(),
            lives,
            best,
            lost: candidates.count(),
            widths: if is_certain { &[] } else { &WIDTHS },
            search: None,
            slices_left: MOST_SLICES,
        })
    }
}

impl Task for Guesser<'_> {
    type Output = Letter;

    fn work(&mut self) -> Option<Letter> {
        let is_worth_searching = self.lost > 0 && self.slices_left > 0;
        let Some((&width, wider)) = self.widths.split_first().filter(|_| is_worth_searching) else {
            return Some(self.best);
        };
        // Setting up is a slice of its own, as it copies every candidate.
        let Some(search) = &mut self.search else {
            let memo_slots = (self.candidates.count() * MEMO_SLOTS_A_WORD).min(MOST_MEMO_SLOTS);
            let scope = Scope { width, bound: self.lost, memo_slots };
            self.search = Some(Search::new(&self.candidates, self.lives, scope));
            return None;
        };
        self.slices_left -= 1;
        let plan = search.work()?;
        self.best = plan.letter.map_or(self.best, |code| self.candidates.codes().letter(code));
        (self.lost, self.widths, self.search) = (plan.lost, wider, None);
        None
    }
}

/// The fewest of the candidates that any way of playing can lose, by weighing every letter in
/// every position. This is the yardstick for the [`Guesser`]; it can take a minute and 550 MB.
pub fn fewest_losses(pattern: Pattern, spellings: &[&str], lives: u8) -> usize {
    let candidates = &Candidates::new(pattern, spellings.iter().copied());
    let memo_slots = candidates.count().saturating_pow(3).min(MEMO_SLOTS_FOR_A_PROOF);
    let widen = |bound, width| {
        Search::new(candidates, lives, Scope { width, bound, memo_slots }).finish().lost
    };
    // Each search gives the next a tighter bound to prune by.
    WIDTHS.into_iter().fold(candidates.count(), widen)
}
