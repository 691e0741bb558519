//! Several levels that came in one link.

use leptos::prelude::*;

use crate::records::Route;
use crate::records::levels::{CheckedLevel, MadeLevel};
use crate::ui::components::{Button, Glyph, Icon, LinkButton, Page};
use crate::ui::context::use_storage;
use crate::ui::messages::t;
use crate::ui::snake::map::Thumbnail;

#[component]
pub fn PackScreen(levels: Vec<CheckedLevel>) -> impl IntoView {
    let (storage, news) = (use_storage(), RwSignal::new(String::new()));
    let cards = levels.clone().into_iter().map(|level| view! { <li><LevelCard level /></li> });
    let title = t!("made-pack", count = levels.len());
    let keep = move || {
        for checked in &levels {
            storage.save(&checked.id(), &checked.level);
        }
        let is_held = levels.iter().any(|level| storage.is_held::<MadeLevel>(&level.id()));
        news.set(if is_held { t!("made-not-stored") } else { t!("made-kept") });
    };
    view! {
        <Page screen="pack" title attr:data-game="snake">
            <ol class="level-shelf">{cards.collect_view()}</ol>
            <div class="buttons">
                <Button label=t!("made-keep-all") on_press=keep />
                <LinkButton to=Route::Editor label=t!("maker-invitation") />
            </div>
            <p class="news" role="status">{news}</p>
        </Page>
    }
}

/// Leads to the level's game.
#[component]
pub fn LevelCard(level: CheckedLevel) -> impl IntoView {
    view! {
        <a class="level-tile" href=level.level.route().to_string() data-testid="made-level">
            <Thumbnail sketch=level.sketch.clone() />
            <span dir="auto" translate="no">{level.level.name.clone()}</span>
            " "
            <Proven is_proven=level.cleared_in.is_some() />
        </a>
    }
}

#[component]
pub fn Proven(is_proven: bool) -> impl IntoView {
    view! {
        <span class="proven" class:yes=is_proven data-testid="level-proof">
            {is_proven.then(|| view! { <Glyph icon=Icon::Tick /> })}
            {if is_proven { t!("made-proven") } else { t!("made-unproven") }}
        </span>
    }
}
