//! The card of a pause, from which a game can be given up.

use leptos::prelude::*;

use super::restart::{SameDealOrModes, use_restart};
use super::sheet::{Actions, Sheet};
use super::state::{Command, use_play};
use crate::ui::components::{Button, ButtonKind, use_feedback};
use crate::ui::context::FocusRank;
use crate::ui::messages::t;

#[component]
pub fn PauseSheet() -> impl IntoView {
    let (play, restart) = (use_play(), use_restart());
    let (note, label) = match (play.headline.get_untracked(), play.is_watched.get_untracked()) {
        // The next team is about to start its clock, and the last word's news lies covered.
        (Some(_), _) => (use_feedback().text(), t!("start")),
        (None, true) => (t!("paused-unsaved"), t!("resume")),
        (None, false) => (t!("paused-note"), t!("resume")),
    };
    let new_game = move || {
        view! { <Button label=t!("new-game") on_press=move || restart.give_up_for_new_game() /> }
    };
    let start_over = move || restart.give_up_for(&play.launch());
    view! {
        <Sheet class="paused" title=t!("paused") rank=FocusRank::Pause>
            <p>{note}</p>
            <Actions slot>
                <Button kind=ButtonKind::Primary label on_press=move || play.run(Command::Resume) />
                {play.launch().lesson().is_none().then(new_game)}
                <SameDealOrModes label=t!("start-over") on_same_deal=start_over />
            </Actions>
        </Sheet>
    }
}
