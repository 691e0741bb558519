//! Makes deals. Each gives nothing only if there is no word to deal.

use std::iter::repeat_n;

use super::evil::first_word;
use super::{Deal, Puzzle};
use crate::choice::{Choice, choices};
use crate::games::{Random, Stock};
use crate::words::{Answer, Answers, DailyPool, Difficulty, Word};

choices! {
    /// The ways to play Hangman.
    pub enum Mode {
        #[default]
        Classic = ("classic", "Classic"),
        Streak = ("streak", "Streak"),
        Duel = ("duel", "Duel"),
        Evil = ("evil", "Evil"),
        Reverse = ("reverse", "Reverse"),
        Daily = ("daily", "Daily"),
    }
}

/// How many words of each difficulty a streak holds. Guessing them all wins it.
const STREAK_LADDER: [usize; 3] = [3, 5, 92];

const LONGEST_EASY_WORD: usize = 8;
const EVIL_LENGTHS: [usize; 3] = [10, 8, 7];

/// One word. It scores as the difficulty asked for, even where a small category lends another.
pub fn classic(stock: Stock, difficulty: Difficulty, seed: u32) -> Option<Deal> {
    let pool = draw(stock, difficulty, &mut Random::new(seed));
    pool.first().map(|answer| Deal::of_word(puzzle(answer, difficulty)))
}

/// Word after word, from easy to hard, until one is lost.
pub fn streak(stock: Stock, seed: u32) -> Option<Deal> {
    let mut random = Random::new(seed);
    let mut dealt: Vec<&Answer> = Vec::new();
    for &difficulty in Difficulty::ALL {
        let mut rung = draw(stock, difficulty, &mut random);
        // A small category's pools overlap.
        rung.retain(|answer| !dealt.contains(answer));
        rung.truncate(STREAK_LADDER[difficulty.index()]);
        dealt.append(&mut rung);
    }
    let of_level = |&level| dealt.iter().copied().filter(move |answer| answer.hangman == level);
    // Each rung scores as the ladder says, whatever word a small category has to put on it.
    let rungs = Difficulty::ALL.iter().flat_map(|&it| repeat_n(it, STREAK_LADDER[it.index()]));
    let climb = Difficulty::ALL.iter().flat_map(of_level).zip(rungs);
    let mut deal = Deal::new(climb.map(|(answer, rung)| puzzle(answer, rung)).collect())?;
    deal.sudden_death = true;
    Some(deal)
}

/// A word for the evil opponent to start from. A shorter one leaves it more places to hide.
pub fn evasive(answers: &Answers, difficulty: Difficulty, seed: u32) -> Option<Deal> {
    let word = first_word(answers, EVIL_LENGTHS[difficulty.index()], &mut Random::new(seed))?;
    let mut deal = Deal::of_word(Puzzle { difficulty, ..word.into() });
    deal.is_evil = true;
    Some(deal)
}

/// The word of the day with this number.
pub fn daily(pool: &DailyPool, day: u32) -> Option<Deal> {
    let today = pool.words(day).next()?;
    Some(Deal::of_word(Puzzle { category: today.category, ..today.word.clone().into() }))
}

/// Someone's own words, in their order.
pub fn given(words: &[Word], mode: Mode) -> Option<Deal> {
    let set = |word: &Word| if mode == Mode::Evil { word.unaccented() } else { word.clone() };
    let mut deal = Deal::new(words.iter().map(set).map(Puzzle::from).collect())?;
    deal.sudden_death = mode == Mode::Streak;
    deal.is_evil = mode == Mode::Evil;
    Some(deal)
}

/// A small category lends an easy game no long word, and none before its easy ones have been met.
fn draw<'a>(stock: Stock<'a>, difficulty: Difficulty, random: &mut Random) -> Vec<&'a Answer> {
    if difficulty != Difficulty::Easy {
        return stock.draw(difficulty, |answer| Some(answer.hangman), random);
    }
    let if_short =
        |answer: &Answer| (answer.length() <= LONGEST_EASY_WORD).then_some(answer.hangman);
    let pool = stock.draw(difficulty, if_short, random);
    let (unseen, seen) = pool.split_at(pool.partition_point(|answer| !stock.seen.has(answer)));
    let of_level = |&level| unseen.iter().filter(move |answer| answer.hangman == level);
    Difficulty::ALL.iter().flat_map(of_level).chain(seen).copied().collect()
}

fn puzzle(answer: &Answer, difficulty: Difficulty) -> Puzzle {
    Puzzle { difficulty, category: answer.category, ..answer.word().into() }
}
