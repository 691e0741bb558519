//! What there is to see of a word: the picture, the counts and the blanks.

use leptos::prelude::*;
use recess::games::Outcome;
use recess::games::hangman::{Hangman, Round};
use recess::words::Tile;

use super::duel::Seats;
use super::{picture, voice};
use crate::ui::parts::stat;
use crate::ui::play::{Live, Place, Play, clue, countdown, word_line};
use crate::ui::reactive::nothing;

/// The scene as a replay shows it.
pub fn exhibit(live: Live<Hangman>) -> AnyView {
    scene(live, None, nothing(), nothing())
}

/// `tool` goes beside the picture, and `field` over the word.
pub fn scene(live: Live<Hangman>, duel: Option<Seats>, tool: AnyView, field: AnyView) -> AnyView {
    let progress = live.watch(|game| {
        let round = game.round();
        (round.bad_guesses(), game.deal().allowance.get(), round.outcome() == Some(Outcome::Won))
    });
    let places = live.watch(|game| places(game.round()));
    let bad_guesses = live.watch(|game| game.round().bad_guesses().to_string());
    let guesses_left = live.watch(|game| game.round().guesses_left().to_string());
    let spoken = live.watch(|game| voice::word_so_far(game.round()));
    let guessed = live.watch(|game| previous_guesses(game.round()));
    view! {
        <div class="scene">
            {picture::picture(live.play, progress)}
            <div class="side">
                {countdown(move || live.session.read().game().round().countdown())}
                {stat("Bad guesses", "bad-guesses", bad_guesses)}
                {stat("Left", "guesses-left", guesses_left)}
                {tool}
            </div>
        </div>
        <div class="puzzle">
            <p class="topic">{live.watch(move |game| voice::topic(game, duel))}</p>
            {word_line("word-so-far", " ", places, spoken, field)}
            <p class="clue">{live.watch(move |game| bought_clue(live.play, game.round()))}</p>
            {live.play.feedback.view()}
            {stat("Guessed:", "previous-guesses", guessed)}
        </div>
    }
    .into_any()
}

/// The word's own clue if it came with one, or else ours.
pub fn clue_of(play: Play, round: &Round) -> Option<String> {
    let puzzle = round.puzzle();
    puzzle.clue.clone().or_else(|| clue::lookup(play, &puzzle.word))
}

fn bought_clue(play: Play, round: &Round) -> String {
    let is_shown = (round.has_clue() || clue::is_free(play)) && round.outcome().is_none();
    is_shown.then(|| clue_of(play, round)).flatten().unwrap_or_default()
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
