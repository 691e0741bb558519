//! The games at a glance. `site/home.html` is this screen as a first visit shows it, so that it
//! works before the WebAssembly arrives; `scripts/home` writes that file.

mod today;

use leptos::prelude::*;

use self::today::Today;
use super::components::{Glyph, Icon, LinkButton, Unasked, lazy};
use super::context::{FocusRank, focus_target, use_changes, use_settings, use_storage};
use super::messages::{facts, t};
use super::play::{GameEntry, game_in_progress, last_setup, needs_language, use_catalogue};
use super::pupils::WhoIsPlaying;
use super::spell::DueWords;
use crate::browser::fetch;
use crate::records::class::Class;
use crate::records::{Card, GameSetup, Launch, Route, SavedGame, Stored};

#[component]
pub fn HomeScreen() -> impl IntoView {
    document().set_title(&t!("home-title"));
    let catalogue = use_catalogue();
    let tiles = "RECESS".chars().map(|letter| view! { <span>{letter.to_string()}</span> });
    let cards = catalogue
        .games()
        .filter(|game| !game.spec.takes_typed_words)
        .map(|game| view! { <GameCard game /> });
    let has_missed_words = !use_storage().store().ids_after(Card::KEY).is_empty();
    let has_a_class = !use_storage().store().ids_after(Class::KEY).is_empty();
    view! {
        <main class="home" data-screen="home">
            <header>
                <h1
                    class="logo"
                    tabindex="-1"
                    aria-label=t!("page-name")
                    translate="no"
                    use:focus_target=FocusRank::Title
                >
                    {tiles.collect_view()}
                </h1>
                <p class="tagline">{t!("home-tagline")}</p>
                {has_a_class.then(|| view! { <Unasked view=lazy!(extras_lesson, <WhoIsPlaying />) /> })}
            </header>
            <nav class="games" aria-label=t!("home-games")>
                {cards.collect_view()}
            </nav>
            <Today />
            {has_missed_words.then(|| view! { <Unasked view=lazy!(extras, <DueWords />) /> })}
            <nav id="more" class="more" aria-label=t!("home-more")>
                <LinkButton to=Route::Spelling(String::new()) icon=Icon::Ladder label=t!("spell") />
                <a class="button door" href=Route::Lists.to_string()>
                    <Glyph icon=Icon::List />
                    {t!("home-teachers")}
                    " "
                    <small>{t!("home-teachers-line")}</small>
                </a>
                <LinkButton to=Route::Badges icon=Icon::Medal label=t!("badges-title") />
                <LinkButton to=Route::Stats icon=Icon::Trophy label=t!("home-stats") />
                <LinkButton to=Route::Settings icon=Icon::Settings label=t!("settings-title") />
            </nav>
        </main>
    }
}

/// Leads to the game that is under way, or else to the game as it was last played.
#[component]
fn GameCard(game: &'static GameEntry) -> impl IntoView {
    let (storage, changes, id) = (use_storage(), use_changes::<SavedGame>(), game.spec.id);
    let language = use_settings().words_language();
    fetch_ahead(game, last_setup(storage, game).or_in_language(language));
    let begun = move || changes.with(|_| game_in_progress(storage, game));
    let address = Memo::new(move |_| {
        let begun = begun().map(|setup| setup.pinned_against(language));
        Route::Game(begun.unwrap_or_else(|| last_setup(storage, game))).to_string()
    });
    let label = Memo::new(move |_| match begun() {
        Some(_) => t!("home-continue"),
        None => game.summary(&last_setup(storage, game)),
    });
    view! {
        <div class="game-slot" data-game=id>
            <a class="game-card" data-game=id data-by-touch=game.by_touch href=address>
                <div class="art" aria-hidden="true">
                    <svg>
                        <use href=game.art />
                    </svg>
                </div>
                <div class="about">
                    <h2>{(game.name)()}</h2>
                    <p>{(game.tagline)()}</p>
                    <p class="way">
                        <Glyph icon=Icon::Play />
                        <span>{label}</span>
                    </p>
                </div>
            </a>
            <a
                class="button to-modes"
                href=Route::Modes(id.into()).to_string()
                aria-label=facts([t!("modes"), (game.name)()])
            >
                <Glyph icon=Icon::Modes />
                {t!("modes")}
            </a>
        </div>
    }
}

/// While the player is choosing, so that a tap finds the game already here.
fn fetch_ahead(game: &GameEntry, setup: GameSetup) {
    let (mode, launch) = (game.mode(setup.mode), Launch::from(setup));
    mode.screen.prefetch();
    if let Some(pack) = (mode.answers)(&launch).filter(|_| !needs_language(&launch)) {
        fetch::ahead(&pack);
    }
}
