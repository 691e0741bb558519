//! The player's side of the game: the word's length, and then where each letter goes.

use leptos::prelude::*;

use super::announcer::{Announcer, use_announcer};
use crate::browser::keyboard::{Key, Press};
use crate::games::Phase;
use crate::games::hangman::Places;
use crate::games::reverse::{Move, Reverse};
use crate::ui::play::{LiveGame, use_game};

#[derive(Clone, Copy)]
pub struct Marking {
    game: LiveGame<Reverse>,
    announcer: Announcer,
    /// Where the player has put the letter being asked about, so far.
    marked: RwSignal<Places>,
    /// Whether the player has gone back to the choice of length.
    is_recounting: RwSignal<bool>,
}

impl Marking {
    pub fn new() -> Self {
        let (game, marked) = (use_game::<Reverse>(), RwSignal::new(Places::NONE));
        let question = game.select(|game| (game.asking(), game.pattern()));
        Effect::watch(move || question.get(), move |_, _, _| marked.set(Places::NONE), false);
        Self { game, announcer: use_announcer(), marked, is_recounting: RwSignal::new(false) }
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
                let number = digit.to_digit(10).filter(|&number| number > 0).unwrap_or(10) as usize;
                if needs_length { self.set_length(number) } else { self.toggle(number - 1) }
            }
            (Key::Enter, false) => self.answer(),
            (Key::Backspace, false) => self.undo(),
            _ => return false,
        }
        true
    }

    pub fn set_length(self, length: usize) {
        self.is_recounting.set(false);
        self.announcer.make(Move::Length(length.try_into().unwrap_or(0)));
    }

    pub fn toggle(self, place: usize) {
        let is_open = |game: &Reverse| {
            game.asking().is_some() && game.pattern().is_some_and(|it| it.blanks().contains(place))
        };
        if self.game.peek(is_open) {
            self.marked.update(|marked| *marked = marked.toggled(place));
            self.announcer.report_marking(place, self.marked.get_untracked().contains(place));
        }
    }

    pub fn answer(self) {
        if self.game.peek(Reverse::asking).is_some() {
            self.announcer.make(Move::Answer(self.marked.get_untracked()));
        }
    }

    /// Takes back the marks, or else the last answer, or else the length.
    pub fn undo(self) {
        if self.marked.get_untracked() != Places::NONE {
            self.marked.set(Places::NONE);
        } else if self.game.peek(|game| game.replies().is_empty()) {
            self.is_recounting.set(true);
        } else {
            self.announcer.make(Move::Undo);
        }
    }
}
