//! A round being played: the countdown, the slots, the tiles and the tools.

use leptos::prelude::*;
use recess::games::scramble::{Attempt, Deal, Move, Scramble, Slot};
use recess::games::snake::Direction;
use recess::games::{Phase, Random, reshuffle};
use recess::records::Setup;
use recess::words::{Letter, Lexicon};

use super::{review, voice};
use crate::browser::fresh_seed;
use crate::browser::keyboard::{Key, Press};
use crate::ui::parts::stat;
use crate::ui::play::pieces::{Piece, Place, Tool, countdown, pieces, word_line};
use crate::ui::play::sheet::ready_sheet;
use crate::ui::play::{Live, clue, frame};
use crate::ui::reactive::{Action, action, derived, effect, follow, renewed, when};
use crate::ui::word_data::note_seen;

#[derive(Clone, Copy)]
struct Tools {
    clue: Action,
    shuffle: Action,
}

pub fn table(setup: &Setup, deal: Deal, lexicon: &'static Lexicon) -> AnyView {
    let live = Live::<Scramble>::new(setup, deal);
    let play = live.play;
    let word = live.watch(|game| game.attempt().puzzle().word.clone());
    let is_ready = play.is(Phase::Ready);
    effect(move || {
        if !is_ready.get() {
            note_seen(&play.setup.read_value(), &word.read());
        }
    });
    effect(move || {
        if !is_ready.get() {
            play.app.clues.prefetch();
            voice::introduce(live);
        }
    });
    let tools = Tools {
        clue: clue::asker(play, word, action(move || make(live, Move::BuyClue))),
        shuffle: action(move || shuffle(live, lexicon)),
    };

    let number = live.watch(|game| game.attempts().len());
    let tiles = renewed(move || {
        follow(number);
        let tiles = live.watch(|game| tiles(game.attempt()));
        rack(tiles, Callback::new(move |tile| make(live, Move::Tap(tile))))
    });
    let bought_clue = live.watch(move |game| {
        let attempt = Some(game.attempt()).filter(|attempt| attempt.has_clue());
        attempt
            .and_then(|attempt| clue::lookup(play.app, &attempt.puzzle().word))
            .unwrap_or("")
            .to_owned()
    });
    let wrong = live.watch(|game| {
        game.attempt().wrong_letters().iter().map(|letter| letter.as_char()).collect()
    });
    let typed = word_line(
        "typed",
        "",
        live.watch(|game| slots(game.attempt())),
        live.watch(|game| voice::typed(game.attempt())),
    );
    let stage = view! {
        {countdown(move || live.session.read().game().countdown())}
        <div class="puzzle" inert=derived(move || play.status.get().phase != Phase::Playing)>
            <p class="topic">{live.watch(voice::topic)}</p>
            {typed}
            {tiles}
            <p class="clue">{bought_clue}</p>
            {play.feedback.view()}
            {stat("Wrong letters:", "wrong-letters", wrong)}
            <div class="tools">{tool_buttons(live, tools)}</div>
        </div>
        {when(is_ready, move || ready_sheet(play, "Ready?".into(), "Type each word, or tap its tiles."))}
        {when(play.is(Phase::Over), move || review::sheet(live))}
    };
    frame(play, Callback::new(move |press| on_key(live, tools, press)), stage.into_any())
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

fn make(live: Live<Scramble>, played: Move) {
    if let Some(result) = live.make(played) {
        voice::report(live, result);
    }
}

fn shuffle(live: Live<Scramble>, lexicon: &Lexicon) {
    let order = live.peek(|game| {
        let (attempt, mut random) = (game.attempt(), Random::new(fresh_seed()));
        reshuffle(
            &attempt.puzzle().word,
            attempt.order(),
            &|tile| attempt.is_free(tile),
            lexicon,
            &mut random,
        )
    });
    make(live, Move::Shuffle(order));
}

fn on_key(live: Live<Scramble>, tools: Tools, press: Press) -> bool {
    match press.key {
        _ if live.play.phase() != Phase::Playing => return false,
        Key::Enter | Key::Escape | Key::Other | Key::Arrow(Direction::Down | Direction::Left) => {
            return false;
        }
        Key::Backspace => make(live, Move::Backspace),
        _ if press.is_repeat => {}
        Key::Arrow(Direction::Up) => make(live, Move::Hint),
        Key::Arrow(Direction::Right) => make(live, Move::Skip),
        Key::Char(character) => match (Letter::new(character), character) {
            (Some(letter), _) => make(live, Move::Type(letter)),
            (None, _) if live.peek(|game| has_just_reached(game.attempt(), character)) => {}
            (None, ' ') => tools.shuffle.run(()),
            (None, '?') => tools.clue.run(()),
            (None, _) => {}
        },
    }
    true
}

/// Whether the player has just reached this space or mark in the word. Someone who types
/// "ice cream" in full is not asking for a shuffle.
fn has_just_reached(attempt: &Attempt, character: char) -> bool {
    let before = attempt.cursor().and_then(|cursor| attempt.shown(cursor.checked_sub(1)?));
    before.is_some_and(|tile| tile.face().starts_with(character))
}

fn tool_buttons(live: Live<Scramble>, tools: Tools) -> Vec<AnyView> {
    let (help, skip) = if live.peek(|game| game.countdown().is_some()) {
        (format!("−{} s", Scramble::HELP_SECONDS), format!("−{} s", Scramble::HELP_SECONDS))
    } else {
        (format!("−{}", Scramble::HELP_POINTS), String::new())
    };
    let making = |played: Move| action(move || make(live, played.clone()));
    let tools = [
        Tool {
            price: help.clone(),
            is_spent: live.watch(|game| !game.attempt().can_hint()),
            ..Tool::free("Hint", "hint", "↑", making(Move::Hint))
        },
        Tool {
            price: help,
            is_spent: live.watch(|game| game.attempt().has_clue()),
            ..Tool::free("Clue", "clue", "?", tools.clue)
        },
        Tool::free("Shuffle", "shuffle", "Space", tools.shuffle),
        Tool { price: skip, ..Tool::free("Skip", "skip", "→", making(Move::Skip)) },
        Tool::free("Delete", "backspace", "Backspace", making(Move::Backspace)),
    ];
    tools.map(Tool::view).into()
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
