//! A language's keys and typing.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::browser::graphemes;
use crate::ui::messages::t;
use crate::ui::play::writing::{Keys, Offer, Typist, Writing};
use crate::words::{KeyLayout, Orthography, Typing, Word, WordError};

/// How long a letter that may begin a digraph waits for the rest.
const DIGRAPH_MS: u32 = 600;

pub fn writing_of(orthography: Orthography) -> Writing {
    let letters = |it: Writing, character| it.orthography.read_value().letters(character);
    Writing { orthography: StoredValue::new(orthography), letters, keys, typist }
}

/// A word that a player has typed in a game.
pub fn read_word(writing: Option<Writing>, text: &str) -> Result<Word, WordError> {
    let word = Word::parse(text)?;
    Ok(writing.and_then(|it| it.orthography.read_value().read(text, graphemes)).unwrap_or(word))
}

fn keys(writing: Writing, word: &Word, deal: &[&Word], layout: KeyLayout) -> Keys {
    let orthography = writing.orthography.read_value();
    let keys = orthography.keys(word, deal, layout);
    let note = match orthography.digraphs().next() {
        _ if keys.has_decoys => t!("keys-decoys"),
        Some(letter) => t!("keys-digraphs", letter = letter),
        None => String::new(),
    };
    Keys { rows: keys.rows, note }
}

fn typist(writing: Writing, offer: Offer) -> Typist {
    let state = StoredValue::new_local((Typing::default(), None::<Timeout>));
    Box::new(move |character| {
        let late = Arc::clone(&offer);
        let finish = move || {
            let waiting = state.write_value().0.finish();
            waiting.into_iter().for_each(&*late);
        };
        state.write_value().1 = Some(Timeout::new(DIGRAPH_MS, finish));
        let settled = state.write_value().0.add(character, &writing.orthography.read_value());
        settled.into_iter().for_each(&*offer);
    })
}
