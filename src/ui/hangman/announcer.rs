//! What Hangman says.

use leptos::prelude::*;

use super::explanations::explanation;
use crate::browser::sound::Cue;
use crate::games::hangman::{Event, Hangman, Refusal, Round};
use crate::games::{Countdown, Outcome};
use crate::ui::components::{Feedback, use_feedback};
use crate::ui::messages::{Label, sentences, t};
use crate::ui::play::{ClueSource, LiveGame, briefing, spoken, use_clues, use_game};

#[derive(Clone, Copy)]
pub struct Announcer {
    game: LiveGame<Hangman>,
    feedback: Feedback,
    clues: ClueSource,
}

pub fn use_announcer() -> Announcer {
    Announcer { game: use_game(), feedback: use_feedback(), clues: use_clues() }
}

impl Announcer {
    /// Says how the word stands or, if it is untouched, what there is to do.
    pub fn introduce(self) {
        let round = self.game.peek(|game| game.round().clone());
        if !round.guesses().is_empty() || round.has_clue() || round.outcome().is_some() {
            let left = round.outcome().is_none().then(|| round.guesses_left());
            let text = left.map(|left| t!("hangman-resumed", left = left)).unwrap_or_default();
            return self.feedback.report(None, text, word_so_far(&round));
        }
        let is_first = self.game.peek(Hangman::word_number) == 1;
        self.introduce_word(if is_first {
            briefing(self.game.play, explanation)
        } else {
            String::new()
        });
    }

    /// Says when a word's clock runs out, which is no move's doing.
    pub fn watch_the_clock(self) {
        let is_out =
            self.game.select(|game| game.round().countdown().is_some_and(Countdown::is_out));
        Effect::new(move || {
            if is_out.get() {
                let answer = self
                    .game
                    .peek(|game| t!("hangman-answer-said", word = game.round().puzzle().word));
                self.feedback.report(Some(Cue::Lost), t!("hangman-time-up"), answer);
            }
        });
    }

    pub fn report(self, result: Result<Event, Refusal>) {
        let (cue, text) = match result {
            Ok(Event::NextWord) => return self.introduce_word(String::new()),
            Ok(Event::Hit(letter, times)) => {
                (Some(Cue::Right), t!("hangman-hit", letter = letter, times = times))
            }
            Ok(Event::Miss(letter)) => (Some(Cue::Wrong), t!("hangman-miss", letter = letter)),
            Ok(Event::Clue) => (Some(Cue::Tick), t!("hangman-clue-bought")),
            Err(refusal) => (None, explain(refusal)),
        };
        let session = self.game.session.read_untracked();
        let round = session.game().round();
        let word = &round.puzzle().word;
        let (cue, spoken) = match round.outcome() {
            Some(Outcome::Won) => (cue.and(Some(Cue::Won)), t!("hangman-won", word = word)),
            Some(Outcome::Lost) => (cue.and(Some(Cue::Lost)), t!("hangman-lost", word = word)),
            None => {
                let state = if result == Ok(Event::Clue) {
                    untrack(|| clue_of(self.clues, round)).unwrap_or_default()
                } else {
                    word_so_far(round)
                };
                (cue, t!("hangman-state", state = state, left = round.guesses_left()))
            }
        };
        self.feedback.report(cue, text, spoken);
    }

    fn introduce_word(self, briefing: String) {
        let session = self.game.session.read_untracked();
        let round = session.game().round();
        let length = t!("hangman-length", count = round.puzzle().word.letters().count());
        let clue = self.clues.are_free().then(|| clue_of(self.clues, round)).flatten();
        let topic = || Some(t!("hangman-topic", topic = round.puzzle().category?.name()));
        self.feedback.report(
            None,
            sentences([briefing, length]),
            clue.or_else(topic).unwrap_or_default(),
        );
    }
}

/// The word's own clue if it came with one, or else the source's.
pub fn clue_of(clues: ClueSource, round: &Round) -> Option<String> {
    let puzzle = round.puzzle();
    puzzle.clue.clone().or_else(|| clues.of(&puzzle.word))
}

pub fn word_so_far(round: &Round) -> String {
    let word = &round.puzzle().word;
    if round.outcome() == Some(Outcome::Lost) {
        return t!("hangman-answer", word = word);
    }
    let faces = word.tiles().iter().map(|tile| round.shows(tile).then(|| tile.face()));
    t!("word-so-far", letters = spoken(faces))
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::Repeated(letter) => t!("hangman-repeated", letter = letter),
        Refusal::OtherAlphabet(letter) => t!("other-alphabet", letter = letter),
        Refusal::ClueTaken => t!("clue-taken"),
        Refusal::LastGuess => t!("hangman-last-guess"),
        Refusal::Finished => t!("hangman-finished"),
        Refusal::Contradiction => t!("hangman-contradiction"),
        Refusal::Unfinished => t!("hangman-unfinished"),
    }
}
