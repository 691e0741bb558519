//! The field in which a player signs a result.

use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

use crate::records::{Finished, Player};
use crate::ui::context::{use_focus, use_storage};
use crate::ui::messages::t;

/// The name goes on this result, and on those that follow until it is changed.
#[component]
pub fn NameField(
    result: Finished,
    player: RwSignal<Player>,
    /// The names to suggest.
    #[prop(optional)]
    known: Vec<Player>,
    #[prop(optional)] hook: Option<&'static str>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let (storage, name) = (use_storage(), result.player.or("").to_owned());
    let rename = move |event| {
        let renamed =
            Finished { player: Player::new(&event_target_value(&event)), ..result.clone() };
        storage.report(renamed.save(storage.store()));
        storage.report(renamed.player.make_current(storage.store()));
        player.set(renamed.player);
    };
    // The next key is the game's again.
    let focus = use_focus();
    let leave = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
            focus.restore();
        }
    };
    let known = known.iter().map(|known| view! { <option value=known.or("").to_owned()></option> });
    view! {
        <input
            node_ref=node_ref
            class="name"
            data-testid=hook
            aria-label=t!("your-name")
            placeholder=t!("your-name")
            list="players"
            maxlength=Player::LONGEST.to_string()
            autocomplete="nickname"
            prop:value=name
            enterkeyhint="done"
            on:input=rename
            on:keydown=leave
        />
        <datalist id="players">{known.collect_view()}</datalist>
    }
}
