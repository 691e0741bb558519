use leptos::prelude::*;

/// A look at a word that is then covered. The first letter of the answer covers it.
#[derive(Clone, Copy)]
pub struct Glimpse {
    /// What the player asked for, if they did.
    is_wanted: RwSignal<Option<bool>>,
    clear_answer: Callback<()>,
}

impl Glimpse {
    pub fn new(has_begun: Memo<bool>, clear_answer: Callback<()>) -> Self {
        let is_wanted = RwSignal::new(None);
        Effect::new(move || {
            if has_begun.get() {
                is_wanted.set(Some(false));
            }
        });
        Self { is_wanted, clear_answer }
    }

    /// This is followed like a signal.
    pub fn is_shown(self, unless_asked: bool) -> bool {
        self.is_wanted.get().unwrap_or(unless_asked)
    }

    /// What is written so far goes, or the rest could be copied.
    pub fn show(self) {
        self.clear_answer.run(());
        self.is_wanted.set(Some(true));
    }

    pub fn cover(self) {
        self.is_wanted.set(Some(false));
    }

    pub fn begin_next_word(self) {
        self.clear_answer.run(());
        self.is_wanted.set(None);
    }
}
