//! The cards that open, pause and end a game.

use leptos::prelude::*;
use recess::records::{Address, Saved};

use super::{Command, Play, mode};
use crate::browser::storage::store;
use crate::ui::on_demand::{self, Part};
use crate::ui::parts::{button, home_button, link, refocus};
use crate::ui::reactive::{action, derived, nothing, when};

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
    let explanation = mode::briefing(&play.occasion.read_value());
    let body = view! { <p>{explanation}</p> <p class="keys-help">{keys}</p> };
    let start = button("Start", "primary", action(move || play.run(Command::CountIn)));
    sheet("ready", title, body.into_any(), vec![start])
}

pub fn again_button(play: Play, label: &'static str, class: &'static str) -> AnyView {
    button(label, class, action(move || play.again()))
}

/// Offered where the deal is fixed, save in a daily, which is played once.
pub fn same_again_button(play: Play, label: &'static str) -> AnyView {
    let occasion = play.occasion.get_value();
    if !occasion.has_fixed_deal() || occasion.puzzle_day().is_some() {
        return nothing();
    }
    let restart = action(move || {
        Saved::discard(store(), &occasion);
        play.app.go(occasion.address.clone());
    });
    button(label, "", restart)
}

/// The buttons at the end of a game.
pub fn closing_buttons(play: Play, label: &'static str) -> Vec<AnyView> {
    if play.occasion.read_value().puzzle_day().is_some() {
        return vec![
            link(&Address::Daily, "primary", "", "More dailies"),
            again_button(play, "Play on", ""),
        ];
    }
    if play.lesson().is_some() {
        // No button is the first offer, or one Enter too many would wipe out a result not yet sent.
        return vec![same_again_button(play, "Play again"), home_button()];
    }
    vec![again_button(play, label, "primary"), same_again_button(play, "Same again")]
}

pub(super) fn closing_part(play: Play) -> Part<Play> {
    if play.lesson().is_some() { on_demand::hand_in() } else { on_demand::aftermath() }
}

/// Where the game ranked and the ways to share it, once it is over.
pub fn aftermath(play: Play) -> AnyView {
    when(derived(move || play.ending.read().is_some()), move || {
        let content = closing_part(play).gate_part(move |build| build(play));
        view! { <div class="aftermath">{content}</div> }.into_any()
    })
}
