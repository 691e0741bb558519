//! A page for people learning how the snake works.

mod stepper;
mod words;

use leptos::prelude::*;

use super::parts::plain_page;

pub fn screen() -> AnyView {
    let content = view! {
        <p class="lead">
            "The snake is a " <b>"linked list"</b>
            ": a chain of nodes, each holding a value and pointing to the next. "
            "Both lists here are the very type that the game uses."
        </p>
        <div class="lessons">{words::lesson()} {stepper::lesson()}</div>
    };
    plain_page("linked-list", "How the snake works", content.into_any())
}

/// A node as drawn: its text, its class, and a tag such as "head".
struct Node {
    text: String,
    state: &'static str,
    tag: &'static str,
}

/// Nodes from head to tail. Each knows its place, so that the style sheet can walk along them.
fn chain(label: &'static str, nodes: Vec<Node>) -> AnyView {
    let node = |(place, Node { text, state, tag }): (usize, Node)| {
        view! {
            <li class=state style=("--place", place.to_string())>
                <small>{tag}</small>
                " "
                <span class="node" translate="no">{text}</span>
            </li>
        }
        .into_any()
    };
    let nodes: Vec<AnyView> = nodes.into_iter().enumerate().map(node).collect();
    view! { <ol class="chain" aria-label=label>{nodes}</ol> }.into_any()
}

fn end_tag(place: usize, length: usize) -> &'static str {
    match (place == 0, place + 1 == length) {
        (true, true) => "head, tail",
        (true, false) => "head",
        (false, true) => "tail",
        (false, false) => "",
    }
}
