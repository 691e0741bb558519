//! Goes over a finished word guess by guess, knowing only what the player could see.

mod marks;
mod review;

pub use review::{Action, Chance, Guess, Played, Review, Step, Unreviewable};

use super::solver::{Candidates, Guesser, Sieve, Source, Task};
use super::{Pattern, Places};
use crate::words::{Answer, Answers, Lexicon};

/// Works out a [`Review`]. It keeps what each guess showed, and not the word.
#[derive(Clone, Debug)]
pub struct Coach<'a> {
    source: Source,
    /// Present only when it is the source.
    dictionary: Option<&'a Lexicon>,
    sieve: Option<Sieve<'a>>,
    candidates: Candidates<'a>,
    guesser: Option<Guesser<'a>>,
    turns: Vec<Turn>,
    steps: Vec<Step<'a>>,
}

/// An action as the player saw it.
#[derive(Clone, Copy, Debug)]
struct Turn {
    action: Action,
    /// Bad guesses left beforehand.
    lives: u8,
    shown: Places,
}

impl<'a> Coach<'a> {
    /// Sets up with the smallest list that holds the word: the category shown, all the answers, or
    /// the dictionary. `answers` must be all of them, not one pool.
    ///
    /// # Errors
    /// If no list given holds the word, or no letter was guessed.
    pub fn new(
        played: Played,
        answers: &'a Answers,
        dictionary: Option<&'a Lexicon>,
    ) -> Result<Self, Unreviewable> {
        let spelling =
            answers.lexicon().spelling(played.word).ok_or(Unreviewable::NotPlainEnglish)?;
        let blank = Pattern::of(played.word, &[]).ok_or(Unreviewable::Unknown)?;
        let turns = replay(played, &spelling, blank);
        if turns.iter().all(|turn| turn.action == Action::Clue) {
            return Err(Unreviewable::NoGuesses);
        }
        let (source, dictionary) = match (answers.find(played.word), played.category, dictionary) {
            (Some(answer), Some(shown), _) if answer.category == Some(shown) => {
                (Source::Category(shown), None)
            }
            (Some(_), ..) => (Source::Answers, None),
            (None, _, Some(words)) if words.accepts(&spelling) => (Source::Dictionary, dictionary),
            (None, _, Some(_)) => return Err(Unreviewable::Unknown),
            (None, _, None) => return Err(Unreviewable::NeedsDictionary),
        };
        let listed = answers.all().iter().filter(|answer| match source {
            Source::Category(shown) => answer.category == Some(shown),
            Source::Answers => true,
            Source::Dictionary => false,
        });
        Ok(Self {
            source,
            dictionary,
            sieve: dictionary.map(|dictionary| Sieve::new(blank, dictionary)),
            candidates: Candidates::new(blank, listed.map(Answer::spelling)),
            guesser: None,
            turns,
            steps: Vec::new(),
        })
    }

    /// Does a slice of the work on one turn, and gives its step once that is done.
    fn review(&mut self, turn: Turn) -> Option<Step<'a>> {
        let Action::Guess(letter) = turn.action else { return Some(Step::Clue) };
        let Some(guesser) = &mut self.guesser else {
            // The word itself fits and is unfinished, so there is always a letter to guess.
            self.guesser = Guesser::among(&self.candidates, turn.lives);
            return None;
        };
        let best = guesser.work()?;
        self.guesser = None;
        let possible = self.candidates.count();
        let chance = |letter| Chance { letter, holders: self.candidates.holders(letter), possible };
        let guess = Guess {
            played: chance(letter),
            best: chance(best),
            is_hit: turn.shown != Places::NONE,
            examples: self.candidates.examples(self.dictionary),
        };
        self.candidates.narrow(letter, turn.shown);
        Some(Step::Guess(guess))
    }
}

impl<'a> Task for Coach<'a> {
    type Output = Review<'a>;

    fn work(&mut self) -> Option<Review<'a>> {
        if let Some(sieve) = &mut self.sieve {
            self.candidates = sieve.work()?;
            self.sieve = None;
        } else if let Some(&turn) = self.turns.get(self.steps.len()) {
            let step = self.review(turn)?;
            self.steps.push(step);
        } else {
            let (skill, luck) = (marks::skill(&self.steps), marks::luck(&self.steps));
            return Some(Review { source: self.source, steps: self.steps.clone(), skill, luck });
        }
        None
    }
}

/// What each action showed, leaving out any that the rules would have refused.
fn replay(played: Played, spelling: &str, mut pattern: Pattern) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    let mut lives = played.allowance.get();
    for &action in played.actions {
        let is_repeat = turns.iter().any(|turn| turn.action == action);
        let shown = match action {
            _ if is_repeat || lives == 0 || pattern.is_complete() => continue,
            Action::Guess(letter) if pattern.is_untried(letter) => {
                let shown = Places::of(letter, spelling);
                pattern = pattern.with(letter, shown);
                shown
            }
            Action::Clue if lives > 1 => Places::NONE,
            _ => continue,
        };
        turns.push(Turn { action, lives, shown });
        lives -= u8::from(shown == Places::NONE);
    }
    turns
}
