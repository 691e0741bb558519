//! The offer to have back the game that was given up for this one.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::launch::use_launch;
use crate::ui::components::{Toast, ToastLine};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::t;

/// It goes once the player gets on with the new game, which Undo would then cost.
#[component]
pub fn GivenUp() -> impl IntoView {
    let (undo, navigator, launch) = (use_storage().take_undo(), use_navigator(), use_launch());
    let toast = Toast::provide();
    toast.tell_with_undo(t!("given-up"), move || {
        undo();
        navigator.go(launch.route.clone());
    });
    let is_offered = RwSignal::new(true);
    let withdraw = move |event: &Event| {
        if !matches!(event_target::<Element>(event).closest(".given-up"), Ok(Some(_))) {
            is_offered.set(false);
        }
    };
    let listeners = [
        window_event_listener(ev::pointerdown, move |event| withdraw(&event)),
        window_event_listener(ev::keydown, move |event| {
            if !event.repeat() && !matches!(event.key().as_str(), "Tab" | "Shift") {
                withdraw(&event);
            }
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! {
        <Show when=move || is_offered.get()>
            <aside class="given-up" aria-label=t!("undo")>
                <ToastLine />
            </aside>
        </Show>
    }
}
