//! What was written, beneath the word, with each slip marked and named.

use leptos::prelude::*;

use crate::browser::graphemes;
use crate::games::spell::{Spell, Try};
use crate::ui::components::{Glyph, Icon};
use crate::ui::messages::{facts, t};
use crate::ui::play::{direction, use_game};
use crate::words::Word;
use crate::words::spelling::{Edit, align};

#[component]
pub fn Attempt(tried: Try) -> impl IntoView {
    let (word, marking) = use_game::<Spell>()
        .peek(|game| (game.word(tried.word).clone(), game.deal().marking.clone()));
    let edits =
        if tried.is_right { Vec::new() } else { align(&word, &tried.written, &marking, graphemes) };
    let verdict = match (tried.is_right, tried.written.is_empty()) {
        (true, _) => t!("verdict-right"),
        (false, true) => t!("spell-passed"),
        (false, false) => facts(edits.iter().filter_map(name)),
    };
    let (language, runs) =
        (marking.language.to_string(), Word::parse(&word.core).as_ref().map(direction).ok());
    let pieces = (!tried.is_right && !tried.written.is_empty()).then(|| {
        view! {
            <p class="aligned" dir=runs lang=language.clone() translate="no" data-testid="attempt">
                {edits.into_iter().map(|edit| view! { <Piece edit /> }).collect_view()}
            </p>
        }
    });
    view! {
        <div class="attempt" class:good=tried.is_right class:bad=!tried.is_right>
            <p>
                <Glyph icon=Icon::tick_or_cross(tried.is_right) />
                <b dir="auto" lang=language translate="no" data-testid="spelled-word">
                    {word.typed}
                </b>
                " "
                <small class:unseen=tried.is_right data-testid="slips">
                    {verdict}
                </small>
            </p>
            {pieces}
        </div>
    }
}

/// The style sheet draws what was wanted above it, so that the text is just what was written.
#[component]
fn Piece(edit: Edit) -> impl IntoView {
    let (class, wanted, written) = match edit {
        Edit::Kept { wanted, written } => ("kept", wanted, written),
        Edit::LeftOut(wanted) => ("left-out", wanted, String::new()),
        Edit::Added(written) => ("added", String::new(), written),
        Edit::Replaced { wanted, written } => ("replaced", wanted, written),
        Edit::Swapped { wanted, written } => ("swapped", wanted, written),
    };
    view! {
        <span class=class data-wanted=wanted>
            <span>{written}</span>
        </span>
    }
}

fn name(edit: &Edit) -> Option<String> {
    let visible = |letter: &str| letter.replace(' ', "␣");
    Some(match edit {
        Edit::Kept { .. } => return None,
        Edit::LeftOut(letter) => t!("slip-left-out", letter = visible(letter)),
        Edit::Added(letter) => t!("slip-added", letter = visible(letter)),
        Edit::Replaced { wanted, written } => {
            t!("slip-replaced", wanted = visible(wanted), written = visible(written))
        }
        Edit::Swapped { wanted, written } => {
            t!("slip-swapped", wanted = visible(wanted), written = visible(written))
        }
    })
}
