//! The cards that open, pause and end a game.

use leptos::prelude::*;
use recess::records::Address;

use super::{Command, Play, mode};
use crate::ui::parts::{button, refocus};
use crate::ui::reactive::{action, nothing};

/// A card that takes the focus. Its heading does, not its button: a player still typing when time
/// runs out must not start another game by accident.
pub fn sheet(kind: &'static str, title: String, body: AnyView, buttons: Vec<AnyView>) -> AnyView {
    refocus();
    let confetti = if kind.contains("won") {
        let pieces = "<i></i>".repeat(30);
        view! { <div class="confetti" aria-hidden="true" inner_html=pieces></div> }.into_any()
    } else {
        nothing()
    };
    let label = title.clone();
    view! {
        <section class=format!("sheet {kind}") aria-label=label>
            {confetti}
            <div class="card">
                <h2 tabindex="-1">{title}</h2>
                {body}
                <div class="buttons">{buttons}</div>
            </div>
        </section>
    }
    .into_any()
}

/// Explains the mode and waits for the start.
pub fn ready_sheet(play: Play, title: String, keys: &'static str) -> AnyView {
    let explanation = mode::explanation(play.setup.read_value().mode);
    let body = view! { <p>{explanation}</p> <p class="keys-help">{keys}</p> };
    let start = button("Start", "primary", action(move || play.run(Command::CountIn)));
    sheet("ready", title, body.into_any(), vec![start])
}

pub fn again_button(play: Play, label: &'static str, class: &'static str) -> AnyView {
    button(label, class, action(move || play.again()))
}

/// The buttons at the end of a game: a new one, and the same again if the address fixed the deal.
pub fn closing_buttons(play: Play, label: &'static str) -> Vec<AnyView> {
    let setup = play.setup.get_value();
    let mut buttons = vec![again_button(play, label, "primary")];
    if setup != setup.afresh() {
        buttons.push(button(
            "Same again",
            "",
            action(move || play.app.go(Address::Game(setup.clone()))),
        ));
    }
    buttons
}
