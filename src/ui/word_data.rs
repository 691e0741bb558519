//! Word data, fetched when a game first needs it and then kept.

use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::{Seen, Stock, hangman, scramble};
use recess::records::{Address, Mode, Setup};
use recess::words::{Answers, Lexicon, Word};

use super::app::app;
use super::loading::Loader;
use crate::browser::storage::store;

/// The smallest pack that a game can be dealt from. It deals the same games as all the answers would.
fn answers_for(setup: &Setup) -> Loader<Answers> {
    let pack = match (setup.mode, setup.category) {
        _ if !setup.words.is_empty() => "answers".into(),
        (Mode::Scramble(scramble::Mode::Hunt), _)
        | (Mode::Hangman(hangman::Mode::Streak), None) => "answers".into(),
        (_, Some(category)) => format!("topic-{}", category.id()),
        (mode, None) => format!("{}-{}", mode.game_id(), setup.difficulty.unwrap_or_default().id()),
    };
    app().answers(&pack)
}

/// Sends for a game's answers alongside its code, if it will need any.
pub fn prefetch(setup: &Setup) {
    match setup.mode {
        Mode::Snake(_) | Mode::Hangman(hangman::Mode::Duel) => {}
        Mode::Hangman(_) if !setup.words.is_empty() => {}
        Mode::Hangman(_) | Mode::Scramble(_) => answers_for(setup).request(),
    }
}

/// A game's screen, once its answers are here.
pub fn with_answers(
    setup: &Setup,
    build: impl Fn(&'static Answers) -> AnyView + Send + 'static,
) -> AnyView {
    answers_for(setup).gate(&Address::Game(setup.clone()), build)
}

/// A game's screen, once its answers are here and a lexicon that covers its words. The full
/// dictionary is fetched only if the address gives a word that is not an answer.
pub fn with_lexicon(
    setup: Setup,
    build: impl Fn(&Setup, &'static Answers, &'static Lexicon) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    with_answers(&setup.clone(), move |answers| {
        if setup.words.iter().all(|word| answers.find(word).is_some()) {
            return build(&setup, answers, answers.lexicon());
        }
        let (address, setup) = (Address::Game(setup.clone()), setup.clone());
        app().dictionary.gate(&address, move |dictionary| build(&setup, answers, dictionary))
    })
}

/// Deals from the answers that suit a setup. A seed must deal the same game whatever was played
/// before, so then no word counts as seen.
pub fn deal_from<D>(setup: &Setup, answers: &Answers, deal: impl FnOnce(Stock) -> D) -> D {
    let seen = if setup.seed.is_some() { Seen::default() } else { load_seen(setup) };
    deal(Stock { answers, category: setup.category, seen: &seen })
}

/// Notes that a dealt word has been shown, so that it does not soon come again.
pub fn note_seen(setup: &Setup, word: &Word) {
    if setup.words.is_empty() {
        let mut seen = load_seen(setup);
        seen.add(word);
        let _ = store().write(&seen_key(setup), &seen.to_string());
    }
}

fn load_seen(setup: &Setup) -> Seen {
    store().read(&seen_key(setup), |text| Some(Seen::parse(text))).unwrap_or_default()
}

fn seen_key(setup: &Setup) -> String {
    format!("seen:{}", setup.mode.game_id())
}
