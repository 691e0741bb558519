//! What the player can do with the tiles, by key or by tool, before a word goes to the rules.

use leptos::prelude::*;

use super::judge::Judge;
use crate::browser::fresh_seed;
use crate::browser::keyboard::{Key, Press};
use crate::browser::sound::Cue;
use crate::games::Direction;
use crate::games::hunt::{Hunt, Move, Tray};
use crate::games::{Phase, Random};
use crate::ui::components::{Feedback, Icon, use_feedback};
use crate::ui::messages::t;
use crate::ui::play::{LiveGame, ToolButton, Vocabulary, Writing, spoken, use_extras, use_game};
use crate::words::Letter;

#[derive(Clone, Copy)]
pub struct Input {
    game: LiveGame<Hunt>,
    feedback: Feedback,
    tray: RwSignal<Tray>,
    judge: Judge,
    vocabulary: StoredValue<Vocabulary>,
    writing: Option<Writing>,
}

impl Input {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let game = use_game::<Hunt>();
        Self {
            game,
            feedback: use_feedback(),
            tray: RwSignal::new(game.peek(|game| Tray::new(game.rack()))),
            judge: Judge::new(),
            vocabulary: StoredValue::new(vocabulary),
            writing: use_extras().writing,
        }
    }

    pub fn tray(self) -> Signal<Tray> {
        self.tray.into()
    }

    /// Begins a round.
    pub fn lay_out_tiles(self) {
        self.tray.set(self.game.peek(|game| Tray::new(game.rack())));
        self.say_tiles(t!("hunt-begin"));
    }

    /// `change` says whether it changed the word.
    pub fn change(self, change: impl FnOnce(&mut Tray) -> bool) {
        let has_changed = change(&mut self.tray.write());
        if has_changed {
            self.say_word();
        }
    }

    pub fn on_key(self, press: Press) -> bool {
        if self.game.peek(Hunt::is_round_over) {
            return self.on_late_key(press.key);
        }
        match press.key {
            _ if self.game.play.phase() != Phase::Playing => return false,
            Key::Backspace => self.change(Tray::put_back),
            Key::Char(_) | Key::Enter if press.is_repeat => {}
            Key::Enter => self.submit(),
            Key::Char(' ') => self.shuffle(),
            Key::Char(character) => {
                self.letters(character).into_iter().for_each(|it| self.type_letter(it));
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
                self.letters(character).into_iter().any(|letter| tray.pick_letter(letter))
            }
            Key::Enter => !tray.take_word().is_empty(),
            _ => false,
        }
    }

    fn letters(self, character: char) -> Vec<Letter> {
        self.game.peek(|game| Writing::letters(self.writing, &game.rack().word, character))
    }

    fn type_letter(self, letter: Letter) {
        if self.tray.write().pick_typed(letter) {
            self.say_word();
        } else {
            self.feedback.tell(t!("hunt-no-free-tile", letter = letter));
        }
    }

    fn shuffle(self) {
        self.tray
            .write()
            .shuffle(self.vocabulary.read_value().lexicon(), &mut Random::new(fresh_seed()));
        self.say_tiles(t!("shuffled"));
    }

    fn submit(self) {
        let word = self.tray.write().take_word();
        self.judge.submit(word);
    }

    /// Without a word of every tile this ends the whole hunt, so it must be asked for twice running.
    fn end_round(self) {
        let warning = t!("hunt-give-up-warning");
        if self.game.peek(Hunt::has_full_word) || self.feedback.text() == warning {
            self.game.make(Move::EndRound);
        } else {
            self.feedback.tell(warning);
        }
    }

    fn say_word(self) {
        let word = self.tray.read_untracked().word().to_ascii_uppercase();
        let letters = spoken(word.split_inclusive(|_| true).map(Some));
        self.feedback.report(Some(Cue::Tick), String::new(), t!("hunt-your-word", word = letters));
    }

    fn say_tiles(self, news: String) {
        let tiles = spoken(self.tray.read_untracked().tiles().map(|(_, tile)| Some(tile.face())));
        self.feedback.report(None, news, t!("tiles-are", tiles = tiles));
    }
}

#[component]
pub fn Tools(input: Input) -> impl IntoView {
    let may_move_on = input.game.select(Hunt::has_full_word);
    let end_round = Callback::new(move |()| input.end_round());
    let way_out = move || {
        let (icon, label) = if may_move_on.get() {
            (Icon::Skip, t!("hunt-move-on"))
        } else {
            (Icon::Cross, t!("hunt-give-up"))
        };
        view! { <ToolButton icon label key="→".into() on_press=end_round /> }
    };
    view! {
        {way_out}
        <ToolButton
            icon=Icon::Shuffle
            label=t!("shuffle")
            key=t!("key-space")
            repeats=true
            on_press=move || input.shuffle()
        />
        <ToolButton
            icon=Icon::Backspace
            label=t!("delete")
            key=t!("key-backspace")
            repeats=true
            on_press=move || input.change(Tray::put_back)
        />
        <ToolButton
            icon=Icon::Tick
            label=t!("hunt-submit")
            key=t!("key-enter")
            on_press=move || input.submit()
        />
    }
}
