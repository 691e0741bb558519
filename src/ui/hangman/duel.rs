//! Two people at one device, setting each other words.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use recess::games::hangman::{self, Deal, Duel, Hangman, Puzzle};
use recess::games::{Outcome, Session};
use recess::records::{Address, Challenge, Claim, Mode, Occasion, Player, Setup, Tape};
use recess::words::Word;
use recess::words::list::LONGEST_CLUE;

use super::table::{Company, table};
use crate::browser::compose;
use crate::browser::storage::store;
use crate::ui::app::app;
use crate::ui::links;
use crate::ui::parts::{button, notice, refocus};
use crate::ui::play::{self, bar, mode};
use crate::ui::reactive::{action, derived, nothing, renewed, when};
use crate::ui::sharing::share_box;

/// The duel's tally and its word, which outlive each word's game.
#[derive(Clone, Copy)]
pub struct Seats {
    duel: RwSignal<Duel>,
    secret: RwSignal<Option<Puzzle>>,
    /// Who guesses the word on the table.
    guesser: usize,
}

impl Seats {
    /// Counts a finished word.
    pub fn score(self, outcome: Outcome) {
        self.duel.update(|duel| *duel = duel.after(outcome));
    }

    /// Who gets the point for the word on the table.
    pub fn verdict(self, is_guessed: bool) -> String {
        format!(
            "A point to Player {}",
            1 + if is_guessed { self.guesser } else { 1 - self.guesser }
        )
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

pub fn screen(occasion: Occasion) -> AnyView {
    let seats = Seats { duel: app().duel, secret: RwSignal::new(None), guesser: 0 };
    // The tally lasts through a change of options or a dropped word, until the duel is left.
    let mode = occasion.setup.mode;
    on_cleanup(move || {
        if !matches!(&*app().address.read_untracked(), Ok(Address::Game(next)) if next.mode == mode)
        {
            seats.duel.set(Duel::default());
        }
    });
    renewed(move || match seats.secret.get() {
        Some(puzzle) => untrack(|| {
            let seats = Seats { guesser: seats.duel.get().guesser(), ..seats };
            play::open(
                &occasion,
                || Some(deal(puzzle)),
                |live, _| table(live, Company::Duel(seats)),
            )
        }),
        None => untrack(|| secret_form(&occasion, seats)),
    })
}

fn deal(puzzle: Puzzle) -> Deal {
    Deal::of_word(puzzle).with_allowance(app().settings.get_untracked().allowance)
}

/// The link that lets a friend elsewhere guess the word.
fn link_to(puzzle: Puzzle) -> String {
    let challenge = Challenge {
        board: Setup::new(Mode::Hangman(hangman::Mode::Classic)),
        sender: Player::current(store()),
        claim: Claim::NoScore,
        tape: Tape::of(&Session::<Hangman>::new(deal(puzzle))),
    };
    format!("{}{}", links::base(), challenge.address())
}

fn secret_form(occasion: &Occasion, seats: Seats) -> AnyView {
    let (word_field, clue_field) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
    let value = |field: NodeRef<Input>| {
        field.get_untracked().map(|field| field.value()).unwrap_or_default()
    };
    let complaint = RwSignal::new(None);
    let puzzle = move || {
        let word = Word::parse(&compose(&value(word_field)));
        complaint.set(word.as_ref().err().map(|error| format!("That word {error}.")));
        let clue: String = value(clue_field).trim().chars().take(LONGEST_CLUE).collect();
        Some(Puzzle { clue: Some(clue).filter(|clue| !clue.is_empty()), ..word.ok()?.into() })
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(puzzle) = puzzle() {
            seats.secret.set(Some(puzzle));
        }
    };
    let link = RwSignal::new(String::new());
    let send = button(
        "Send as a link",
        "",
        action(move || link.set(puzzle().map(link_to).unwrap_or_default())),
    );
    let sharing = when(derived(move || !link.read().is_empty()), move || {
        share_box("A link to this word", "share-link", derived(move || link.get()))
    });
    let is_shown = RwSignal::new(false);
    let duel = seats.duel.get_untracked();
    refocus();
    let briefing = format!(
        "Player {}, look away! {}",
        duel.guesser() + 1,
        mode::explanation(occasion.setup.mode)
    );
    let on_show = move |event| is_shown.set(event_target_checked(&event));
    let refusal = renewed(move || complaint.get().map_or_else(nothing, notice));
    view! {
        <main class="game" data-screen="hangman" data-game="hangman" data-phase="ready">
            {bar(occasion, action(|| ()), nothing())}
            <form class="card secret" on:submit=submit on:input=move |_| link.set(String::new())>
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
                    <input node_ref=clue_field maxlength=LONGEST_CLUE.to_string() autocomplete="off" />
                </label>
                {refusal}
                <div class="buttons"><button class="button primary">"Start guessing"</button> {send}</div>
                {sharing}
            </form>
        </main>
    }
    .into_any()
}
