//! The player's side of the game: the word's length, and then where each letter goes.

use leptos::prelude::*;
use recess::games::Phase;
use recess::games::hangman::{Pattern, Places};
use recess::games::reverse::{Move, Reverse};
use recess::words::Letter;

use super::make;
use crate::browser::keyboard::{Key, Press};
use crate::browser::sound::Cue;
use crate::ui::parts::{button, counted};
use crate::ui::play::{Live, Piece, pieces};
use crate::ui::reactive::{action, derived, dynamic, effect, follow};

#[derive(Clone, Copy)]
pub struct Marking {
    live: Live<Reverse>,
    /// Where the player has put the letter being asked about, so far.
    marked: RwSignal<Places>,
    /// Whether the player has gone back to the choice of length.
    is_recounting: RwSignal<bool>,
}

impl Marking {
    pub fn new(live: Live<Reverse>) -> Self {
        let marking =
            Self { live, marked: RwSignal::default(), is_recounting: RwSignal::new(false) };
        let question = live.watch(|game| (game.asking(), game.pattern()));
        effect(move || {
            follow(question);
            marking.marked.set(Places::NONE);
        });
        marking
    }

    /// Whether the length is to be chosen.
    pub fn needs_length(self) -> bool {
        self.is_recounting.get() || self.live.session.read().game().pattern().is_none()
    }

    /// The word, with a button for each place.
    pub fn places(self) -> AnyView {
        let state = self.live.watch(|game| (game.pattern(), game.asking()));
        let places = dynamic(move || {
            let ((pattern, asking), marked) = (state.get(), self.marked.get());
            let place = |(index, letter): (usize, Option<Letter>)| {
                let shown = letter.or(asking.filter(|_| marked.contains(index)));
                let face = shown.map(|letter| letter.to_string());
                let class = if letter.is_some() {
                    "place filled"
                } else if shown.is_some() {
                    "place hinted"
                } else {
                    "place blank"
                };
                view! {
                    <button
                        type="button"
                        class=class
                        aria-label=format!("Place {}: {}", index + 1, face.as_deref().unwrap_or("blank"))
                        aria-disabled=(letter.is_some() || asking.is_none()).to_string()
                        data-number=(index + 1).to_string()
                        on:click=move |_| self.toggle(index)
                    >
                        {face.clone().unwrap_or_else(|| "_".into())}
                    </button>
                    " "
                }
                .into_any()
            };
            pattern
                .into_iter()
                .flat_map(Pattern::shown)
                .enumerate()
                .map(place)
                .collect::<Vec<_>>()
                .into_any()
        });
        // Past nine, two rows keep each place big enough for a finger.
        let columns = derived(move || {
            let length = state.get().0.map_or(1, |pattern| pattern.shown().len());
            (if length > 9 { length.div_ceil(2) } else { length }).to_string()
        });
        view! {
            <div class="word-line markable" style=("--columns", columns) style=("--lines", "1")>
                <div class="places" role="group" aria-label="Your word" translate="no" data-testid="word-so-far">{places}</div>
            </div>
        }
        .into_any()
    }

    pub fn lengths(self) -> AnyView {
        let lengths = derived(|| {
            Pattern::LENGTHS.map(|id| Piece { id, face: id.to_string(), state: "" }).collect()
        });
        view! {
            <div class="keyboard" role="group" aria-label="The length of your word">
                <h2 tabindex="-1" data-autofocus="">"How many letters?"</h2>
                <div class="key-row">{pieces("key", lengths, Callback::new(move |length| self.set_length(length)))}</div>
            </div>
        }
        .into_any()
    }

    pub fn buttons(self) -> AnyView {
        let asking = self.live.watch(Reverse::asking);
        let answer = derived(move || match (asking.get(), self.marked.get().count()) {
            (None, _) => "Thinking…".into(),
            (Some(letter), 0) => format!("No {letter}"),
            (Some(letter), count) => format!("Done: {letter} in {}", counted(count, "place")),
        });
        let letter =
            derived(move || asking.get().map_or("…".into(), |letter| letter.to_string()));
        view! {
            <div class="asking">
                <h2 tabindex="-1" data-autofocus="">
                    "Any " <b class="tile" data-testid="asked" translate="no">{letter}</b> " ?"
                </h2>
                <div class="buttons">
                    <button type="button" class="button primary" on:click=move |_| self.answer()>{answer}</button>
                    {button("Undo", "", action(move || self.undo()))}
                </div>
                <p class="keys-help by-keyboard">"Number keys mark places. Enter answers, and Backspace undoes."</p>
            </div>
        }
        .into_any()
    }

    pub fn on_key(self, press: Press) -> bool {
        if self.live.play.phase() != Phase::Playing || press.is_repeat {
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

    fn set_length(self, length: usize) {
        self.is_recounting.set(false);
        make(self.live, Move::Length(length.try_into().unwrap_or(0)));
    }

    fn toggle(self, place: usize) {
        let is_open = |game: &Reverse| {
            game.asking().is_some() && game.pattern().is_some_and(|it| it.blanks().contains(place))
        };
        if self.live.peek(is_open) {
            self.marked.update(|marked| *marked = marked.toggled(place));
            let verb =
                if self.marked.get_untracked().contains(place) { "marked" } else { "cleared" };
            self.live.play.feedback.report(
                Some(Cue::Tick),
                format!("Place {} {verb}.", place + 1),
                String::new(),
            );
        }
    }

    fn answer(self) {
        if self.live.peek(Reverse::asking).is_some() {
            make(self.live, Move::Answer(self.marked.get_untracked()));
        }
    }

    /// Takes back the marks, or else the last answer, or else the length.
    fn undo(self) {
        if self.marked.get_untracked() != Places::NONE {
            self.marked.set(Places::NONE);
        } else if self.live.peek(|game| game.replies().is_empty()) {
            self.is_recounting.set(true);
        } else {
            make(self.live, Move::Undo);
        }
    }
}
