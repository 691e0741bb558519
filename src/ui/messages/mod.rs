//! All that a player reads or hears. The text is in `locales/`, and [`t!`] gives it by its id:
//! `t!("clue")`, or `t!("word-count", count = 3)`.

pub mod dates;
pub mod english;
pub mod errors;
mod labels;
mod locale;
mod template;
mod variable;

pub(crate) use english::t;
pub use labels::{Label, labelled};
pub use locale::Locale;
pub use variable::{Variable, number};

pub use crate::browser::intl::list;

/// Facts that stand side by side, as in "Classic · Hard". Empty ones are left out.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}
