//! The cards that open and pause a game, and the shape of every card.

use leptos::prelude::*;
use recess::records::Saved;

use super::bar::modes_button;
use super::{Command, Play, mode, pace};
use crate::browser::storage::store;
use crate::ui::parts::{button, refocus};
use crate::ui::reactive::{Text, action, derived, nothing};

/// A card that takes the focus. Its heading does, not its button: a player still typing when time
/// runs out must not start another game by accident.
pub(super) fn sheet(
    kind: &str,
    title: Text,
    [story, aside]: [AnyView; 2],
    buttons: Vec<AnyView>,
) -> AnyView {
    refocus();

    view! {
        <section class=format!("sheet {kind}") aria-label=title>
            <div class="card">
                <div class="story"><h2 tabindex="-1">{title}</h2> {story}</div>
                {aside}
                <div class="buttons">{buttons}</div>
            </div>
        </section>
    }
    .into_any()
}

/// Explains the mode and waits for the start. A timed game offers another pace.
pub fn ready_sheet(play: Play, title: String, keys: &'static str, is_timed: bool) -> AnyView {
    let explanation = mode::briefing(play);
    let story = view! { <p>{explanation}</p> <p class="keys-help">{pace::note(play)} {keys}</p> };
    let start = button("Start", "primary", action(move || play.run(Command::CountIn)));
    let pace = if is_timed || play.ease.is_some() { pace::opener(play) } else { nothing() };
    sheet("ready", derived(move || title.clone()), [story.into_any(), nothing()], vec![start, pace])
}

pub(super) fn pause_sheet(play: Play) -> AnyView {
    let mut buttons = vec![button("Resume", "primary", action(move || play.run(Command::Resume)))];
    if play.lesson().is_none() {
        buttons.push(again_button(play, "New game", ""));
    }
    buttons.push(same_again_or_modes(play, "Start over"));
    let story = view! { <p>"Take your time. Your game will wait."</p> };
    sheet("paused", derived(|| "Paused".into()), [story.into_any(), nothing()], buttons)
}

pub fn again_button(play: Play, label: &'static str, class: &'static str) -> AnyView {
    button(label, class, action(move || play.again()))
}

/// The same deal is offered where it is fixed, save in a daily, which is played once.
pub(super) fn same_again_or_modes(play: Play, label: &'static str) -> AnyView {
    let occasion = play.occasion.get_value();
    if !occasion.has_fixed_deal() || occasion.puzzle_day().is_some() {
        return modes_button();
    }
    let restart = action(move || {
        Saved::discard(store(), &occasion);
        play.app.go(occasion.address.clone());
    });
    button(label, "", restart)
}
