//! The levels as a trail of thumbnails. None is locked.

use leptos::prelude::*;

use super::entry::GAME;
use super::levels::{
    FinaleArt, best_stars, first_uncleared, level_name, level_title, star_count, star_marks,
};
use super::map::Thumbnail;
use crate::games::snake::Level;
use crate::games::snake::modes::{LEVEL, LEVELS};
use crate::records::{Route, Stars};
use crate::ui::components::{LinkButton, Page};
use crate::ui::context::{use_changes, use_storage};
use crate::ui::messages::{facts, number, t};
use crate::ui::play::setup_in_mode;

#[component]
pub fn LevelsScreen() -> impl IntoView {
    let (storage, changes) = (use_storage(), use_changes::<Stars>());
    let map = move || {
        changes.track();
        let next = first_uncleared(storage);
        let tiles = Level::all().flatten().zip(1..).map(|(maze, level)| {
            view! { <LevelTile maze level is_next={next == Some(level)} /> }
        });
        view! {
            <p class="star-count">{star_count(storage)}</p>
            <ol class="level-map">{tiles.collect_view()}</ol>
            <div class="journeys-end" class:reached=next.is_none()>
                <FinaleArt />
                {next.is_none().then(|| view! { <p class="news">{t!("snake-all-cleared")}</p> })}
            </div>
        }
    };
    view! {
        <Page screen="levels" title=t!("snake-levels-title")>
            {map}
            <div class="buttons">
                <LinkButton to=Route::Editor label=t!("maker-invitation") />
            </div>
        </Page>
    }
}

#[component]
fn LevelTile(maze: Level, level: usize, is_next: bool) -> impl IntoView {
    let storage = use_storage();
    let (stars, name) = (best_stars(storage, level), level_name(level));
    let setup = setup_in_mode(storage, &GAME, &LEVELS).with(&LEVEL, &level.to_string());
    let label = facts([level_title(level), t!("snake-stars", stars = stars)]);
    view! {
        <li class:cleared={stars > 0}>
            <a
                class="level-tile"
                href=Route::Game(setup).to_string()
                aria-label=label
                aria-current=is_next.then_some("step")
                data-testid="level-tile"
            >
                <b>{number(level)}</b>
                " "
                <Thumbnail sketch=maze.sketch() />
                <span>{name}</span>
                <span class="level-stars" aria-hidden="true">
                    {star_marks(stars).collect::<String>()}
                </span>
            </a>
        </li>
    }
}
