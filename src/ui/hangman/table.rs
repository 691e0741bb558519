//! A word being guessed: the picture, the blanks and the keys.

use leptos::prelude::*;
use recess::games::hangman::{Deal, Hangman, Move, Round};
use recess::games::{Game, Outcome, Phase};
use recess::records::Setup;
use recess::words::{Alphabet, Letter, Tile};

use super::duel::Seats;
use super::{picture, result, voice};
use crate::browser::keyboard::{Key, Press};
use crate::ui::app::{App, app};
use crate::ui::parts::{refocus, stat};
use crate::ui::play::pieces::{Piece, Place, Tool, pieces, word_line};
use crate::ui::play::{Live, clue, frame};
use crate::ui::reactive::{Action, action, dynamic, effect};
use crate::ui::word_data::note_seen;

pub fn table(setup: &Setup, mut deal: Deal, duel: Option<Seats>) -> AnyView {
    let app = app();
    deal.allowance = app.settings.get_untracked().allowance;
    let live = Live::<Hangman>::new(setup, deal);
    voice::introduce(live);

    let word = live.watch(|game| game.round().puzzle().word.clone());
    let outcome = live.watch(Game::outcome);
    effect(move || match duel {
        Some(seats) => {
            if let Some(outcome) = outcome.get() {
                seats.score(outcome);
            }
        }
        None => note_seen(&live.play.setup.read_value(), &word.read()),
    });
    let ask_for_clue =
        clue_action(live, clue::asker(live.play, word, action(move || make(live, Move::BuyClue))));

    let is_finished = live.watch(|game| game.round().outcome().is_some());
    let controls = dynamic(move || {
        if is_finished.get() {
            return untrack(|| result::sheet(live, duel));
        }
        refocus();
        untrack(|| keys(live))
    });
    let places = live.watch(|game| places(game.round()));
    let bad_guesses = live.watch(|game| game.round().bad_guesses().to_string());
    let guesses_left = live.watch(|game| game.round().guesses_left().to_string());
    let spoken = live.watch(|game| voice::word_so_far(game.round()));
    let guessed = live.watch(|game| previous_guesses(game.round()));
    let stage = view! {
        <div class="scene">
            {picture::picture(live)}
            <div class="side">
                {stat("Bad guesses", "bad-guesses", bad_guesses)}
                {stat("Left", "guesses-left", guesses_left)}
                {clue_tool(live, ask_for_clue)}
            </div>
        </div>
        <div class="puzzle">
            <p class="topic">{live.watch(move |game| voice::topic(game, duel))}</p>
            {word_line("word-so-far", " ", places, spoken)}
            <p class="clue">{live.watch(move |game| bought_clue(app, game.round()))}</p>
            {live.play.feedback.view()}
            {stat("Guessed:", "previous-guesses", guessed)}
        </div>
        <div class="controls">{controls}</div>
    };
    let on_key = Callback::new(move |press| on_key(live, ask_for_clue, press));
    frame(live.play, on_key, stage.into_any())
}

pub fn make(live: Live<Hangman>, played: Move) {
    if let Some(result) = live.make(played) {
        live.play.app.clues.prefetch();
        voice::report(live, result);
    }
}

/// The word's own clue if it came with one, or else ours.
pub fn clue_of(app: App, round: &Round) -> Option<String> {
    let puzzle = round.puzzle();
    puzzle.clue.clone().or_else(|| clue::lookup(app, &puzzle.word).map(String::from))
}

fn bought_clue(app: App, round: &Round) -> String {
    let is_shown = round.has_clue() && round.outcome().is_none();
    is_shown.then(|| clue_of(app, round)).flatten().unwrap_or_default()
}

/// Goes straight to the rules if they will refuse, or if there is nothing to fetch.
fn clue_action(live: Live<Hangman>, fetch_and_buy: Action) -> Action {
    action(move || {
        if live.peek(|game| {
            game.round().clue_on_offer().is_err() || game.round().puzzle().clue.is_some()
        }) {
            make(live, Move::BuyClue);
        } else {
            fetch_and_buy.run(());
        }
    })
}

fn clue_tool(live: Live<Hangman>, press: Action) -> AnyView {
    let is_spent = live.watch(|game| game.round().clue_on_offer().is_err());
    Tool { label: "Clue", symbol: "clue", key: "?", price: "−1 guess".into(), is_spent, press }
        .view()
}

fn on_key(live: Live<Hangman>, ask_for_clue: Action, press: Press) -> bool {
    let is_guessing =
        live.play.phase() == Phase::Playing && live.peek(|game| game.round().outcome().is_none());
    let (Key::Char(character), true) = (press.key, is_guessing) else { return false };
    match Letter::new(character) {
        _ if press.is_repeat => {}
        Some(letter) => make(live, Move::Guess(letter)),
        None if character == '?' => ask_for_clue.run(()),
        None => live.play.feedback.tell("Only letters count. That cost nothing.".into()),
    }
    true
}

fn previous_guesses(round: &Round) -> String {
    round.guesses().iter().map(|letter| letter.as_char()).collect()
}

fn places(round: &Round) -> Vec<Place> {
    let place = |tile: &Tile| {
        let (face, state, ghost) = match (tile.letter(), round.shows(tile), round.outcome()) {
            (None, ..) if tile.face() == " " => (" ", "gap", ""),
            (None, ..) => (tile.face(), "mark", ""),
            (_, true, Some(Outcome::Won)) => (tile.face(), "filled won", ""),
            (_, true, _) => (tile.face(), "filled", ""),
            (_, false, Some(Outcome::Lost)) => ("_", "blank missed", tile.face()),
            (_, false, _) => ("_", "blank", ""),
        };
        Place { text: face.into(), state, ghost: ghost.into() }
    };
    round.puzzle().word.tiles().iter().map(place).collect()
}

fn keys(live: Live<Hangman>) -> AnyView {
    let layout = live.play.app.settings.get_untracked().keys;
    let alphabet = live.peek(|game| Alphabet::of(&game.round().puzzle().word, layout));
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
        let press = Callback::new(move |id: usize| make(live, Move::Guess(pressed[id])));
        view! { <div class="key-row">{pieces("key", keys, press)}</div> }.into_any()
    };
    let rows: Vec<AnyView> = alphabet.rows().iter().map(row).collect();
    view! { <div class="keyboard" role="group" aria-label="Letters" translate="no">{rows}</div> }
        .into_any()
}
