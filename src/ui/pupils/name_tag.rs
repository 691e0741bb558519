use leptos::prelude::*;

use crate::records::Route;
use crate::records::class::Pupil;
use crate::ui::components::Drawing;
use crate::ui::context::{use_classes, use_storage};
use crate::ui::messages::t;

#[component]
pub fn NameTag(pupil: Pupil) -> impl IntoView {
    view! {
        <Drawing name=pupil.picture() />
        <bdi translate="no">{pupil.name}</bdi>
    }
}

/// What a button that leads to the chooser says.
#[component]
pub fn Face() -> impl IntoView {
    match use_storage().pupil() {
        Some((pupil, _)) => view! {
            <NameTag pupil />
            <small>{t!("who-not-you")}</small>
        }
        .into_any(),
        None => t!("who-title").into_any(),
    }
}

/// Home's way to the chooser, once there are pupils to choose from.
#[component]
pub fn WhoIsPlaying() -> impl IntoView {
    let (storage, classes) = (use_storage(), use_classes());
    move || {
        let has_pupils = classes.all.read().iter().any(|class| class.present().next().is_some());
        (has_pupils || !storage.profile().is_first()).then(|| {
            view! {
                <a class="button who" href=Route::Who.to_string()>
                    <Face />
                </a>
            }
        })
    }
}
