//! Deals a game of Snake, or replays one.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::canvas::BoardCanvas;
use super::game::{SnakeGame, Tally};
use super::ghost::Ghost;
use super::levels::{first_uncleared, level_of};
use crate::games::options::DIFFICULTY;
use crate::games::snake::modes::{self, LEVEL, SIZE, SPEED};
use crate::games::snake::{self, BoardSize, Deal, Level, Snake};
use crate::records::{GameSetup, Launch, Route};
use crate::ui::components::FeedbackLine;
use crate::ui::context::use_storage;
use crate::ui::play::{
    Dealer, OpenGame, Replay, ended_here, provide_launch, seed, use_extras, use_launch,
};

#[component]
pub fn SnakeScreen() -> impl IntoView {
    view! {
        <OpenSnake>
            <SnakeGame />
        </OpenSnake>
    }
}

/// Opens a game in any mode, with its [`Ghost`] if it is a race.
#[component]
pub fn OpenSnake(children: Children) -> impl IntoView {
    let mut launch = Launch::clone(&use_launch());
    if launch.setup.mode.takes(&LEVEL) && level_of(&launch.setup).is_none() {
        // Back leads to the level that was played here, though it has been cleared since.
        let played =
            ended_here(&launch).and_then(|result| Route::parameter(&result.board, LEVEL.name));
        let level =
            played.unwrap_or_else(|| first_uncleared(use_storage()).unwrap_or(1).to_string());
        launch.setup = launch.setup.with(&LEVEL, &level);
    }
    let setup = launch.setup.clone();
    provide_launch(launch, use_extras());
    let dealer = Dealer::<Snake>::new(move || deal(&setup));
    view! { <OpenGame dealer on_challenge=Ghost::provide children /> }
}

#[component]
pub fn SnakeReplay() -> impl IntoView {
    // Snake's news comes from its steps, not from its moves.
    let narrator = || {
        use_announcer().commentate(false);
        Callback::new(drop)
    };
    view! {
        <Replay<Snake> narrator>
            <div class="tally">
                <Tally />
                <FeedbackLine />
            </div>
            <div class="yard">
                <BoardCanvas />
            </div>
        </Replay<Snake>>
    }
}

fn deal(setup: &GameSetup) -> Option<Deal> {
    let (size, speed, seed) = (setup.choice::<BoardSize>(&SIZE), setup.choice(&SPEED), seed(setup));
    Some(match setup.mode {
        mode if *mode == modes::ARCADE => size.arcade(speed, seed),
        mode if *mode == modes::WRAP => size.wrap(speed, seed),
        mode if *mode == modes::VERSUS => size.versus(speed, seed),
        mode if *mode == modes::WATCH => size.watch(speed, seed),
        mode if *mode == modes::LEVELS => {
            snake::level(Level::numbered(level_of(setup)?)?, speed, seed)
        }
        mode if *mode == modes::DAILY => snake::daily(setup.date?.number()),
        _ => snake::classic(setup.choice(&DIFFICULTY), seed),
    })
}
