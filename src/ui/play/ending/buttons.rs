//! The ways on from a game that is over.

use leptos::prelude::*;

use crate::games::Phase;
use crate::records::Route;
use crate::ui::components::{Button, ButtonKind, HomeButton, LinkButton};
use crate::ui::context::use_navigator;
use crate::ui::messages::t;
use crate::ui::play::restart::{SameDealOrModes, use_restart};
use crate::ui::play::sheet::MainButton;
use crate::ui::play::state::use_play;

/// What a list's last card leads on to in place of home, if the context has this.
#[derive(Clone)]
pub struct AfterTheLesson(pub ViewFn);

/// The usual next step.
#[component]
pub fn EndingButtons(
    /// Names a new game of the same kind.
    #[prop(default = t!("play-again"))]
    again: String,
) -> impl IntoView {
    let (play, launch, restart) = (use_play(), use_play().launch(), use_restart());
    if launch.puzzle_day().is_some() {
        view! { <MoreDailies /> }.into_any()
    } else if launch.lesson().is_some() {
        // None is the first offer, or one Enter too many would hide a result not yet sent.
        let on_same_deal = move || restart.start_over(&play.launch());
        view! {
            <SameDealOrModes label=t!("play-again") on_same_deal />
            {use_context().map_or_else(|| HomeButton().into_any(), |AfterTheLesson(way)| way.run())}
        }
        .into_any()
    } else {
        view! { <MainButton label=again on_press=move || restart.new_game() /> }.into_any()
    }
}

#[component]
pub fn OtherWaysOn() -> impl IntoView {
    let (play, launch, restart) = (use_play(), use_play().launch(), use_restart());
    let on_same_deal = move || restart.start_over(&play.launch());
    (play.phase() == Phase::Over && launch.lesson().is_none()).then(|| match launch.puzzle_day() {
        Some(_) => {
            view! { <Button label=t!("play-on") on_press=move || restart.new_game() /> }.into_any()
        }
        None => view! { <SameDealOrModes label=t!("retry") on_same_deal /> }.into_any(),
    })
}

#[component]
fn MoreDailies() -> impl IntoView {
    let navigator = use_navigator();
    let follow = Callback::new(move |()| navigator.go(Route::Daily));
    use_play().main_action.set_value(Some(follow));
    view! { <LinkButton to=Route::Daily kind=ButtonKind::Primary label=t!("more-dailies") /> }
}
