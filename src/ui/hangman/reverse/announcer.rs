//! Makes reverse Hangman's moves, and says what came of them.

use leptos::prelude::*;

use crate::browser::sound::Cue;
use crate::games::hangman::Pattern;
use crate::games::reverse::{AnyReverse, Event, Move, Refusal};
use crate::games::{Game, Outcome};
use crate::ui::components::{Feedback, use_feedback};
use crate::ui::hangman::explanations::explanation;
use crate::ui::messages::t;
use crate::ui::play::{LiveGame, briefing, use_game};

#[derive(Clone, Copy)]
pub struct Announcer {
    game: LiveGame<AnyReverse>,
    briefing: StoredValue<String>,
    feedback: Feedback,
}

pub fn use_announcer() -> Announcer {
    let game = use_game();
    Announcer {
        game,
        briefing: StoredValue::new(briefing(game.play, explanation)),
        feedback: use_feedback(),
    }
}

impl Announcer {
    /// Says what the player is being asked, if anything.
    pub fn restate(self) {
        match self.game.peek(|game| (game.pattern(), game.asking())) {
            (None, _) => self.ask_for_length(),
            (_, Some(letter)) => self.report(Event::Asked(letter)),
            (_, None) => {}
        }
    }

    pub fn ask_for_length(self) {
        self.feedback.tell(self.briefing.get_value());
    }

    pub fn ask_for_second_digit(self) {
        self.feedback.tell(t!("reverse-second-digit"));
    }

    pub fn make(self, played: Move) {
        match self.game.make(played) {
            Some(Ok(event)) => self.report(event),
            Some(Err(refusal)) => self.feedback.tell(explain(refusal)),
            None => {}
        }
    }

    pub fn report(self, event: Event) {
        let (cue, text) = match event {
            Event::Length(length) => (Some(Cue::Tick), t!("reverse-length", count = length)),
            Event::Asked(letter) => (None, t!("reverse-asked", letter = letter)),
            Event::Undone(letter) => (Some(Cue::Tick), t!("reverse-undone", letter = letter)),
            Event::Hit(letter, count) => {
                (Some(Cue::Tick), t!("reverse-hit", letter = letter, count = count))
            }
            Event::Miss(letter) => (Some(Cue::Right), t!("reverse-miss", letter = letter)),
        };
        let outcome = self.game.peek(Game::outcome);
        let ending =
            outcome.map(|outcome| if outcome == Outcome::Won { Cue::Won } else { Cue::Tick });
        self.feedback.report(ending.or(cue), text, String::new());
    }

    pub fn report_marking(self, place: usize, is_marked: bool) {
        let number = place + 1;
        let text = if is_marked {
            t!("reverse-marked", place = number)
        } else {
            t!("reverse-cleared", place = number)
        };
        self.feedback.report(Some(Cue::Tick), text, String::new());
    }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::BadLength => {
            t!(
                "reverse-bad-length",
                fewest = Pattern::LENGTHS.start(),
                most = Pattern::LENGTHS.end()
            )
        }
        Refusal::OutOfTurn => t!("reverse-out-of-turn"),
        Refusal::BadLetter(letter) => t!("reverse-bad-letter", letter = letter),
        Refusal::NotBlank => t!("reverse-not-blank"),
        Refusal::NothingToUndo => t!("reverse-nothing-to-undo"),
        Refusal::Finished => t!("hangman-finished"),
    }
}
