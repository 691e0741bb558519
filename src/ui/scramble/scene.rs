//! What there is to see of a round: the countdown, the slots and the tiles.

use leptos::prelude::*;
use recess::games::scramble::{Attempt, Scramble, Slot};

use super::voice;
use crate::ui::parts::stat;
use crate::ui::play::{Live, Piece, Place, clue, countdown, pieces, word_line};
use crate::ui::reactive::{Flag, derived, follow, nothing, renewed};

/// What makes the scene playable.
pub struct Fittings {
    pub is_inert: Flag,
    pub field: AnyView,
    pub tap: Callback<usize>,
    pub tools: AnyView,
}

impl Fittings {
    /// For a replay.
    pub fn none() -> Self {
        Self {
            is_inert: derived(|| false),
            field: nothing(),
            tap: Callback::new(drop),
            tools: nothing(),
        }
    }
}

pub fn scene(live: Live<Scramble>, Fittings { is_inert, field, tap, tools }: Fittings) -> AnyView {
    let play = live.play;
    let number = live.watch(|game| game.attempts().len());
    let tiles = renewed(move || {
        follow(number);
        let tiles = live.watch(|game| tiles(game.attempt()));
        rack(tiles, tap)
    });
    let bought_clue = live.watch(move |game| {
        let attempt =
            Some(game.attempt()).filter(|attempt| attempt.has_clue() || clue::is_free(play));
        attempt.and_then(|attempt| clue::lookup(play, &attempt.puzzle().word)).unwrap_or_default()
    });
    let wrong = live.watch(|game| {
        game.attempt().wrong_letters().iter().map(|letter| letter.as_char()).collect()
    });
    let solved = renewed(move || {
        follow(number);
        let word = live.peek(|game| Some(game.last_finished()?.solution()?.to_string()));
        // Drawn by the style sheet, since the feedback line has already said it.
        view! { <b class="solved" aria-hidden="true" data-word=word></b> }.into_any()
    });
    let typed = word_line(
        "typed",
        "",
        live.watch(|game| slots(game.attempt())),
        live.watch(|game| voice::typed(game.attempt())),
        view! { {field} {solved} }.into_any(),
    );
    view! {
        {countdown(move || live.session.read().game().countdown())}
        <div class="puzzle" inert=is_inert>
            <p class="topic">{live.watch(voice::topic)}</p>
            {typed}
            {tiles}
            <p class="clue">{bought_clue}</p>
            {play.feedback.view()}
            {stat("Wrong letters:", "wrong-letters", wrong)}
            <div class="tools">{tools}</div>
        </div>
    }
    .into_any()
}

/// The scrambled tiles.
pub fn rack(tiles: Memo<Vec<Piece>>, tap: Callback<usize>) -> AnyView {
    // Past eight, two even rows keep the tiles big enough for a finger.
    let columns = derived(move || {
        let count = tiles.read().len();
        count.div_ceil(count.div_ceil(8).clamp(1, 4)).to_string()
    });
    let count = derived(move || tiles.read().len().to_string());
    view! {
        <div
            class="rack"
            style=("--columns", columns)
            style=("--tiles", count)
            role="group"
            aria-label="Tiles"
            translate="no"
            data-testid="scrambled"
        >
            {pieces("tile", tiles, tap)}
        </div>
    }
    .into_any()
}

fn tiles(attempt: &Attempt) -> Vec<Piece> {
    let tile = |&id: &usize| Piece {
        id,
        face: attempt.puzzle().word.tiles()[id].face().into(),
        state: if attempt.is_free(id) { "" } else { "used" },
    };
    attempt.order().iter().map(tile).collect()
}

fn slots(attempt: &Attempt) -> Vec<Place> {
    let place = |(index, slot): (usize, &Slot)| {
        let face = attempt.shown(index).map_or("", |tile| tile.face());
        let state = match slot {
            Slot::Fixed if face == " " => "gap",
            Slot::Fixed => "mark",
            Slot::Empty if attempt.cursor() == Some(index) => "blank next",
            Slot::Empty => "blank",
            Slot::Typed { .. } => "filled",
            Slot::Hinted(_) => "filled hinted",
        };
        Place { text: face.into(), state, ghost: String::new() }
    };
    attempt.slots().iter().enumerate().map(place).collect()
}
