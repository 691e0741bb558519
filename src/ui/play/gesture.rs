//! The one gesture that a game needs, shown in place until a player's first move in it.

use leptos::prelude::*;

use super::launch::use_launch;
use crate::records::LastBegun;
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::use_storage;

/// The game's style sheet places and moves it. The first card or the feedback line has the words.
#[component]
pub fn Gesture(#[prop(default = Icon::Hand)] icon: Icon, is_due: Memo<bool>) -> impl IntoView {
    let is_new = !use_storage().store().has::<LastBegun>(use_launch().setup.mode.game.id);
    move || {
        (is_new && is_due.get()).then(|| {
            view! {
                <div class="gesture">
                    <Glyph icon />
                </div>
            }
        })
    }
}
