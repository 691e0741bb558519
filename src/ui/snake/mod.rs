//! Snake's screen.

mod canvas;
pub mod computer;
mod ghost;
mod paint;
pub mod progress;
mod result;
pub mod steering;
mod voice;

use leptos::prelude::*;
use recess::games::snake::{self, Cell, Goal, Level, Mode, Snake};
use recess::games::{Millis, Phase};
use recess::records::{self, Occasion};

use self::ghost::Ghost;
use self::steering::Helm;
use super::parts::stat;
use super::play::sheet::ready_sheet;
use super::play::{self, Live, frame};
use super::reactive::{Action, action, derived, nothing, renewed, when};
use crate::browser::{fresh_seed, page};

/// How long each number of a count-in shows.
const BEAT: Millis = 400;

/// What a computer player adds to the screen.
pub struct Fittings {
    /// The way that the snake means to go.
    pub plan: Option<StoredValue<Vec<Cell>>>,
    pub tools: AnyView,
    /// Run just before the player's own turn is made.
    pub on_steer: Action,
}

impl Fittings {
    fn none() -> Self {
        Self { plan: None, tools: nothing(), on_steer: action(|| ()) }
    }
}

pub fn screen(occasion: Occasion) -> AnyView {
    open(occasion, |_| Fittings::none())
}

fn open(mut occasion: Occasion, fit: fn(Live<Snake>) -> Fittings) -> AnyView {
    let records::Mode::Snake(mode) = occasion.setup.mode else { return ().into_any() };
    let mut level = None;
    if mode == Mode::Levels {
        level =
            Level::numbered(*occasion.setup.level.get_or_insert_with(progress::first_uncleared));
    }
    let title = level
        .as_ref()
        .zip(occasion.setup.level)
        .map_or("Ready?".into(), |(level, number)| format!("Level {number}: {}", level.name));

    let (setup, seed) = (&occasion.setup, occasion.setup.seed.unwrap_or_else(fresh_seed));
    let (size, speed) = (setup.size.unwrap_or_default(), setup.snake_speed());
    let deal = || {
        Some(match mode {
            Mode::Classic => snake::classic(setup.difficulty.unwrap_or_default(), seed),
            Mode::Arcade => snake::arcade(size, speed, seed),
            Mode::Wrap => snake::wrap(size, speed, seed),
            Mode::Versus => snake::versus(size, speed, seed),
            Mode::Watch => snake::watch(size, speed, seed),
            Mode::Levels => snake::level(level?, speed, seed),
            Mode::Daily => snake::daily(setup.date?.number()),
        })
    };
    play::open(&occasion, deal, |live, theirs| {
        table(live, Ghost::of(live, theirs.as_ref()), fit(live), title)
    })
}

/// The board as a replay shows it.
pub fn exhibit(live: Live<Snake>) -> AnyView {
    voice::commentate(live);
    view! {
        <div class="tally">{tally(live)} {live.play.feedback.view()}</div>
        <div class="yard">{canvas::board(live, None, None)}</div>
    }
    .into_any()
}

fn table(live: Live<Snake>, ghost: Option<Ghost>, fittings: Fittings, title: String) -> AnyView {
    let Fittings { plan, tools, on_steer } = fittings;
    let helm = Helm::new(live, on_steer);
    let play = live.play;
    voice::commentate(live);
    let keys = match (play.setup().has_two_players(), page::matches_media("(pointer: coarse)")) {
        (true, true) => "Green swipes on the left of the screen, and blue on the right.",
        (true, false) => "Green steers with W, A, S and D, and blue with the arrow keys.",
        (false, true) => "Swipe anywhere to steer.",
        (false, false) => "Steer with the arrow keys or W, A, S and D.",
    };
    let stage = view! {
           <div class="tally">{tally(live)} {ghost.map_or_else(nothing, Ghost::score)} {play.feedback.view()}</div>
           <div class="yard">
               {canvas::board(live, ghost, plan)}
               {count_in(live)}
               {when(play.is(Phase::Ready), move || ready_sheet(play, title.clone(), keys))}
           </div>
           {tools}
    {helm.pad()}
           {when(play.is(Phase::Over), move || result::sheet(live))}
       };
    frame(play, helm.listen(), nothing(), stage.into_any())
}

fn tally(live: Live<Snake>) -> Vec<AnyView> {
    let wins = |player: usize| live.watch(move |game| game.rounds_won()[player].to_string());
    match live.peek(|game| game.deal().goal) {
        Goal::Rounds(_) => {
            let [green, blue] = voice::names(live.play);
            vec![stat(green, "green-wins", wins(0)), stat(blue, "blue-wins", wins(1))]
        }
        Goal::Apples(target) => {
            vec![stat(
                "Apples",
                "apples",
                live.watch(move |game| format!("{} of {target}", game.field().meals())),
            )]
        }
        Goal::FillBoard => {
            vec![stat("Length", "length", live.watch(|game| length(game).to_string()))]
        }
    }
}

fn is_versus(game: &Snake) -> bool {
    game.deal().starts.len() > 1
}

fn length(game: &Snake) -> usize {
    game.field().bodies()[0].segments().len()
}

fn count_in(live: Live<Snake>) -> AnyView {
    let beats = derived(move || {
        let session = live.session.read();
        let left = session.count_in().max(session.game().count_in());
        if session.phase() == Phase::Playing { left.div_ceil(BEAT) } else { 0 }
    });
    renewed(move || {
        let beats = beats.get();
        let number = if beats > 0 { beats.to_string() } else { String::new() };
        view! { <b class="count-in" aria-hidden="true" data-testid="count-in">{number}</b> }
            .into_any()
    })
}
