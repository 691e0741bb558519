//! A word being guessed: the keys, and what each does.

use leptos::prelude::*;
use recess::games::hangman::{Hangman, Move, Round};
use recess::games::{Game, Phase};
use recess::words::Letter;

use super::duel::Seats;
use super::scene::scene;
use super::{ending, voice};
use crate::browser::keyboard::{Key, Press};
use crate::ui::parts::refocus;
use crate::ui::play::{
    Live, Piece, Tool, clue, frame, letter_field, pieces, ready_sheet, scoreboard,
};
use crate::ui::reactive::{Action, action, dynamic, effect, nothing, when};
use crate::ui::word_data::note_seen;

/// Who is on the other side of the word.
#[derive(Clone, Copy)]
pub enum Company {
    Alone,
    Duel(Seats),
    /// Gives the move that a guess turns out to be.
    Evil(Callback<(Live<Hangman>, Letter), Move>),
}

pub fn table(live: Live<Hangman>, company: Company) -> AnyView {
    let duel = if let Company::Duel(seats) = company { Some(seats) } else { None };
    let guess = Callback::new(move |letter| match company {
        Company::Evil(opponent) => make(live, opponent.run((live, letter))),
        Company::Alone | Company::Duel(_) => make(live, Move::Guess(letter)),
    });
    voice::introduce(live);
    voice::call_time(live);

    let word = live.watch(|game| game.round().puzzle().word.clone());
    let outcome = live.watch(Game::outcome);
    effect(move || match duel {
        Some(seats) => {
            if let Some(outcome) = outcome.get() {
                seats.score(outcome);
            }
        }
        None => note_seen(&live.play.occasion.read_value(), &word.read()),
    });
    let ask_for_clue =
        clue_action(live, clue::asker(live.play, word, action(move || make(live, Move::BuyClue))));

    let is_finished = live.watch(|game| game.round().outcome().is_some());
    let controls = dynamic(move || {
        if is_finished.get() {
            return untrack(|| ending::sheet(live, duel));
        }
        refocus();
        untrack(|| keys(live, guess))
    });
    let ready = move || {
        ready_sheet(live.play, "Ready?".into(), "Type or tap letters to guess each word.", true)
    };
    let stage = view! {
        {scene(live, duel, clue_tool(live, ask_for_clue), letter_field())}
        <div class="controls">{controls}</div>
        {when(live.play.is(Phase::Ready), ready)}
    };
    let on_key = Callback::new(move |press| on_key(live, guess, ask_for_clue, press));
    let teams =
        scoreboard(live.play, || live.watch(|game| game.rounds().map(Round::score).collect()));
    frame(live.play, on_key, teams, stage.into_any())
}

pub fn make(live: Live<Hangman>, played: Move) {
    if let Some(result) = live.make(played) {
        clue::prefetch(live.play);
        voice::report(live, result);
    }
}

/// Goes straight to the rules if they will refuse, or if there is nothing to fetch.
fn clue_action(live: Live<Hangman>, fetch_and_buy: Action) -> Action {
    action(move || {
        if live.peek(|game| game.deal().is_evil) {
            live.play.feedback.tell("The evil opponent gives no clues.".into());
        } else if live.peek(|game| {
            game.round().clue_on_offer().is_err() || game.round().puzzle().clue.is_some()
        }) {
            make(live, Move::BuyClue);
        } else {
            fetch_and_buy.run(());
        }
    })
}

fn clue_tool(live: Live<Hangman>, press: Action) -> AnyView {
    if !clue::is_for_sale(live.play) || live.peek(|game| game.deal().is_evil) {
        return nothing();
    }
    let is_spent = live.watch(|game| game.round().clue_on_offer().is_err());
    Tool { label: "Clue", symbol: "clue", key: "?", price: "−1 guess".into(), is_spent, press }
        .view()
}

fn on_key(
    live: Live<Hangman>,
    guess: Callback<Letter>,
    ask_for_clue: Action,
    press: Press,
) -> bool {
    let is_guessing =
        live.play.phase() == Phase::Playing && live.peek(|game| game.round().outcome().is_none());
    let (Key::Char(character), true) = (press.key, is_guessing) else { return false };
    match live.peek(|game| game.round().puzzle().word.matching().letter(character)) {
        _ if press.is_repeat => {}
        Some(letter) => guess.run(letter),
        None if character == '?' => ask_for_clue.run(()),
        None => live.play.feedback.tell("Only letters count. That cost nothing.".into()),
    }
    true
}

fn keys(live: Live<Hangman>, guess: Callback<Letter>) -> AnyView {
    let layout = live.play.app.settings.get_untracked().keys;
    let rows = live.peek(|game| game.alphabet().rows(&game.round().puzzle().word, layout));
    let row = |letters: &Vec<Letter>| {
        let (shown, pressed) = (letters.clone(), letters.clone());
        let keys = live.watch(move |game| {
            let key = |(id, &letter): (usize, &Letter)| {
                let state = game
                    .round()
                    .verdict(letter)
                    .map_or("", |is_in| if is_in { "right" } else { "wrong" });
                Piece { id, face: letter.to_string(), state }
            };
            shown.iter().enumerate().map(key).collect()
        });
        let press = Callback::new(move |id: usize| guess.run(pressed[id]));
        view! { <div class="key-row">{pieces("key", keys, press)}</div> }.into_any()
    };
    let rows: Vec<AnyView> = rows.iter().map(row).collect();
    view! { <div class="keyboard" role="group" aria-label="Letters" translate="no">{rows}</div> }
        .into_any()
}
