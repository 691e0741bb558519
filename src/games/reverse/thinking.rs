//! Picks the app's next letter: from the answers, then the dictionary, then how words are spelled.

use super::Guessing;
use crate::games::hangman::Pattern;
use crate::games::hangman::solver::{Candidates, Context, Guesser, Sieve, Task};
use crate::words::{Answer, Answers, Letter, Lexicon};

/// What the app went by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// This many answers fit.
    Answers(usize),
    /// No answer fits, but this many of the dictionary's words do.
    Dictionary(usize),
    /// No word fits, so it went by the letters that words have in like places.
    Spelling,
}

/// The app's next guess, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought<'a> {
    /// The letter to ask about.
    pub letter: Letter,
    /// What it went by.
    pub knowledge: Knowledge,
    /// The words that fit in lower case, if there are six or fewer, less any unfit to be shown.
    pub examples: Vec<&'a str>,
}

/// Why the app cannot think of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stuck {
    /// The game does not await a guess.
    #[error("It isn’t my turn.")]
    OutOfTurn,
    /// No answer fits. Ask again with the dictionary.
    #[error("I need my dictionary for this word.")]
    NeedsDictionary,
}

/// Works out a [`Thought`].
#[derive(Clone, Debug)]
pub struct Thinking<'a> {
    pattern: Pattern,
    lives: u8,
    stage: Stage<'a>,
}

#[derive(Clone, Debug)]
enum Stage<'a> {
    Sifting(Sieve<'a>, &'a Lexicon),
    Searching(Guesser<'a>, Knowledge, Vec<&'a str>),
    Spelling(Context<'a>),
}

impl<'a> Thinking<'a> {
    /// Starts on the next guess. `answers` must be all of them, not one pool.
    ///
    /// # Errors
    /// If it is not the app's turn, or the dictionary is needed and not given.
    pub fn new<const IS_ENGLISH: bool>(
        game: &Guessing<IS_ENGLISH>,
        answers: &'a Answers,
        dictionary: Option<&'a Lexicon>,
    ) -> Result<Self, Stuck> {
        let pattern = game.pattern().filter(|_| game.awaits_guess()).ok_or(Stuck::OutOfTurn)?;
        let lives = game.guesses_left();
        let fitting = Candidates::new(pattern, answers.all().iter().map(Answer::spelling));
        let stage = if let Some(guesser) = Guesser::among(&fitting, lives) {
            Stage::Searching(guesser, Knowledge::Answers(fitting.count()), fitting.examples(None))
        } else {
            let dictionary = dictionary.ok_or(Stuck::NeedsDictionary)?;
            Stage::Sifting(Sieve::new(pattern, dictionary), dictionary)
        };
        Ok(Self { pattern, lives, stage })
    }
}

impl<'a> Task for Thinking<'a> {
    type Output = Thought<'a>;

    fn work(&mut self) -> Option<Thought<'a>> {
        match &mut self.stage {
            Stage::Sifting(sieve, dictionary) => {
                let fitting = sieve.work()?;
                self.stage = match Guesser::among(&fitting, self.lives) {
                    Some(guesser) => {
                        let knowledge = Knowledge::Dictionary(fitting.count());
                        Stage::Searching(guesser, knowledge, fitting.examples(Some(dictionary)))
                    }
                    None => Stage::Spelling(Context::new(self.pattern, dictionary)),
                };
                None
            }
            Stage::Searching(guesser, knowledge, examples) => {
                let letter = guesser.work()?;
                Some(Thought { letter, knowledge: *knowledge, examples: examples.clone() })
            }
            Stage::Spelling(context) => {
                let letter = context.work()?;
                Some(Thought { letter, knowledge: Knowledge::Spelling, examples: Vec::new() })
            }
        }
    }
}
