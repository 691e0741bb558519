//! The words of a round, as its last card lists them.

use leptos::prelude::*;

use crate::ui::components::{Glyph, Icon, SayButton};
use crate::ui::context::use_voice;
use crate::ui::messages::t;
use crate::ui::play::{use_clues, use_launch};
use crate::words::Word;

/// The scrolling part of the card.
#[component]
pub fn WordsRegion(children: Children) -> impl IntoView {
    provide_context(use_voice(use_launch().setup.language()));
    view! {
        <div class="review" tabindex="0" role="region" aria-label=t!("the-words")>
            {children()}
        </div>
    }
}

/// A heading over some [`WordRow`]s, unless there are none.
#[component]
pub fn WordGroup(heading: String, rows: Vec<AnyView>) -> impl IntoView {
    (!rows.is_empty()).then(|| {
        view! {
            <h3>{heading}</h3>
            <ul>{rows}</ul>
        }
    })
}

#[component]
pub fn WordRow(
    word: Word,
    is_solved: bool,
    #[prop(optional)] note: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (clues, shown) = (use_clues(), word.to_string());
    view! {
        <li class=if is_solved { "good" } else { "bad" }>
            <SayButton voice=expect_context() word=shown.clone() />
            <Glyph icon=Icon::tick_or_cross(is_solved) />
            <b dir="auto" translate="no">
                {shown.clone()}
            </b>
            " "
            <small>{note}</small>
            " "
            <span class="meaning" dir="auto">
                {move || clues.of(&word).unwrap_or_default()}
            </span>
            {children.map(|children| children())}
        </li>
    }
}
