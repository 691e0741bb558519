//! What the player can do with the tiles, by key or by tool, before a word goes to the rules.

use leptos::prelude::*;
use recess::games::hunt::{Hunt, Move, Tray};
use recess::games::snake::Direction;
use recess::games::{Phase, Random};
use recess::words::{Letter, Lexicon};

use super::judge::Judge;
use crate::browser::fresh_seed;
use crate::browser::keyboard::{Key, Press};
use crate::browser::sound::Cue;
use crate::ui::play::{Live, Tool, spoken};
use crate::ui::reactive::action;

#[derive(Clone, Copy)]
pub struct Hands {
    live: Live<Hunt>,
    pub tray: RwSignal<Tray>,
    judge: Judge,
    lexicon: &'static Lexicon,
}

impl Hands {
    pub fn new(live: Live<Hunt>, lexicon: &'static Lexicon) -> Self {
        let tray = RwSignal::new(live.peek(|game| Tray::new(game.rack())));
        Self { live, tray, judge: Judge::new(live), lexicon }
    }

    pub fn change(self, change: impl FnOnce(&mut Tray) -> bool) {
        let has_changed = change(&mut self.tray.write());
        if has_changed {
            self.say_word();
        }
    }

    fn type_letter(self, character: char) {
        let Some(letter) = Letter::new(character) else { return };
        if self.tray.write().pick_letter(letter) {
            self.say_word();
        } else {
            self.live.play.feedback.tell(format!("There is no free {letter}."));
        }
    }

    fn say_word(self) {
        let word = self.tray.read_untracked().word().to_ascii_uppercase();
        let letters = spoken(word.split_inclusive(|_| true).map(Some));
        self.live.play.feedback.report(
            Some(Cue::Tick),
            String::new(),
            format!("Your word: {letters}"),
        );
    }

    fn shuffle(self) {
        self.tray.write().shuffle(self.lexicon, &mut Random::new(fresh_seed()));
        self.say_tiles("Shuffled.");
    }

    fn submit(self) {
        let word = self.tray.write().take_word();
        self.judge.submit(word);
    }

    pub fn say_tiles(self, text: &str) {
        let tray = self.tray.read_untracked();
        let tiles = spoken(tray.tiles().map(|(_, tile)| Some(tile.face())));
        self.live.play.feedback.report(None, text.into(), format!("Tiles: {tiles}"));
    }

    pub fn on_key(self, press: Press) -> bool {
        if self.live.peek(Hunt::is_round_over) {
            return self.on_late_key(press.key);
        }
        match press.key {
            _ if self.live.play.phase() != Phase::Playing => return false,
            Key::Backspace => self.change(Tray::put_back),
            Key::Char(_) | Key::Enter if press.is_repeat => {}
            Key::Enter => self.submit(),
            Key::Char(' ') => self.shuffle(),
            Key::Char(character) => {
                self.type_letter(character);
            }
            Key::Arrow(Direction::Right) => self.end_round(),
            _ => return false,
        }
        true
    }

    /// The Enter that ends a word typed too late must not dismiss the round's review.
    fn on_late_key(self, key: Key) -> bool {
        let mut tray = self.tray.write();
        match key {
            Key::Char(character) => {
                Letter::new(character).is_some_and(|letter| tray.pick_letter(letter))
            }
            Key::Enter => !tray.take_word().is_empty(),
            _ => false,
        }
    }

    /// Without a word of every tile this ends the whole hunt, so it must be asked for twice running.
    fn end_round(self) {
        const WARNING: &str = "Giving up ends the hunt. Press again if you mean it.";
        let feedback = self.live.play.feedback;
        if self.live.peek(Hunt::has_full_word) || feedback.is_saying(WARNING) {
            self.live.make(Move::EndRound);
        } else {
            feedback.tell(WARNING.into());
        }
    }

    pub fn tools(self, is_open: bool) -> AnyView {
        let (label, symbol) = if is_open { ("Move on", "skip") } else { ("Give up", "cross") };
        let tools = [
            Tool::free(label, symbol, "→", action(move || self.end_round())),
            Tool::free("Shuffle", "shuffle", "Space", action(move || self.shuffle())),
            Tool::free(
                "Delete",
                "backspace",
                "Backspace",
                action(move || self.change(Tray::put_back)),
            ),
            Tool::free("Submit", "tick", "Enter", action(move || self.submit())),
        ];
        Vec::from(tools.map(Tool::view)).into_any()
    }
}
