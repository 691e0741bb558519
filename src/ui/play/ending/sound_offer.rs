use leptos::prelude::*;

use crate::browser::sound::Cue;
use crate::records::{Setting, SoundOffered, Switch};
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::{use_sound, use_storage};
use crate::ui::messages::t;

/// Offers sound once, with a player's first points, unless they have chosen already.
#[component]
pub fn SoundOffer(score: u32) -> impl IntoView {
    let (storage, sound) = (use_storage(), use_sound());
    let store = storage.store();
    if score == 0 || store.has::<Setting>("sound") || store.has::<SoundOffered>("") {
        return None;
    }
    storage.save("", &SoundOffered);
    let switch = move |_| {
        sound.switch(if untrack(|| sound.is_on()) { Switch::Off } else { Switch::On });
        sound.play(Cue::Won);
    };
    Some(view! {
        <button
            type="button"
            class="button"
            aria-pressed=move || sound.is_on().to_string()
            on:click=switch
        >
            <Glyph icon=Icon::Sound />
            {t!("sound-offer")}
        </button>
    })
}
