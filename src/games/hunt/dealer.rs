//! Makes deals.

use std::ops::RangeInclusive;

use super::{Deal, Hunt, Rack};
use crate::choice::choices;
use crate::games::mix::mix;
use crate::games::{Millis, Random, Stock};
use crate::words::{Answer, Answers, Difficulty, Lexicon, Word};

choices! {
    /// Whether a hunt is played against the clock.
    pub enum Clock {
        #[default]
        Timed = ("on", "Two minutes a round"),
        Untimed = ("off", "No clock"),
    }
}

const ROUND: Millis = 120_000;
const ROUNDS: usize = 5;
const TILES: RangeInclusive<usize> = 6..=7;
/// Fewer makes a dull round; more would not fit on a small phone.
const COMMON_WORDS: RangeInclusive<usize> = 8..=24;

/// Why someone's own word cannot be hunted in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "A hunt needs words of six or seven letters from A to Z that hold eight common words, \
     and “{0}” is not one."
)]
pub struct PoorRack(Word);

impl PoorRack {
    pub(crate) fn word(&self) -> &Word {
        &self.0
    }
}

impl Clock {
    fn limit(self) -> Option<Millis> {
        (self == Self::Timed).then_some(ROUND)
    }
}

/// Five rounds. Easy has six tiles and hard seven; only hard hides a word that is rated hard.
pub fn drawn(stock: Stock, difficulty: Difficulty, clock: Clock, seed: u32) -> Option<Deal> {
    let suits = |answer: &Answer| match (difficulty, answer.length()) {
        _ if answer.is_name() => false,
        (Difficulty::Easy, 6) | (Difficulty::Normal, 6 | 7) => answer.scramble < Difficulty::Hard,
        (Difficulty::Hard, 7) => true,
        _ => false,
    };
    let mut random = Random::new(seed);
    let racks = stock
        .freshest_first(&stock.select(&suits), &mut random)
        .into_iter()
        .filter_map(|answer| {
            rack(answer.word(), stock.answers, stock.answers.lexicon(), &mut random).ok()
        })
        .filter(|rack| COMMON_WORDS.contains(&rack.common.len()));
    Deal::new(racks.take(ROUNDS).collect(), clock.limit())
}

/// A round for each of someone's own words. The lexicon must cover them.
///
/// # Errors
/// With the first word that would make a poor round.
pub fn given(
    words: &[Word],
    answers: &Answers,
    lexicon: &Lexicon,
    clock: Clock,
    seed: u32,
) -> Result<Option<Deal>, PoorRack> {
    let mut random = Random::new(seed);
    let racks = words.iter().map(|word| rack(word.clone(), answers, lexicon, &mut random));
    Ok(Deal::new(racks.collect::<Result<_, _>>()?, clock.limit()))
}

fn rack(
    word: Word,
    answers: &Answers,
    lexicon: &Lexicon,
    random: &mut Random,
) -> Result<Rack, PoorRack> {
    let Some(tiles) =
        answers.lexicon().spelling(&word).filter(|_| TILES.contains(&word.tiles().len()))
    else {
        return Err(PoorRack(word));
    };
    let within: Vec<&str> =
        answers.within(&tiles).filter(|answer| !answer.is_name()).map(Answer::spelling).collect();
    let of_length = |length| within.iter().filter(move |word| word.chars().count() == length);
    let mut common: Vec<String> = (Hunt::SHORTEST..=word.tiles().len())
        .flat_map(of_length)
        .map(|&word| word.into())
        .collect();
    if !common.contains(&tiles) {
        common.push(tiles.clone());
    }
    if common.len() < *COMMON_WORDS.start() {
        return Err(PoorRack(word));
    }
    let word = word.unaccented();
    Ok(Rack { order: mix(&word, Difficulty::Hard, lexicon, random), word, common })
}
