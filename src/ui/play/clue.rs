//! Buying a clue. The clues are fetched late, and nobody pays until theirs is in hand.

use leptos::prelude::*;
use recess::records::lists::ClueTerms;
use recess::words::Word;

use super::Play;
use crate::ui::reactive::{Action, action, effect};

const NO_CLUE: &str = "This word has no clue. That cost nothing.";

/// The clue for a word: the teacher's in a lesson, and otherwise ours once the clues are here.
pub fn lookup(play: Play, word: &Word) -> Option<String> {
    match play.lesson() {
        Some(lesson) => lesson.clue(word).map(String::from),
        None => play.app.clues.result()?.ok()?.of(word).map(String::from),
    }
}

/// Whether clues are shown without being asked for.
pub fn is_free(play: Play) -> bool {
    play.lesson().is_some_and(|lesson| lesson.list.terms.clues == ClueTerms::Shown)
}

/// Whether there is any use in a button that asks for one.
pub fn is_for_sale(play: Play) -> bool {
    play.lesson().is_none_or(|lesson| lesson.sells_clues())
}

/// Sends for our clues ahead of need, unless a teacher's are used.
pub fn prefetch(play: Play) {
    if play.lesson().is_none() {
        play.app.clues.prefetch();
    }
}

/// The action of asking for the clue to the word on the table. `buy` is run once the clue is
/// known to exist, if that word is still up.
pub fn asker(play: Play, word: Memo<Word>, buy: Action) -> Action {
    if play.lesson().is_some() {
        return action(move || match lookup(play, &word.get_untracked()) {
            Some(clue) if is_free(play) => play.feedback.tell(clue),
            Some(_) => buy.run(()),
            None => play.feedback.tell(NO_CLUE.into()),
        });
    }
    let wanted = RwSignal::new(None::<Word>);
    effect(move || {
        let (Some(asked), Some(result)) = (wanted.get(), play.app.clues.result()) else { return };
        wanted.set(None);
        match result.map(|clues| clues.of(&asked)) {
            _ if asked != word.get_untracked() => {}
            Ok(Some(_)) => buy.run(()),
            Ok(None) => play.feedback.tell(NO_CLUE.into()),
            Err(error) => {
                play.feedback.tell(format!("The clue could not be loaded: {error}. Try again."));
            }
        }
    });
    action(move || {
        play.app.clues.request();
        if untrack(|| play.app.clues.result()).is_none() {
            play.feedback.tell("Fetching the clue…".into());
        }
        wanted.set(Some(word.get_untracked()));
    })
}
