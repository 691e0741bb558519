use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use crate::ui::context::Voice;
use crate::ui::messages::t;

/// Says a word that is on show. Without a voice there is no button.
#[component]
pub fn SayButton(voice: Voice, word: String) -> impl IntoView {
    let word = StoredValue::new(word);
    view! {
        <Show when=move || voice.exists()>
            <button
                type="button"
                class="round-button say"
                aria-label=t!("say-named", word = word.get_value())
                data-testid="say"
                data-repeats=""
                on:click=move |_| voice.say(&word.read_value())
            >
                <Glyph icon=Icon::Sound />
            </button>
        </Show>
    }
}
