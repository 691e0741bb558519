//! The three games at a glance.

use leptos::prelude::*;
use recess::records::{Address, Mode, Occasion, Saved, Setup};

use super::app::usual_setup;
use super::dates::today;
use super::parts::{icon, link, refocus};
use super::play::mode::summary;
use super::reactive::dynamic;
use crate::browser::document;
use crate::browser::storage::store;

pub fn screen() -> AnyView {
    document().set_title("Recess: Hangman, Snake and Word Scramble");
    refocus();
    view! {
        <main class="home" data-screen="home">
            <header>
                <h1 class="logo" tabindex="-1" aria-label="Recess" translate="no">
                    <span>"R"</span><span>"E"</span><span>"C"</span>
                    <span>"E"</span><span>"S"</span><span>"S"</span>
                </h1>
                <p class="tagline">"Three quick games. No ads, no accounts."</p>
            </header>
            <nav class="games" aria-label="Games">{Vec::from(Mode::CLASSICS.map(game_card))}</nav>
            {dailies()}
            <nav class="more" aria-label="More">
                {link(&Address::Stats, "", "trophy", "Stats")}
                {link(&Address::Lists, "", "list", "Word lists")}
                {link(&Address::Settings, "", "settings", "Settings")}
                {link(&Address::LinkedList, "", "link", "How the snake works")}
            </nav>
        </main>
    }
    .into_any()
}

fn game_card(game: Mode) -> AnyView {
    let (art, pitch) = match game {
        Mode::Hangman(_) => {
            (include_str!("../../art/hangman.svg"), "Guess the word, letter by letter.")
        }
        Mode::Snake(_) => (include_str!("../../art/snake.svg"), "Eat, grow, and mind your tail."),
        Mode::Scramble(_) => {
            (include_str!("../../art/scramble.svg"), "Put the tiles back in order.")
        }
    };
    let setup = usual_setup(game);
    let way = summary(&setup);
    view! {
        <a class="game-card" data-game=game.game_id() href=Address::Game(setup).to_string()>
            <div class="art" aria-hidden="true" translate="no" inner_html=art></div>
            <div class="about">
                <h2>{game.game_label()}</h2>
                <p>{pitch}</p>
                <p class="way">{icon("play")} {way}</p>
            </div>
        </a>
    }
    .into_any()
}

/// Which of today's puzzles are done.
fn dailies() -> AnyView {
    let today = today();
    let pill = move |mode: Mode| {
        let is_done = Saved::is_finished(store(), &Occasion::daily(mode, today.get()));
        let name = mode.game_label().trim_start_matches("Word ");
        view! {
            <a
                class=if is_done { "daily-pill done" } else { "daily-pill" }
                data-game=mode.game_id()
                href=Address::Game(Setup::new(mode)).to_string()
                aria-label=format!("Daily {name}: {}", if is_done { "done" } else { "to play" })
            >
                {icon(if is_done { "tick" } else { "play" })}
                {name}
            </a>
        }
        .into_any()
    };
    view! {
        <nav class="dailies" aria-label="Today’s puzzles">
            <a class="daily-title" href="#/daily">{icon("calendar")} "Daily puzzles"</a>
            {dynamic(move || Vec::from(Mode::DAILIES.map(pill)).into_any())}
        </nav>
    }
    .into_any()
}
