//! The field in which a player signs a result.

use leptos::html::Input;
use leptos::prelude::*;

use crate::records::{Finished, Player};
use crate::ui::context::use_storage;
use crate::ui::messages::t;

/// The name goes on this result, and on those that follow until it is changed.
#[component]
pub fn NameField(
    result: Finished,
    player: RwSignal<Player>,
    /// The names to suggest.
    #[prop(optional)]
    known: Vec<Player>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let (storage, name) = (use_storage(), result.player.or("").to_owned());
    let rename = move |event| {
        let renamed =
            Finished { player: Player::new(&event_target_value(&event)), ..result.clone() };
        // A full store says so itself.
        let _ = renamed.save(storage.store()).and(renamed.player.make_current(storage.store()));
        player.set(renamed.player);
    };
    let known = known.iter().map(|known| view! { <option value=known.or("").to_owned()></option> });
    view! {
        <input
            node_ref=node_ref
            class="name"
            aria-label=t!("your-name")
            placeholder=t!("your-name")
            list="players"
            maxlength=Player::LONGEST.to_string()
            autocomplete="nickname"
            prop:value=name
            on:input=rename
        />
        <datalist id="players">{known.collect_view()}</datalist>
    }
}
