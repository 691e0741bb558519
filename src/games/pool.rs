//! Chooses which answers to deal, for both word games.

use std::fmt;

use super::Random;
use crate::choice::Choice;
use crate::words::{Answer, Answers, Category, Difficulty, Word};

/// A pool smaller than this takes in the neighbouring difficulties.
const SMALLEST_POOL: usize = 30;

/// The answers that a player has met in one game, the longest ago first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seen(Vec<String>);

impl Seen {
    /// Reads what [`Display`](fmt::Display) wrote.
    pub fn parse(text: &str) -> Self {
        Self(text.split_whitespace().map(String::from).collect())
    }

    pub(super) fn has(&self, answer: &Answer) -> bool {
        self.0.iter().any(|seen| seen == answer.spelling())
    }

    /// Notes that the player has just met this word.
    pub fn add(&mut self, word: &Word) {
        if let Some(spelling) = word.dictionary_form() {
            self.0.retain(|seen| *seen != spelling);
            self.0.push(spelling);
        }
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|word| write!(formatter, "{word} "))
    }
}

/// What a dealer draws from.
#[derive(Clone, Copy, Debug)]
pub struct Stock<'a> {
    /// Every answer.
    pub answers: &'a Answers,
    /// The topic to keep to, if any.
    pub category: Option<Category>,
    /// The words to put off for as long as possible.
    pub seen: &'a Seen,
}

impl<'a> Stock<'a> {
    /// The pool for a difficulty, as `rating` measures it, in the order that it should be dealt.
    /// A word that it gives no rating is left out.
    pub(super) fn draw(
        self,
        difficulty: Difficulty,
        rating: fn(&Answer) -> Option<Difficulty>,
        random: &mut Random,
    ) -> Vec<&'a Answer> {
        let mut pool = Vec::new();
        for reach in 0..Difficulty::ALL.len() {
            pool = self.select(&|answer| {
                self.category.is_none_or(|category| answer.category == Some(category))
                    && rating(answer)
                        .is_some_and(|it| it.index().abs_diff(difficulty.index()) <= reach)
            });
            if pool.len() >= SMALLEST_POOL {
                break;
            }
        }
        self.freshest_first(&pool, random)
    }

    /// The answers that pass a test, in alphabetical order.
    pub(super) fn select(self, passes: &dyn Fn(&Answer) -> bool) -> Vec<&'a Answer> {
        self.answers.all().iter().filter(|answer| passes(answer)).collect()
    }

    /// Unseen words in a random order, then the rest from the longest ago. So no word comes again
    /// before all the others have, even where pools overlap.
    pub(super) fn freshest_first(
        self,
        pool: &[&'a Answer],
        random: &mut Random,
    ) -> Vec<&'a Answer> {
        let mut unseen: Vec<Option<&Answer>> = pool.iter().copied().map(Some).collect();
        let mut seen = Vec::new();
        for word in &self.seen.0 {
            if let Ok(index) = pool.binary_search_by(|answer| answer.spelling().cmp(word)) {
                seen.extend(unseen[index].take());
            }
        }
        let mut order: Vec<&Answer> = unseen.into_iter().flatten().collect();
        random.shuffle(&mut order);
        order.append(&mut seen);
        order
    }
}
