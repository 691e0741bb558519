//! A list, drawn as its nodes.

use leptos::prelude::*;

use crate::ui::messages::t;

pub struct Node {
    pub text: String,
    pub state: NodeState,
}

/// What the last action did to a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeState {
    Untouched,
    New,
    Passed,
    Found,
    /// No longer in the list. It is drawn after the tail.
    Popped,
}

/// Nodes from head to tail. Each knows its place, so that the style sheet can walk along them.
#[component]
pub fn Chain(label: String, nodes: Vec<Node>) -> impl IntoView {
    let length = nodes.iter().filter(|node| node.state != NodeState::Popped).count();
    let node = |(place, Node { text, state }): (usize, Node)| {
        let tag = match (place == 0, place + 1 == length) {
            _ if state == NodeState::Popped => t!("node-popped"),
            (true, true) => t!("node-head-and-tail"),
            (true, false) => t!("node-head"),
            (false, true) => t!("node-tail"),
            (false, false) => String::new(),
        };
        let class = match state {
            NodeState::Untouched => "",
            NodeState::New => "new",
            NodeState::Passed => "passed",
            NodeState::Found => "found",
            NodeState::Popped => "popped",
        };
        view! {
            <li class=class style=("--place", place.to_string())>
                <small>{tag}</small>
                " "
                <span class="node" translate="no">
                    {text}
                </span>
            </li>
        }
    };
    view! {
        <ol class="chain" aria-label=label>
            {nodes.into_iter().enumerate().map(node).collect_view()}
        </ol>
    }
}
