//! Opens a level: the one asked for, or else the first that is not cleared.

use leptos::prelude::*;

use super::deal::is_twisted;
use super::ending::PLAIN_ENDING;
use super::game::SnakeGame;
use super::ghost::Ghost;
use super::levels::{first_uncleared, level_of, level_title, with_stars_kept};
use super::twists::TWISTED_SCREEN;
use crate::games::snake::modes::{LEVEL, SPEED};
use crate::games::snake::{self, Level, Snake};
use crate::records::{Launch, Route};
use crate::ui::components::OnDemand;
use crate::ui::context::use_storage;
use crate::ui::play::{
    Dealer, OpenGame, ended_here, game_page, provide_launch, seed, use_extras, use_launch,
};

#[component]
pub fn LevelScreen() -> impl IntoView {
    let mut launch = Launch::clone(&use_launch());
    if launch.is_dealt() && level_of(&launch.setup).is_none() {
        // Back leads to the level that was played here, though it has been cleared since.
        let played =
            ended_here(&launch).and_then(|result| Route::parameter(&result.board, LEVEL.name));
        let level =
            played.unwrap_or_else(|| first_uncleared(use_storage()).unwrap_or(1).to_string());
        launch.setup = launch.setup.with(&LEVEL, &level);
    }
    let setup = launch.setup.clone();
    provide_launch(launch, use_extras());
    let Some(level) = level_of(&setup).filter(|_| !is_twisted(&setup)) else {
        return view! { <OnDemand view=TWISTED_SCREEN page=game_page() /> }.into_any();
    };
    let dealer = Dealer::<Snake>::new(move || {
        Some(snake::level(Level::numbered(level)?, setup.choice(&SPEED), seed(&setup)))
    });
    view! {
        <OpenGame dealer on_challenge=Ghost::provide>
            <SnakeGame game={with_stars_kept::<Snake>()} ending=PLAIN_ENDING title=level_title(level) />
        </OpenGame>
    }
    .into_any()
}
