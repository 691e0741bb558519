//! The three games at a glance.

use leptos::prelude::*;
use recess::records::{Address, Mode};

use super::app::usual_setup;
use super::parts::{icon, refocus};
use super::play::mode::summary;
use crate::browser::document;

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
            <nav class="more" aria-label="More">
                {link("#/linked-list", "link", "How the snake works")}
                {link("#/settings", "settings", "Settings")}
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

fn link(address: &'static str, symbol: &str, label: &'static str) -> AnyView {
    view! { <a class="button" href=address>{icon(symbol)} {label}</a> }.into_any()
}
