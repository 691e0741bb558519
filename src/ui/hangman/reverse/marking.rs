//! The player's side of the game: the word's length, and then where each letter goes.

use leptos::prelude::*;

use super::announcer::{Announcer, use_announcer};
use crate::browser::keyboard::{Key, Press};
use crate::games::Phase;
use crate::games::hangman::Places;
use crate::games::reverse::{AnyReverse, Move};
use crate::ui::play::{LiveGame, use_game};

#[derive(Clone, Copy)]
pub struct Marking {
    game: LiveGame<AnyReverse>,
    announcer: Announcer,
    /// Where the player has put the letter being asked about, so far.
    marked: RwSignal<Places>,
    /// Whether the player has gone back to the choice of length.
    is_recounting: RwSignal<bool>,
    /// Whether a 1 has been typed as the start of the length.
    has_tens: StoredValue<bool>,
}

impl Marking {
    pub fn new() -> Self {
        let (game, marked) = (use_game::<AnyReverse>(), RwSignal::new(Places::NONE));
        let question = game.select(|game| (game.asking(), game.pattern()));
        Effect::watch(move || question.get(), move |_, _, _| marked.set(Places::NONE), false);
        let (is_recounting, has_tens) = (RwSignal::new(false), StoredValue::new(false));
        Self { game, announcer: use_announcer(), marked, is_recounting, has_tens }
    }

    pub fn marked(self) -> Places {
        self.marked.get()
    }

    /// Whether the length is to be chosen.
    pub fn needs_length(self) -> bool {
        self.is_recounting.get() || self.game.session.read().game().pattern().is_none()
    }

    pub fn on_key(self, press: Press) -> bool {
        if self.game.play.phase() != Phase::Playing || press.is_repeat {
            return false;
        }
        match (press.key, untrack(|| self.needs_length())) {
            (Key::Char(digit @ '0'..='9'), needs_length) => {
                let digit = digit.to_digit(10).unwrap_or(0) as usize;
                if needs_length { self.type_length(digit) } else { self.toggle((digit + 9) % 10) }
            }
            (Key::Backspace, true) => {
                self.has_tens.set_value(false);
                self.announcer.ask_for_length();
            }
            (Key::Enter, false) => self.answer(),
            (Key::Backspace, false) => self.undo(),
            _ => return false,
        }
        true
    }

    /// No word has one letter, so a 1 waits for a second digit. A 0 alone is ten.
    fn type_length(self, digit: usize) {
        match (self.has_tens.get_value(), digit) {
            (false, 1) => {
                self.has_tens.set_value(true);
                self.announcer.ask_for_second_digit();
            }
            (true, _) | (false, 0) => self.set_length(10 + digit),
            (false, _) => self.set_length(digit),
        }
    }

    pub fn set_length(self, length: usize) {
        self.has_tens.set_value(false);
        self.is_recounting.set(false);
        self.announcer.make(Move::Length(length.try_into().unwrap_or(0)));
    }

    pub fn toggle(self, place: usize) {
        let is_open = |game: &AnyReverse| {
            game.asking().is_some() && game.pattern().is_some_and(|it| it.blanks().contains(place))
        };
        if self.game.peek(is_open) {
            self.marked.update(|marked| *marked = marked.toggled(place));
            self.announcer.report_marking(place, self.marked.get_untracked().contains(place));
        }
    }

    pub fn answer(self) {
        if self.game.peek(AnyReverse::asking).is_some() {
            self.announcer.make(Move::Answer(self.marked.get_untracked()));
        }
    }

    /// Takes back the marks, or else the last answer, or else the length.
    pub fn undo(self) {
        if self.marked.get_untracked() != Places::NONE {
            self.marked.set(Places::NONE);
            self.announcer.restate();
        } else if self.game.peek(|game| game.replies().is_empty()) {
            self.is_recounting.set(true);
            self.announcer.ask_for_length();
        } else {
            self.announcer.make(Move::Undo);
        }
    }
}
