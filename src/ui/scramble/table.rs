//! A round being played: the keys and tools, and what each does.

use leptos::prelude::*;
use recess::games::scramble::{Attempt, Move, Scramble};
use recess::games::snake::Direction;
use recess::games::{Phase, Random, reshuffle};
use recess::words::Lexicon;

use super::scene::{Fittings, scene};
use super::{ending, voice};
use crate::browser::fresh_seed;
use crate::browser::keyboard::{Key, Press};
use crate::ui::on_demand;
use crate::ui::play::{Live, Tool, clue, frame, letter_field, ready_sheet, scoreboard};
use crate::ui::reactive::{Action, action, derived, effect, when};
use crate::ui::word_data::note_seen;

#[derive(Clone, Copy)]
struct Tools {
    clue: Action,
    shuffle: Action,
}

pub fn table(live: Live<Scramble>, lexicon: &'static Lexicon) -> AnyView {
    let play = live.play;
    let word = live.watch(|game| game.attempt().puzzle().word.clone());
    let is_ready = play.is(Phase::Ready);
    effect(move || {
        if !is_ready.get() {
            note_seen(&play.occasion.read_value(), &word.read());
        }
    });
    effect(move || {
        if !is_ready.get() {
            clue::prefetch(play);
            untrack(|| on_demand::scramble_review().prefetch());
            voice::introduce(live);
        }
    });
    voice::call_time(live);
    let tools = Tools {
        clue: clue::asker(play, word, action(move || make(live, Move::BuyClue))),
        shuffle: action(move || shuffle(live, lexicon)),
    };

    let fittings = Fittings {
        is_inert: derived(move || play.status.get().phase != Phase::Playing),
        field: letter_field(),
        tap: Callback::new(move |tile| make(live, Move::Tap(tile))),
        tools: tool_buttons(live, tools).into_any(),
    };
    let is_timed = live.peek(|game| game.countdown().is_some());
    let stage = view! {
        {scene(live, fittings)}
        {when(is_ready, move || ready_sheet(play, "Ready?".into(), "Type each word, or tap its tiles.", is_timed))}
        {when(play.is(Phase::Over), move || ending::sheet(live))}
    };
    let teams = scoreboard(play, || {
        live.watch(|game| game.attempts().iter().map(|each| game.points(each)).collect())
    });
    frame(play, Callback::new(move |press| on_key(live, tools, press)), teams, stage.into_any())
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
    let matching = live.peek(|game| game.attempt().puzzle().word.matching());
    match press.key {
        _ if live.play.phase() != Phase::Playing => return false,
        Key::Enter | Key::Escape | Key::Other | Key::Arrow(Direction::Down | Direction::Left) => {
            return false;
        }
        Key::Backspace => make(live, Move::Backspace),
        _ if press.is_repeat => {}
        Key::Arrow(Direction::Up) => make(live, Move::Hint),
        Key::Arrow(Direction::Right) => make(live, Move::Skip),
        Key::Char(character) => match (matching.letter(character), character) {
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
    let (help, skip) = if let Some(countdown) = live.peek(Scramble::countdown) {
        let price = format!("−{} s", countdown.price(Scramble::HELP_SECONDS));
        (price.clone(), price)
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
    let is_offered = |tool: &Tool| tool.symbol != "clue" || clue::is_for_sale(live.play);
    tools.into_iter().filter(is_offered).map(Tool::view).collect()
}
