//! The field in which a player signs a result.

use leptos::prelude::*;
use recess::records::{Finished, History, Player};

use crate::browser::storage::store;

/// The name goes on this result, and on those that follow until it is changed.
pub fn name_field(result: Finished, player: RwSignal<Player>, history: &History) -> AnyView {
    let name = result.player.or("").to_owned();
    let rename = move |event| {
        let renamed =
            Finished { player: Player::new(&event_target_value(&event)), ..result.clone() };
        // A full store says so itself.
        let _ = renamed.save(store()).and(renamed.player.make_current(store()));
        player.set(renamed.player);
    };
    let known = history
        .players()
        .into_iter()
        .map(|known| view! { <option value=known.or("").to_owned()></option> }.into_any());
    view! {
        <input
            class="name"
            aria-label="Your name"
            placeholder="Your name"
            list="players"
            maxlength=Player::LONGEST.to_string()
            autocomplete="nickname"
            prop:value=name
            on:input=rename
        />
        <datalist id="players">{known.collect::<Vec<_>>()}</datalist>
    }
    .into_any()
}
