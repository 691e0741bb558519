//! Reading a long list takes longer than a key may, so it waits for a pause in the typing.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::records::lists::Draft;

/// In bytes: about 300 words with clues.
const LONGEST_READ_AT_EACH_KEY: usize = 16_000;
/// A larger change, in bytes, is a paste or a cut, whose result is awaited.
const LARGEST_KEY: usize = 16;
const PAUSE_MS: u32 = 300;

#[derive(Clone, Copy)]
pub struct TypingPause {
    draft: RwSignal<Draft>,
    is_awaited: RwSignal<bool>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// The draft's text, as it was at the last pause.
    pub text: Memo<String>,
}

impl TypingPause {
    pub fn new(draft: RwSignal<Draft>) -> Self {
        let is_awaited = RwSignal::new(false);
        let text = Memo::new(move |before: Option<&String>| match (is_awaited.get(), before) {
            (true, Some(before)) => before.clone(),
            _ => draft.read().text.clone(),
        });
        Self { draft, is_awaited, timer: StoredValue::new_local(None), text }
    }

    /// Takes what the text area now holds.
    pub fn type_in(self, text: String) {
        let change = text.len().abs_diff(self.draft.read_untracked().text.len());
        self.is_awaited.set(text.len() > LONGEST_READ_AT_EACH_KEY && change <= LARGEST_KEY);
        self.timer.set_value(
            self.is_awaited
                .get_untracked()
                .then(|| Timeout::new(PAUSE_MS, move || self.catch_up())),
        );
        self.draft.write().text = text;
    }

    /// For whatever is about to act on the words.
    pub fn catch_up(self) {
        self.is_awaited.set(false);
    }
}
