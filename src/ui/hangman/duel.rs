//! Two people at one device, setting each other words.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use recess::games::Outcome;
use recess::games::hangman::{Deal, Duel, Puzzle};
use recess::records::{Address, Setup};
use recess::words::Word;

use super::table::table;
use crate::browser::compose;
use crate::ui::app::app;
use crate::ui::parts::{notice, refocus};
use crate::ui::play::{bar, mode};
use crate::ui::reactive::{action, derived, nothing, renewed};

/// The duel's tally and its word, which outlive each word's game.
#[derive(Clone, Copy)]
pub struct Seats {
    duel: RwSignal<Duel>,
    secret: RwSignal<Option<Puzzle>>,
}

impl Seats {
    /// Counts a finished word.
    pub fn score(self, outcome: Outcome) {
        self.duel.update(|duel| *duel = duel.after(outcome));
    }

    /// Goes on to the next secret word.
    pub fn swap(self) {
        self.secret.set(None);
    }

    pub fn standing(self) -> String {
        let [first, second] = self.duel.get().points();
        format!("Player 1: {first} · Player 2: {second}")
    }
}

pub fn screen(setup: Setup) -> AnyView {
    let seats = Seats { duel: app().duel, secret: RwSignal::new(None) };
    // The tally lasts through a change of options or a dropped word, until the duel is left.
    let mode = setup.mode;
    on_cleanup(move || {
        if !matches!(&*app().address.read_untracked(), Ok(Address::Game(next)) if next.mode == mode)
        {
            seats.duel.set(Duel::default());
        }
    });
    renewed(move || match seats.secret.get() {
        Some(puzzle) => untrack(|| table(&setup, Deal::of_word(puzzle), Some(seats))),
        None => untrack(|| secret_form(&setup, seats)),
    })
}

fn secret_form(setup: &Setup, seats: Seats) -> AnyView {
    let (word_field, clue_field) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
    let value = |field: NodeRef<Input>| {
        field.get_untracked().map(|field| field.value()).unwrap_or_default()
    };
    let complaint = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match Word::parse(&compose(&value(word_field))) {
            Ok(word) => {
                let clue =
                    Some(value(clue_field).trim().to_owned()).filter(|clue| !clue.is_empty());
                seats.secret.set(Some(Puzzle { clue, ..word.into() }));
            }
            Err(error) => complaint.set(Some(format!("That word {error}."))),
        }
    };
    let is_shown = RwSignal::new(false);
    let duel = seats.duel.get_untracked();
    refocus();
    let briefing =
        format!("Player {}, look away! {}", duel.guesser() + 1, mode::explanation(setup.mode));
    let on_show = move |event| is_shown.set(event_target_checked(&event));
    let refusal = renewed(move || complaint.get().map_or_else(nothing, notice));
    view! {
        <main class="game" data-screen="hangman" data-phase="ready">
            {bar(setup, action(|| ()), nothing())}
            <form class="card secret" on:submit=submit>
                <p class="topic">{seats.standing()}</p>
                <h2>{format!("Player {}, set a word", duel.setter() + 1)}</h2>
                <p>{briefing}</p>
                <label class="field">
                    "Secret word or phrase"
                    <input
                        node_ref=word_field
                        type=derived(move || if is_shown.get() { "text" } else { "password" }.to_owned())
                        autocomplete="off"
                        spellcheck="false"
                        data-autofocus=""
                    />
                </label>
                <label class="check">
                    <input type="checkbox" on:change=on_show />
                    "Show what I type"
                </label>
                <label class="field">
                    "Clue (optional)"
                    <input node_ref=clue_field maxlength="300" autocomplete="off" />
                </label>
                {refusal}
                <div class="buttons"><button class="button primary">"Start guessing"</button></div>
            </form>
        </main>
    }
    .into_any()
}
