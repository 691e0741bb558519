//! A round being played: the keys and tools, and what each does.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::ending::ENDING;
use super::explanations::explanation;
use super::scene::Scene;
use crate::browser::fresh_seed;
use crate::browser::keyboard::{Key, Press};
use crate::games::Direction;
use crate::games::scramble::{Attempt, Move, Scramble};
use crate::games::{Phase, Random, reshuffle};
use crate::ui::components::Icon;
use crate::ui::messages::{facts, t};
use crate::ui::play::{
    Frame, Gesture, LaterSheet, LetterField, LiveGame, ReadySheet, ToolButton, Vocabulary,
    WordGame, Writing, use_clues, use_extras, use_game, use_seen_words,
};
use crate::words::Lexicon;

/// What a player can do, by key or by tool.
#[derive(Clone, Copy)]
struct Input {
    make: Callback<Move>,
    ask_for_clue: Callback<()>,
    shuffle: Callback<()>,
}

#[component]
pub fn ScrambleGame(vocabulary: Vocabulary) -> impl IntoView {
    let (game, announcer) = (use_game::<Scramble>(), use_announcer());
    let (clues, seen, writing) = (use_clues(), use_seen_words(), use_extras().writing);
    let word = game.select(|game| game.attempt().puzzle().word.clone());
    let (is_ready, is_over) = (game.play.is(Phase::Ready), game.play.is(Phase::Over));
    let mut has_begun = false;
    Effect::new(move || {
        if is_ready.get() {
            return;
        }
        seen.add(&word.read());
        if !std::mem::replace(&mut has_begun, true) {
            clues.prefetch();
            untrack(|| announcer.introduce());
        }
    });
    announcer.watch_the_clock();

    let make = Callback::new(move |played| {
        if let Move::Type(letter) = played
            && let Some(reason) = game.peek(|game| game.free_key(letter))
        {
            announcer.report_free(reason, letter);
        } else if let Some(result) = game.make(played) {
            announcer.report(result);
        }
    });
    let input = Input {
        make,
        ask_for_clue: clues.asker(word, Callback::new(move |()| make.run(Move::BuyClue))),
        shuffle: Callback::new(move |()| {
            make.run(game.peek(|game| shuffle(game, vocabulary.lexicon())));
        }),
    };
    let points = Callback::new(move |()| {
        let session = game.session.read();
        session.game().attempts().iter().map(|attempt| session.game().points(attempt)).collect()
    });
    view! {
        <Frame
            on_key=move |press| on_key(game, writing, input, press)
            words=WordGame { word, points }
        >
            <Scene
                is_inert=Memo::new(move |_| game.play.status.get().phase != Phase::Playing)
                on_tap=Callback::new(move |tile| make.run(Move::Tap(tile)))
                field=LetterField
                gesture=move || view! { <Gesture is_due=game.is_untouched(Phase::Playing) /> }
                tools=move || view! { <Tools input /> }
            />
            <ReadySheet
                explanation
                controls=t!("scramble-controls")
                is_timed=game.peek(|game| game.countdown().is_some())
            />
            <LaterSheet when=is_over view=ENDING />
        </Frame>
    }
}

#[component]
fn Tools(input: Input) -> impl IntoView {
    let game = use_game::<Scramble>();
    let seconds = game.peek(Scramble::countdown).map(|clock| clock.price(Scramble::HELP_SECONDS));
    let skip_price = seconds.map(|count| t!("costs-seconds", count = count)).unwrap_or_default();
    let points = (!game.peek(Scramble::scores_letters)).then_some(Scramble::HELP_POINTS);
    let points = points.map(|count| t!("costs-points", count = count)).unwrap_or_default();
    let help_price = facts([skip_price.clone(), points]);
    let making = |played: Move| Callback::new(move |()| input.make.run(played.clone()));
    let clue = use_clues().are_for_sale().then(|| {
        let is_spent = game.select(|game| game.attempt().has_clue());
        view! {
            <ToolButton
                icon=Icon::Clue
                label=t!("clue")
                key="?".into()
                price=help_price.clone()
                disabled=is_spent
                on_press=input.ask_for_clue
            />
        }
    });
    view! {
        <ToolButton
            icon=Icon::Hint
            label=t!("scramble-hint")
            key="↑".into()
            price=help_price
            disabled=game.select(|game| !game.attempt().can_hint())
            on_press=making(Move::Hint)
        />
        {clue}
        <ToolButton
            icon=Icon::Shuffle
            label=t!("shuffle")
            key=t!("key-space")
            repeats=true
            on_press=input.shuffle
        />
        <ToolButton
            icon=Icon::Skip
            label=t!("scramble-skip")
            key="→".into()
            price=skip_price
            on_press=making(Move::Skip)
        />
        <ToolButton
            icon=Icon::Backspace
            label=t!("delete")
            key=t!("key-backspace")
            repeats=true
            on_press=making(Move::Backspace)
        />
    }
}

fn shuffle(game: &Scramble, lexicon: &Lexicon) -> Move {
    let (attempt, mut random) = (game.attempt(), Random::new(fresh_seed()));
    let is_free = |tile| attempt.is_free(tile);
    Move::Shuffle(reshuffle(
        &attempt.puzzle().word,
        attempt.order(),
        &is_free,
        lexicon,
        &mut random,
    ))
}

fn on_key(game: LiveGame<Scramble>, writing: Option<Writing>, input: Input, press: Press) -> bool {
    let letters = |character| {
        game.peek(|game| Writing::letters(writing, &game.attempt().puzzle().word, character))
    };
    match press.key {
        _ if game.play.phase() != Phase::Playing => return false,
        Key::Enter | Key::Escape | Key::Other | Key::Arrow(Direction::Down | Direction::Left) => {
            return false;
        }
        Key::Backspace => input.make.run(Move::Backspace),
        _ if press.is_repeat => {}
        Key::Arrow(Direction::Up) => input.make.run(Move::Hint),
        Key::Arrow(Direction::Right) => input.make.run(Move::Skip),
        Key::Char(character) => match (&letters(character)[..], character) {
            ([], _) if game.peek(|game| has_just_reached(game.attempt(), character)) => {}
            ([], ' ') => input.shuffle.run(()),
            ([], '?' | '؟') => input.ask_for_clue.run(()),
            (letters, _) => {
                for &letter in letters {
                    input.make.run(Move::Type(game.peek(|game| game.meant(letter))));
                }
            }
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
