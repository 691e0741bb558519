//! What Snake says and sounds as the game goes on.

use std::cell::Cell;

use leptos::prelude::*;
use recess::games::snake::{Diet, Snake};
use recess::games::{Game, Outcome, Phase};

use super::{is_versus, length, outlook};
use crate::browser::sound::Cue;
use crate::ui::play::{Live, Play};
use crate::ui::reactive::{derived, effect};

/// What the two snakes are called.
pub fn names(play: Play) -> [&'static str; 2] {
    if play.setup().has_two_players() { ["Green", "Blue"] } else { ["You", "Rival"] }
}

/// As in "Blue wins" and "You win".
pub fn does(name: &str, verb: &str) -> String {
    format!("{name} {verb}{}", if name == "You" { "" } else { "s" })
}

/// A guide also describes the board after each step, and when play starts or resumes.
pub fn commentate(live: Live<Snake>, is_guide: bool) {
    let is_guiding = derived(move || is_guide && live.play.status.get().phase == Phase::Playing);
    let names = names(live.play);
    let moment = live.watch(|game| (game.round(), game.field().steps(), game.field().has_crash()));
    let last_told = Cell::new(None);
    effect(move || {
        // A pause is no new moment, and must not have the last apple eaten twice.
        let is_news = last_told.replace(Some(moment.get())) != Some(moment.get());
        // An autopilot eats faster than anyone can listen.
        if !live.play.is_own.get_untracked() && live.peek(Game::outcome).is_none() {
            return;
        }
        let (cue, text) =
            if is_news { live.peek(|game| remark(game, names)) } else { (None, None) };
        if is_guiding.get() {
            return guide(live, cue, &text.unwrap_or_default());
        }
        match text {
            // Between two players, no news is simply good or bad.
            Some(text) if !live.peek(is_versus) => {
                return live.play.feedback.report(cue, text, String::new());
            }
            Some(text) => live.play.feedback.tell(text),
            None => {}
        }
        if let Some(cue) = cue {
            live.play.app.sound(cue);
        }
    });
}

/// Says what is around the snake, after any news.
pub fn guide(live: Live<Snake>, cue: Option<Cue>, news: &str) {
    let (shown, spoken) = live.peek(|game| match game.field() {
        field if field.has_crash() || field.is_full() => ("Steer to go on.".into(), String::new()),
        field => (outlook::apples(field), outlook::ways(field)),
    });
    live.play.feedback.report(cue, format!("{news} {shown}"), spoken);
}

fn remark(game: &Snake, names: [&str; 2]) -> (Option<Cue>, Option<String>) {
    let field = game.field();
    let is_versus = is_versus(game);
    if is_versus && (field.has_crash() || field.is_full()) {
        let text = game
            .survivor()
            .map_or("A draw.".into(), |player| does(names[player], "take") + " the round.");
        (Some(if game.outcome().is_some() { Cue::Won } else { Cue::Crash }), Some(text))
    } else if field.has_crash() {
        (Some(Cue::Crash), Some(format!("Crashed at length {}.", length(game))))
    } else if game.outcome() == Some(Outcome::Won) {
        (Some(Cue::Won), Some("You did it!".into()))
    } else if let Some(apple) = field.just_eaten().first() {
        let (cue, name) =
            if apple.is_golden { (Cue::Solved, "Golden apple!") } else { (Cue::Eat, "Apple!") };
        (Some(cue), (!is_versus).then(|| format!("{name} +{}", apple.points())))
    } else if field.steps() == 0 {
        (None, is_versus.then(|| format!("Round {}.", game.round())))
    } else {
        let has_grown = matches!(game.deal().diet, Diet::Classic { .. })
            && field.bodies()[0].vacated().is_none();
        (has_grown.then_some(Cue::Grow), None)
    }
}
