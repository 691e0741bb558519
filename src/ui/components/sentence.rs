//! A message with markup inside it.

use leptos::prelude::*;

/// Given to a message as a variable, it marks where a [`Sentence`] puts its first child.
pub const SLOT: &str = "\u{1}";
/// The same for the second child.
pub const SECOND_SLOT: &str = "\u{2}";

/// Keeps a sentence whole in the messages, wherever a language puts its bold word or its link:
/// `<Sentence text=t!("word-was", word = SLOT)><b>{word}</b></Sentence>`.
#[component]
pub fn Sentence(text: String, children: ChildrenFragment) -> impl IntoView {
    let mut children = children().nodes.into_iter();
    let (mut first, mut second) = (children.next(), children.next());
    let mut parts = Vec::new();
    for piece in text.split_inclusive(['\u{1}', '\u{2}']) {
        let (words, child) = match (piece.strip_suffix(SLOT), piece.strip_suffix(SECOND_SLOT)) {
            (Some(words), _) => (words, first.take()),
            (_, Some(words)) => (words, second.take()),
            _ => (piece, None),
        };
        parts.push(words.to_owned().into_any());
        parts.extend(child);
    }
    parts
}
