//! Reverse Hangman: the player thinks of a word, and the app guesses.

mod ending;
mod guesser;
mod marking;

use leptos::prelude::*;
use recess::games::reverse::{Deal, Event, Move, Reverse};
use recess::games::{Game, Outcome, Phase};
use recess::records::Occasion;
use recess::words::Answers;

use self::marking::Marking;
use super::picture::picture;
use crate::browser::sound::Cue;
use crate::ui::app::app;
use crate::ui::parts::{counted, refocus, stat};
use crate::ui::play::{self, Live, frame, mode};
use crate::ui::reactive::{derived, dynamic, nothing};
use crate::ui::word_data::with_answers;

pub fn screen(occasion: Occasion) -> AnyView {
    with_answers(occasion, |occasion, answers| {
        let allowance = app().settings.get_untracked().allowance;
        play::open(occasion, || Some(Deal { allowance }), |live, _| table(live, answers))
    })
}

/// The scene as a replay shows it.
pub fn exhibit(live: Live<Reverse>) -> AnyView {
    scene(live, Marking::new(live), nothing())
}

fn table(live: Live<Reverse>, answers: &'static Answers) -> AnyView {
    let marking = Marking::new(live);
    live.play.feedback.tell(mode::explanation(live.play.setup().mode).into());
    let musing = guesser::start(live, answers);
    let (has_length, is_over) =
        (derived(move || !marking.needs_length()), live.play.is(Phase::Over));
    let controls = dynamic(move || {
        let (has_length, is_over) = (has_length.get(), is_over.get());
        refocus();
        untrack(|| match (has_length, is_over) {
            (_, true) => ending::sheet(live),
            (true, false) => marking.buttons(),
            (false, false) => marking.lengths(),
        })
    });
    let stage =
        view! { {scene(live, marking, musing)} <div class="controls reverse">{controls}</div> };
    frame(live.play, Callback::new(move |press| marking.on_key(press)), nothing(), stage.into_any())
}

fn scene(live: Live<Reverse>, marking: Marking, musing: AnyView) -> AnyView {
    let progress = live.watch(|game| {
        (game.bad_guesses(), game.deal().allowance.get(), game.outcome() == Some(Outcome::Lost))
    });
    let asked =
        live.watch(|game| game.replies().iter().map(|reply| reply.letter.as_char()).collect());
    view! {
        <div class="scene">
            {picture(live.play, progress)}
            <div class="side">
                {stat("My misses", "bad-guesses", live.watch(|game| game.bad_guesses().to_string()))}
                {stat("Left", "guesses-left", live.watch(|game| game.guesses_left().to_string()))}
            </div>
        </div>
        <div class="puzzle">
            {musing}
            {marking.places()}
            {live.play.feedback.view()}
            {stat("Guessed:", "previous-guesses", asked)}
        </div>
    }
    .into_any()
}

fn make(live: Live<Reverse>, played: Move) {
    match live.make(played) {
        Some(Ok(event)) => narrate(live, event),
        Some(Err(refusal)) => live.play.feedback.tell(refusal.to_string()),
        None => {}
    }
}

pub fn narrate(live: Live<Reverse>, event: Event) {
    let (cue, text) = match event {
        Event::Length(length) => (Some(Cue::Tick), format!("{length} letters. Let me think…")),
        Event::Asked(letter) => {
            (None, format!("Is there any {letter}? Mark each place where it goes."))
        }
        Event::Undone(letter) => (Some(Cue::Tick), format!("Undone. Is there any {letter}?")),
        Event::Hit(letter, times) => {
            (Some(Cue::Tick), format!("{letter} goes in {}.", counted(times, "place")))
        }
        Event::Miss(letter) => (Some(Cue::Right), format!("No {letter}: points to you.")),
    };
    let ending = live
        .peek(Game::outcome)
        .map(|outcome| if outcome == Outcome::Won { Cue::Won } else { Cue::Tick });
    live.play.feedback.report(ending.or(cue), text, String::new());
}
