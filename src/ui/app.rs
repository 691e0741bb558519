//! The root of the page.

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::catalogue::CATALOGUE;
use super::components::{InterfaceBanner, OwnAids, Remount, StorageBanner, Unasked, lazy};
use super::context::{CurrentSettings, Focus, Interface, Navigator, Storage, Words, use_sound};
use super::routes::{HOME, Screen};
use crate::browser::{location, page, presses};
use crate::records::Route;

/// Takes over the page from the home screen that it came with.
pub fn start() {
    // A panic goes on to trap, and `boot.js` answers the trap with a message and a reload button.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    wasm_bindgen_futures::spawn_local(async {
        // The page's own home stays until ours can take its place. A failure shows then.
        if Route::parse(&location::fragment(), &[], str::to_owned) == Ok(Route::Home) {
            let _ = (HOME.load)().await;
        }
        if let Some(root) = document().get_element_by_id("app") {
            root.set_text_content(None);
            mount_to(root.unchecked_into(), App).forget();
        }
    });
}

#[component]
fn App() -> impl IntoView {
    let storage = Storage::new();
    let settings = CurrentSettings::new(storage);
    let interface = Interface::new(settings);
    let navigator = Navigator::new(CATALOGUE.modes(), interface);
    provide_context(CATALOGUE);
    provide_context(storage);
    provide_context(navigator);
    provide_context(settings);
    provide_context(interface);
    provide_context(Words::new());
    provide_context(Focus::new());
    StoredValue::new_local(page::mark_tabbing());
    StoredValue::new_local(presses::guard());
    use_sound().wake_on_gestures();

    let is_unusual = Memo::new(move |_| {
        let has_trouble = storage.troubles() > 0 || interface.has_trouble();
        (has_trouble || settings.may_have_aids()) && navigator.screens_opened() > 0
    });

    // Each screen is built afresh, so that nothing of one game can linger into the next.
    view! {
        {move || {
            let view = lazy!(extras, <StorageBanner /> <InterfaceBanner /> <OwnAids />);
            is_unusual.get().then(|| view! { <Unasked view /> })
        }}
        <Remount key=move || navigator.screens_opened()>
            <Screen />
        </Remount>
    }
}
