//! Opens a game of Snake or its replay, by the plain rules or else by way of the twisted ones.

use leptos::prelude::*;

use super::deal::{dealer, is_twisted};
use super::ending::PLAIN_ENDING;
use super::game::SnakeGame;
use super::ghost::Ghost;
use super::replay::lone_replay;
use super::twists::{TWISTED_REPLAY, TWISTED_SCREEN};
use crate::games::snake::Snake;
use crate::ui::components::OnDemand;
use crate::ui::play::{OpenGame, game_page, use_game, use_launch};

#[component]
pub fn SnakeScreen() -> impl IntoView {
    if is_twisted(&use_launch().setup) {
        return view! { <OnDemand view=TWISTED_SCREEN page=game_page() /> }.into_any();
    }
    view! {
        <OpenGame dealer=dealer() on_challenge=Ghost::provide>
            <SnakeGame game={use_game::<Snake>()} ending=PLAIN_ENDING />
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
