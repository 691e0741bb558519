//! What Word Scramble says.

use leptos::prelude::*;
use recess::games::Game;
use recess::games::scramble::{Attempt, Event, Refusal, Scramble};
use recess::words::{Category, Tile};

use crate::browser::sound::Cue;
use crate::ui::play::{Live, clue, spoken};
use crate::ui::reactive::effect;

const CHEERS: [&str; 5] = ["Well done!", "Great!", "Nice one!", "Brilliant!", "Good job!"];

pub fn introduce(live: Live<Scramble>) {
    let tiles = live.peek(|game| new_word(live, game.attempt()));
    live.play.feedback.report(None, "Type or tap the first letter.".into(), tiles);
}

/// Says when a word's own clock runs out, which may be no move's doing.
pub fn call_time(live: Live<Scramble>) {
    let late = live.watch(|game| {
        game.last_finished()
            .filter(|last| last.is_timed_out())
            .map(|last| last.puzzle().word.to_string())
    });
    effect(move || {
        if let Some(word) = late.get() {
            let next = live.peek(|game| new_word(live, game.attempt()));
            live.play.feedback.report(
                Some(Cue::Wrong),
                format!("Time’s up: that was {word}."),
                next,
            );
        }
    });
}

/// What a screen reader needs to start on a word.
fn new_word(live: Live<Scramble>, attempt: &Attempt) -> String {
    if live.peek(Game::outcome).is_some() {
        return String::new();
    }
    let clue = clue::is_free(live.play).then(|| clue::lookup(live.play, &attempt.puzzle().word));
    free_tiles(attempt) + &clue.flatten().map(|clue| format!(". Clue: {clue}")).unwrap_or_default()
}

pub fn report(live: Live<Scramble>, result: Result<Event, Refusal>) {
    let (cue, text, more) = live.peek(|game| {
        let attempt = game.attempt();
        let cost = |seconds| {
            game.countdown()
                .map(|clock| format!(" −{} seconds.", clock.price(seconds)))
                .unwrap_or_default()
        };
        let help = cost(Scramble::HELP_SECONDS);
        match result {
            Ok(Event::Placed(letter, 0)) => {
                (Some(Cue::Right), format!("{letter} is right."), typed(attempt))
            }
            Ok(Event::Placed(letter, points)) => {
                (Some(Cue::Right), format!("{letter} is right. +{points}"), typed(attempt))
            }
            Ok(Event::Solved) => (Some(Cue::Solved), congratulation(game), new_word(live, attempt)),
            Ok(Event::Wrong(letter)) => (
                Some(Cue::Wrong),
                format!("{letter} is wrong there.{}", cost(Scramble::MISTAKE_SECONDS)),
                typed(attempt),
            ),
            Ok(Event::TookBack(letter)) => {
                (Some(Cue::Tick), format!("Took back {letter}."), typed(attempt))
            }
            Ok(Event::Hinted(letter, slot)) => (
                Some(Cue::Tick),
                format!("Hint: {letter} is in place {}, so type around it.{help}", slot + 1),
                typed(attempt),
            ),
            Ok(Event::Clue) => {
                let clue = untrack(|| clue::lookup(live.play, &attempt.puzzle().word));
                (Some(Cue::Tick), format!("There’s your clue.{help}"), clue.unwrap_or_default())
            }
            Ok(Event::Shuffled) => (Some(Cue::Tick), "Shuffled.".into(), free_tiles(attempt)),
            Ok(Event::Skipped) => {
                let word = &game.last_finished().unwrap_or(attempt).puzzle().word;
                (Some(Cue::Tick), format!("Skipped {word}.{help}"), new_word(live, attempt))
            }
            Err(refusal) => (None, refusal.to_string(), String::new()),
        }
    });
    live.play.feedback.report(cue, text, more);
}

fn congratulation(game: &Scramble) -> String {
    let solved = game.last_finished().unwrap_or(game.attempt());
    let word = solved.solution().unwrap_or(&solved.puzzle().word);
    let cheer = CHEERS[(game.words_solved() + CHEERS.len() - 1) % CHEERS.len()];
    format!("{cheer} You solved {word}. +{}", game.points(solved))
}

pub fn typed(attempt: &Attempt) -> String {
    let faces = (0..attempt.slots().len()).map(|slot| attempt.shown(slot).map(Tile::face));
    format!("Word so far: {}", spoken(faces))
}

fn free_tiles(attempt: &Attempt) -> String {
    let free = attempt.order().iter().filter(|&&tile| attempt.is_free(tile));
    format!(
        "Tiles: {}",
        spoken(free.map(|&tile| attempt.puzzle().word.tiles().get(tile).map(Tile::face)))
    )
}

/// The line above the word: how far the round has come, and the word's topic.
pub fn topic(game: &Scramble) -> String {
    let (number, words) = (game.attempts().len(), game.deal().puzzles().len());
    let total = if game.countdown().is_none() || game.deal().is_timed_by_word {
        format!(" of {words}")
    } else {
        String::new()
    };
    let category = game.attempt().puzzle().category.map(Category::label);
    format!(
        "Word {number}{total}{}",
        category.map(|label| format!(" · {label}")).unwrap_or_default()
    )
}
