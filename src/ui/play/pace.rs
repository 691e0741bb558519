//! A longer clock or none, or a game move by move, offered before a timed game starts.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::entry::{Pace, use_catalogue};
use super::launch::use_launch;
use super::state::use_play;
use crate::ui::components::{
    Button, CloseButton, Dialog, DialogTitle, OnDemand, Setting, SettingMenu, lazy,
};
use crate::ui::context::{use_navigator, use_settings};
use crate::ui::messages::t;

#[component]
pub fn PaceButton() -> impl IntoView {
    let label = match (use_play().ease, use_pace()) {
        (Some(_), _) => t!("pace-change"),
        (None, Pace::LongerClocks) => t!("pace-more-time"),
        (None, Pace::MoveByMove) => t!("pace-move-by-move"),
    };
    let is_open = RwSignal::new(false);
    view! {
        <Button label on_press=move || is_open.set(true) />
        <Dialog id="pace" label=t!("your-pace") is_open>
            <OnDemand view=lazy!(extras, <PaceForm />) />
        </Dialog>
    }
}

#[component]
fn PaceForm() -> impl IntoView {
    let (launch, settings, navigator) = (use_launch(), use_settings(), use_navigator());
    let setting = match use_pace() {
        Pace::LongerClocks => Setting::LongerClocks,
        Pace::MoveByMove => Setting::MoveByMove,
    };
    let picked = StoredValue::new(None::<(&str, String)>);
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some((name, id)) = picked.get_value() {
            settings.choose(name, &id);
        }
        // A game that has not started is not saved, so it opens again at the new pace.
        navigator.go(launch.route.clone());
    };
    view! {
        <form on:submit=save>
            <DialogTitle title=t!("your-pace") />
            <div class="menus">
                <SettingMenu setting on_pick=move |name, id| picked.set_value(Some((name, id))) />
            </div>
            <div class="buttons">
                <button class="button primary">{t!("save")}</button>
                <CloseButton label=t!("cancel") />
            </div>
        </form>
    }
}

fn use_pace() -> Pace {
    use_catalogue().game(use_launch().setup.mode).pace
}
