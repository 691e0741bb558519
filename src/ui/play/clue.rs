//! Buying a clue. The clues are fetched late, and nobody pays until theirs is in hand.

use leptos::prelude::*;
use recess::words::Word;

use super::Play;
use crate::ui::app::App;
use crate::ui::reactive::{Action, action, effect};

/// Our clue for a word, once the clues are here.
pub fn lookup(app: App, word: &Word) -> Option<&'static str> {
    app.clues.result()?.ok()?.of(word)
}

/// The action of asking for the clue to the word on the table. `buy` is run once the clue is
/// known to exist, if that word is still up.
pub fn asker(play: Play, word: Memo<Word>, buy: Action) -> Action {
    let wanted = RwSignal::new(None::<Word>);
    effect(move || {
        let (Some(asked), Some(result)) = (wanted.get(), play.app.clues.result()) else { return };
        wanted.set(None);
        match result.map(|clues| clues.of(&asked)) {
            _ if asked != word.get_untracked() => {}
            Ok(Some(_)) => buy.run(()),
            Ok(None) => play.feedback.tell("This word has no clue. That cost nothing.".into()),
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
