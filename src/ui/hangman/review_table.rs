//! A table with a row for each guess.

use leptos::prelude::*;

use crate::ui::components::{Glyph, Icon};
use crate::ui::messages::t;
use crate::words::Letter;

#[component]
pub fn ReviewTable(headings: Vec<String>, children: Children) -> impl IntoView {
    let headings = headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> });
    view! {
        <table>
            <thead>
                <tr>{headings.collect_view()}</tr>
            </thead>
            <tbody>{children()}</tbody>
        </table>
    }
}

/// A guess and how it went, and then the row's other cells.
#[component]
pub fn GuessRow(letter: Letter, is_hit: bool, children: Children) -> impl IntoView {
    let (class, verdict) =
        if is_hit { ("good", t!("verdict-right")) } else { ("bad", t!("verdict-wrong")) };
    view! {
        <tr data-testid="review-row">
            <td>
                <b class=class translate="no">
                    {letter.to_string()}
                    " "
                    <Glyph icon=Icon::tick_or_cross(is_hit) />
                    <span class="unseen">" " {verdict}</span>
                </b>
            </td>
            {children()}
        </tr>
    }
}
