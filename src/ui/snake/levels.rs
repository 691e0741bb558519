//! A built-in level being played, and the stars earned in each.

use leptos::prelude::*;

use super::game::SnakeGame;
use super::ghost::Ghost;
use super::scene::Scene;
use super::twists::{TWISTED_SCREEN, is_twisted};
use crate::games::snake::modes::{LEVEL, SPEED};
use crate::games::snake::{self, Level, Snake};
use crate::records::{GameSetup, Launch, Route, Stars};
use crate::ui::components::OnDemand;
use crate::ui::context::{Storage, use_storage};
use crate::ui::messages::t;
use crate::ui::play::{
    Dealer, LiveGame, OpenGame, ended_here, game_page, provide_launch, seed, use_extras, use_game,
    use_launch,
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
            <SnakeGame game={with_stars_kept::<Snake>()} title=level_title(level) />
        </OpenGame>
    }
    .into_any()
}

/// The level that a setup asks for, if its mode has levels.
pub fn level_of(setup: &GameSetup) -> Option<usize> {
    setup.option(&LEVEL).filter(|_| setup.mode.takes(&LEVEL))?.parse().ok()
}

/// A maze that came in a link need not be ours, and so earns no stars.
pub fn own_level(launch: &Launch) -> Option<usize> {
    level_of(&launch.setup).filter(|_| launch.is_dealt())
}

pub fn level_name(level: usize) -> String {
    t!("snake-level-name", level = level)
}

pub fn level_title(level: usize) -> String {
    t!("snake-level-title", level = level, name = level_name(level))
}

/// The game in play, whose stars are kept once it has earned more than its level has.
pub fn with_stars_kept<G: Scene>() -> LiveGame<G> {
    let (game, storage) = (use_game::<G>(), use_storage());
    let (level, stars) = (own_level(&game.play.launch()), game.select(|game| game.snake().stars()));
    Effect::new(move || {
        if let Some((level, stars)) = level.zip(stars.get())
            && stars > best_stars(storage, level)
        {
            storage.save(&level.to_string(), &Stars(stars));
        }
    });
    game
}

pub fn best_stars(storage: Storage, level: usize) -> u8 {
    storage.store().get(&level.to_string()).map_or(0, |Stars(stars)| stars)
}

pub fn first_uncleared(storage: Storage) -> Option<usize> {
    (1..=Level::COUNT).find(|&level| best_stars(storage, level) == 0)
}

/// As in "12 of 72 stars".
pub fn star_count(storage: Storage) -> String {
    let stars: usize =
        (1..=Level::COUNT).map(|level| usize::from(best_stars(storage, level))).sum();
    t!("snake-star-count", stars = stars, most = Level::COUNT * usize::from(Stars::MOST))
}

/// A filled star for each one earned, and then empty ones.
pub fn star_marks(earned: u8) -> impl Iterator<Item = &'static str> {
    (0..Stars::MOST).map(move |star| if star < earned { "★" } else { "☆" })
}

/// The snake, home with its cup.
#[component]
pub fn FinaleArt() -> impl IntoView {
    view! {
        <div
            class="finale"
            aria-hidden="true"
            inner_html=include_str!("../../../art/finale.svg")
        ></div>
    }
}
