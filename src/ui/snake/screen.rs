//! Deals a plain game of Snake, or replays any.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::canvas::BoardCanvas;
use super::game::{SnakeGame, Tally};
use super::ghost::Ghost;
use super::scene::Scene;
use super::twists::{TWISTED_REPLAY, TWISTED_SCREEN, is_twisted};
use crate::games::options::DIFFICULTY;
use crate::games::snake::modes::{self, SIZE, SPEED};
use crate::games::snake::{self, BoardSize, Deal, Snake};
use crate::records::GameSetup;
use crate::ui::components::{FeedbackLine, OnDemand};
use crate::ui::play::{Dealer, OpenGame, Replay, game_page, seed, use_game, use_launch};

#[component]
pub fn SnakeScreen() -> impl IntoView {
    if is_twisted(&use_launch().setup) {
        return view! { <OnDemand view=TWISTED_SCREEN page=game_page() /> }.into_any();
    }
    view! {
        <OpenGame dealer=dealer() on_challenge=Ghost::provide>
            <SnakeGame game={use_game::<Snake>()} />
        </OpenGame>
    }
    .into_any()
}

#[component]
pub fn SnakeReplay() -> impl IntoView {
    if is_twisted(&use_launch().setup) {
        return view! { <OnDemand view=TWISTED_REPLAY page=game_page() /> }.into_any();
    }
    lone_replay::<Snake>().into_any()
}

pub fn lone_replay<G: Scene>() -> impl IntoView {
    // Snake's news comes from its steps, not from its moves.
    let narrator = || {
        use_announcer().commentate(G::remark, false);
        Callback::new(drop)
    };
    view! {
        <Replay<G> narrator>
            <div class="tally">
                <Tally game={use_game::<G>()} />
                <FeedbackLine />
            </div>
            <div class="yard">
                <BoardCanvas game={use_game::<G>()} />
            </div>
        </Replay<G>>
    }
}

pub fn dealer() -> Dealer<Snake> {
    let launch = use_launch();
    Dealer::new(move || deal(&launch.setup))
}

pub fn deal(setup: &GameSetup) -> Option<Deal> {
    let (size, speed, seed) = (setup.choice::<BoardSize>(&SIZE), setup.choice(&SPEED), seed(setup));
    Some(match setup.mode {
        mode if *mode == modes::ARCADE => size.arcade(speed, seed),
        mode if *mode == modes::WRAP => size.wrap(speed, seed),
        mode if *mode == modes::VERSUS => size.versus(speed, seed),
        mode if *mode == modes::WATCH => size.watch(speed, seed),
        mode if *mode == modes::DAILY => snake::daily(setup.date?.number()),
        _ => snake::classic(setup.choice(&DIFFICULTY), seed),
    })
}
