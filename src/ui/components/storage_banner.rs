//! The one notice, above every screen, that something is not being saved.

use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::records::Route;
use crate::ui::context::{use_focus, use_storage};
use crate::ui::messages::t;

#[component]
pub fn StorageBanner() -> impl IntoView {
    let (storage, focus) = (use_storage(), use_focus());
    let is_dismissed = RwSignal::new(false);
    let dismiss = move |_| {
        is_dismissed.set(true);
        focus.restore();
    };
    let is_blocked = storage.is_blocked();
    view! {
        <Show when=move || (is_blocked || storage.is_full()) && !is_dismissed.get()>
            <aside class="banner" aria-label=t!("storage")>
                <p role="alert" data-testid="notice">
                    {if is_blocked { t!("storage-blocked") } else { t!("storage-full") }}
                    {(!is_blocked)
                        .then(|| {
                            view! {
                                " "
                                <a href=Route::Stats.to_string()>{t!("export-your-data")}</a>
                            }
                        })}
                </p>
                <button type="button" aria-label=t!("dismiss") on:click=dismiss>
                    <Glyph icon=Icon::Cross />
                </button>
            </aside>
        </Show>
    }
}
