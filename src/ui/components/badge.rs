//! A badge in pictures and words.

use leptos::prelude::*;

use crate::choice::Choice;
use crate::records::History;
use crate::records::badges::{Achievement, Badge, Prize, achievements};
use crate::ui::context::use_navigator;
use crate::ui::messages::t;

pub fn use_achievements(history: &History) -> Vec<Achievement> {
    achievements(history, &use_navigator().modes())
}

#[component]
pub fn BadgeArt(badge: &'static Badge) -> impl IntoView {
    view! { <span class="badge-art" aria-hidden="true" translate="no" inner_html=badge.art></span> }
}

pub fn badge_name(badge: &Badge) -> String {
    t!("badge-name", id = badge.id)
}

/// What earns it.
pub fn badge_task(badge: &Badge) -> String {
    t!("badge-task", id = badge.id)
}

/// As in "Tiger snake".
pub fn prize_name(prize: Prize) -> String {
    let id = match prize {
        Prize::Skin(skin) => skin.id(),
        Prize::Ground(ground) => ground.id(),
        Prize::Picture(picture) => picture.id(),
    };
    t!("prize-name", id = id)
}
