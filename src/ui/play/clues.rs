//! A word's clue. Ours are fetched late, and nobody pays until theirs is in hand.

use leptos::prelude::*;

use super::state::{Play, use_play};
use crate::records::lists::{ClueTerms, Lesson};
use crate::ui::components::use_feedback;
use crate::ui::context::{Words, use_words};
use crate::ui::messages::{errors, t};
use crate::words::Word;

/// The teacher's clues in a lesson, and otherwise ours.
#[derive(Clone, Copy)]
pub struct ClueSource {
    play: Play,
    words: Words,
}

pub fn use_clues() -> ClueSource {
    ClueSource { play: use_play(), words: use_words() }
}

impl ClueSource {
    /// The clue for a word, once it is here. This sends for ours, and is followed like a signal.
    pub fn of(self, word: &Word) -> Option<String> {
        self.prefetch();
        match self.play.launch().lesson() {
            Some(lesson) => lesson.clue(word).map(String::from),
            None => self.words.clues().result()?.ok()?.of(word).map(String::from),
        }
    }

    /// Whether ours may yet bring one. This is followed like a signal.
    pub fn are_on_their_way(self) -> bool {
        self.are_ours() && self.words.clues().result().is_none()
    }

    /// Whether clues are shown without being asked for.
    pub fn are_free(self) -> bool {
        self.play
            .launch()
            .lesson()
            .is_some_and(|lesson| lesson.list.terms.clues == ClueTerms::Shown)
    }

    /// Whether there is any use in a button that asks for one.
    pub fn are_for_sale(self) -> bool {
        self.play.launch().lesson().map_or(self.are_ours(), Lesson::sells_clues)
    }

    /// Whether we may have a clue for a word of this game.
    fn are_ours(self) -> bool {
        let launch = self.play.launch();
        launch.lesson().is_none()
            && (launch.setup.language().is_full() || launch.setup.mode.is_a_series)
    }

    /// Sends for ours ahead of need.
    pub fn prefetch(self) {
        if self.are_ours() {
            self.words.clues().prefetch();
        }
    }

    /// Sends for ours again if they failed to come, for a player who has already paid.
    pub fn retry(self) {
        if self.are_ours() {
            self.words.clues().request();
        }
    }

    /// The action of asking for the clue to the word in play. `buy` is run once the clue is known
    /// to exist, if that word is still up.
    pub fn asker(self, word: Memo<Word>, buy: Callback<()>) -> Callback<()> {
        let feedback = use_feedback();
        let offer = move |word: &Word| match self.of(word) {
            Some(clue) if self.are_free() => feedback.tell(clue),
            Some(_) => buy.run(()),
            None => feedback.tell(t!("clue-none")),
        };
        if self.play.launch().lesson().is_some() {
            return Callback::new(move |()| offer(&word.get_untracked()));
        }
        let wanted = RwSignal::new(None::<Word>);
        Effect::new(move || {
            let (Some(asked), Some(clues)) = (wanted.get(), self.words.clues().result()) else {
                return;
            };
            wanted.set(None);
            match clues {
                _ if asked != word.get_untracked() => {}
                Ok(_) => offer(&asked),
                Err(error) => feedback.tell(t!("clue-failed", cause = errors::fetch(error))),
            }
        });
        Callback::new(move |()| {
            self.words.clues().request();
            if untrack(|| self.words.clues().result()).is_none() {
                feedback.tell(t!("clue-fetching"));
            }
            wanted.set(Some(word.get_untracked()));
        })
    }
}

/// A teacher's clue may be in any language. Ours are in that of the words.
#[component]
pub fn ClueLine(clue: Memo<String>) -> impl IntoView {
    let launch = use_play().launch();
    let language = launch.lesson().is_none().then(|| launch.setup.language().to_string());
    view! {
        <p class="clue" tabindex="0" lang=language>
            {clue}
        </p>
    }
}
