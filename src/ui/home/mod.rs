//! The games at a glance. `site/home.html` is this screen as a first visit shows it, so that it
//! works before the WebAssembly arrives; `scripts/home` writes that file.

use leptos::prelude::*;

use super::components::{Glyph, Icon, LinkButton};
use super::context::{FocusRank, focus_target, use_storage, use_today};
use super::messages::t;
use super::play::{GameEntry, last_setup, use_catalogue};
use crate::games::ModeSpec;
use crate::records::{Day, GameSetup, Launch, Route, SavedGame};

#[component]
pub fn HomeScreen() -> impl IntoView {
    document().set_title(&t!("home-title"));
    let catalogue = use_catalogue();
    let tiles = "RECESS".chars().map(|letter| view! { <span>{letter.to_string()}</span> });
    let cards = catalogue.games().map(|game| view! { <GameCard game /> });
    let today = use_today();
    use_storage().follow::<SavedGame>(move |_| today.notify());
    let dailies = catalogue.dailies().map(|(game, mode)| view! { <DailyLink game mode today /> });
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
            </header>
            <nav class="games" aria-label=t!("home-games")>
                {cards.collect_view()}
            </nav>
            <nav class="dailies" aria-label=t!("home-dailies")>
                <a class="daily-title" href=Route::Daily.to_string()>
                    <Glyph icon=Icon::Calendar />
                    {t!("daily-title")}
                </a>
                {dailies.collect_view()}
            </nav>
            <nav id="more" class="more" aria-label=t!("home-more")>
                <LinkButton to=Route::Stats icon=Icon::Trophy label=t!("home-stats") />
                <LinkButton to=Route::Lists icon=Icon::List label=t!("lists-title") />
                <LinkButton to=Route::Settings icon=Icon::Settings label=t!("settings-title") />
                <LinkButton to=Route::LinkedList icon=Icon::Link label=t!("linked-list-title") />
            </nav>
        </main>
    }
}

/// Leads to the game as it was last played.
#[component]
fn GameCard(game: &'static GameEntry) -> impl IntoView {
    let setup = last_setup(use_storage(), game);
    let summary = game.summary(&setup);
    view! {
        <a class="game-card" data-game=game.spec.id href=Route::Game(setup).to_string()>
            <div class="art" aria-hidden="true" translate="no" inner_html=game.art></div>
            <div class="about">
                <h2>{(game.name)()}</h2>
                <p>{(game.tagline)()}</p>
                <p class="way">
                    <Glyph icon=Icon::Play />
                    <span>{summary}</span>
                </p>
            </div>
        </a>
    }
}

#[component]
fn DailyLink(
    game: &'static GameEntry,
    mode: &'static ModeSpec,
    today: RwSignal<Day>,
) -> impl IntoView {
    let storage = use_storage();
    move || {
        let name = (game.name)();
        let (class, icon, label) =
            if SavedGame::is_finished(storage.store(), &Launch::daily(mode, today.get())) {
                ("daily-pill done", Icon::Tick, t!("home-daily-done", game = name))
            } else {
                ("daily-pill", Icon::Play, t!("home-daily-to-play", game = name))
            };
        let route = Route::Game(GameSetup::new(mode));
        view! {
            <a class=class data-game=game.spec.id href=route.to_string() aria-label=label>
                <Glyph icon />
                {(game.short_name)()}
            </a>
        }
    }
}
