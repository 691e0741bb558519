//! A game's modes, as tiles with a picture and a line.

use leptos::prelude::*;

use super::catalogue::DETAILS;
use super::components::{Icon, LinkButton, NotFound, Page};
use super::context::use_storage;
use super::messages::{errors, t};
use super::play::{GameEntry, ModeTile, setup_in_mode};
use crate::records::RouteError;

#[component]
pub fn ChooserScreen(game_id: String) -> impl IntoView {
    let Some(details) =
        DETAILS.iter().find(|it| it.game.spec.id == game_id && !it.tiles.is_empty())
    else {
        return view! { <NotFound message=errors::route(&RouteError::UnknownPage(format!("modes/{game_id}"))) /> }.into_any();
    };
    let game = details.game;
    let tiles = details.tiles.iter().map(|tile| view! { <Tile game tile /> });
    let further_reading = (details.further_reading)().map(|(to, label)| {
        view! {
            <div class="buttons">
                <LinkButton to label icon=Icon::Link />
            </div>
        }
    });
    view! {
        <Page screen="modes" title=t!("modes-of", game = (game.name)()) attr:data-game=game.spec.id>
            <ul class="mode-tiles">{tiles.collect_view()}</ul>
            {further_reading}
        </Page>
    }
    .into_any()
}

#[component]
fn Tile(game: &'static GameEntry, tile: &'static ModeTile) -> impl IntoView {
    let route = (tile.route)(setup_in_mode(use_storage(), game, tile.mode));
    let hook = if tile.page.is_some() { "page-tile" } else { "mode-tile" };
    view! {
        <li>
            <a class="game-card mode-tile" href=route.to_string() data-testid=hook>
                <div class="mode-art" aria-hidden="true" translate="no" inner_html=tile.art></div>
                <h2>{tile.page.unwrap_or(game.mode(tile.mode).name)()}</h2>
                <p>{(tile.line)()}</p>
            </a>
        </li>
    }
}
