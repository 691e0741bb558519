//! The shape of every card that lies over a game, and the buttons that several of them have.

use leptos::prelude::*;
use web_sys::Element;

use super::state::use_play;
use crate::browser::presses::{self, DOUBLE_PRESS_MS};
use crate::ui::components::{Button, ButtonKind, Lazy, OnDemand};
use crate::ui::context::{FocusRank, focus_target};

/// A card's buttons.
#[slot]
pub struct Actions {
    pub children: Children,
}

/// A card that takes the focus. Its heading does, not its button: a player still typing when time
/// runs out must not start another game by accident.
#[component]
pub fn Sheet(
    #[prop(into)] class: String,
    title: String,
    #[prop(default = FocusRank::Card)] rank: FocusRank,
    /// How many milliseconds its controls wait before they can be pressed.
    #[prop(default = DOUBLE_PRESS_MS)]
    hold: f64,
    /// What comes between the story and the buttons.
    #[prop(optional, into)]
    aside: ViewFn,
    actions: Actions,
    /// The story.
    children: Children,
) -> impl IntoView {
    let headline = use_play().headline;
    let title = Memo::new(move |_| headline.get().unwrap_or_else(|| title.clone()));
    view! {
        <section class=format!("sheet {class}") aria-label=title>
            <div class="card" use:held=hold>
                <div class="story">
                    <h2 tabindex="-1" use:focus_target=rank>
                        {title}
                    </h2>
                    {children()}
                </div>
                {aside.run()}
                <div class="buttons">{(actions.children)()}</div>
            </div>
        </section>
    }
}

/// A card that no first move needs, whose code is fetched `when` it is due.
#[component]
pub fn LaterSheet(when: Memo<bool>, view: Lazy) -> impl IntoView {
    move || {
        when.get().then(|| {
            view! {
                <div class="later">
                    <OnDemand view />
                </div>
            }
        })
    }
}

/// A directive that keeps a card from taking the presses that were meant for the game.
fn held(card: Element, millis: f64) {
    if millis > 0.0 {
        presses::hold_for(&card, millis);
    }
}

/// A card's first offer, which Enter takes too.
#[component]
pub fn MainButton(label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    use_play().main_action.set_value(Some(on_press));
    view! { <Button kind=ButtonKind::Primary label on_press /> }
}
