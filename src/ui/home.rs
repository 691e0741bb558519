//! The three games at a glance. Its markup is in `index.html`, so that it shows and works before
//! the WebAssembly arrives; this adds what only the app knows.

use leptos::prelude::*;
use recess::records::{Address, Mode, Occasion, Saved};

use super::app::app;
use super::dates::today;
use super::parts::refocus;
use super::play::mode::summary;
use super::reactive::effect;
use super::usual::usual_setup;
use crate::browser::storage::store;
use crate::browser::{document, page};

pub fn screen() -> AnyView {
    document().set_title("Recess: Hangman, Snake and Word Scramble");
    refocus();
    let today = today();
    effect(move || {
        for daily in Mode::DAILIES {
            offer_usual(daily.classic());
            show_daily(daily, Saved::is_finished(store(), &Occasion::daily(daily, today.get())));
        }
    });
    view! { <main class="home" data-screen="home" inner_html=app().home.clone()></main> }.into_any()
}

fn offer_usual(game: Mode) -> Option<()> {
    let (card, setup) = (format!(".game-card[data-game={}]", game.game_id()), usual_setup(game));
    page::find(&format!("{card} .way span:last-child"))?.set_text_content(Some(&summary(&setup)));
    page::find(&card)?.set_attribute("href", &Address::Game(setup).to_string()).ok()
}

fn show_daily(game: Mode, is_done: bool) -> Option<()> {
    let (class, symbol, state) = if is_done {
        ("daily-pill done", "#icon-tick", "done")
    } else {
        ("daily-pill", "#icon-play", "to play")
    };
    let selector = format!(".daily-pill[data-game={}]", game.game_id());
    page::find(&format!("{selector} use"))?.set_attribute("href", symbol).ok()?;
    let pill = page::find(&selector)?;
    pill.set_attribute("aria-label", &format!("Daily {}: {state}", game.game_label())).ok()?;
    pill.set_attribute("class", class).ok()
}
