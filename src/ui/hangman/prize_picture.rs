//! The pictures that badges unlock, which only those who have chosen one wait for.

use leptos::prelude::*;

use crate::records::PrizePicture;
use crate::ui::context::use_settings;

/// Takes the chosen picture's parts, as SVG.
#[derive(Clone, Copy)]
pub struct Canvas(pub RwSignal<&'static str>);

#[component]
pub fn PrizeArt() -> impl IntoView {
    let (settings, Canvas(art)) = (use_settings(), expect_context());
    Effect::new(move || {
        art.set(match settings.preference() {
            PrizePicture::None => "",
            PrizePicture::Cat => include_str!("../../../art/pictures/cat.svg"),
            PrizePicture::Sandcastle => include_str!("../../../art/pictures/sandcastle.svg"),
            PrizePicture::Dragon => include_str!("../../../art/pictures/dragon.svg"),
        });
    });
}
