//! Makes deals. Each gives nothing only if there is no word to deal.

use super::{Deal, Puzzle};
use crate::choice::choices;
use crate::games::arrangement::spelling;
use crate::games::mix::mix;
use crate::games::{Millis, Random, Stock};
use crate::words::{Category, DailyPool, DailyWord, Difficulty, Lexicon, Word};

choices! {
    /// The ways to play Word Scramble. [`Mode::Hunt`] has [rules of its own](crate::games::hunt).
    pub enum Mode {
        #[default]
        Classic = ("classic", "Classic"),
        Relaxed = ("relaxed", "Relaxed"),
        Hunt = ("hunt", "Word hunt"),
        Daily = ("daily", "Daily"),
    }
}

const ROUND: Millis = 60_000;
const DAILY_ROUND: Millis = 90_000;
/// A word a second is beyond anyone; solving them all wins the round.
const TIMED_WORDS: usize = 60;
const RELAXED_WORDS: usize = 10;

/// A round of answers from the stock.
pub fn drawn(stock: Stock, mode: Mode, difficulty: Difficulty, seed: u32) -> Option<Deal> {
    let mut random = Random::new(seed);
    let pool = stock.draw(difficulty, |answer| Some(answer.scramble), &mut random);
    let count = if mode == Mode::Relaxed { RELAXED_WORDS } else { TIMED_WORDS };
    let words = pool.iter().take(count).map(|answer| (answer.word(), answer.category));
    deal(words.collect(), stock.answers.lexicon(), mode, difficulty, random, false)
}

/// The words of the day with this number.
pub fn daily(pool: &DailyPool, day: u32) -> Option<Deal> {
    let puzzle = |daily: &DailyWord| {
        let DailyWord { word, category, mixed, anagrams } = daily.clone();
        Some(Puzzle { order: spelling(&word, &mixed)?, word, anagrams, category })
    };
    Deal::new(pool.words(day).map(puzzle).collect::<Option<_>>()?, Some(DAILY_ROUND), day)
}

/// A round of someone's own words, in their order. The lexicon must cover them. No anagram counts
/// that is unfit for a classroom.
pub fn given(
    words: &[Word],
    lexicon: &Lexicon,
    mode: Mode,
    difficulty: Difficulty,
    seed: u32,
) -> Option<Deal> {
    let words = words.iter().map(|word| (word.clone(), None));
    deal(words.collect(), lexicon, mode, difficulty, Random::new(seed), true)
}

fn deal(
    words: Vec<(Word, Option<Category>)>,
    lexicon: &Lexicon,
    mode: Mode,
    difficulty: Difficulty,
    mut random: Random,
    refuses_unfit: bool,
) -> Option<Deal> {
    let puzzles = words.into_iter().map(|(word, category)| {
        let mut anagrams = lexicon.anagrams(&word);
        anagrams.retain(|other| !(refuses_unfit && lexicon.is_unfit(other)));
        Puzzle { order: mix(&word, difficulty, lexicon, &mut random), anagrams, word, category }
    });
    Deal::new(puzzles.collect(), (mode != Mode::Relaxed).then_some(ROUND), random.seed())
}
