//! Word data, fetched when a game first needs it and then kept.

use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::{Seen, Stock, hangman, scramble};
use recess::records::{Address, Mode, Occasion, Setup, Source};
use recess::words::{Answers, DailyPool, Lexicon, Word};

use super::app::app;
use super::loading::Loader;
use crate::browser::storage::store;

/// The smallest pack that a game can be dealt from. It deals the same games as all the answers would.
fn answers_for(occasion: &Occasion) -> Loader<Answers> {
    let setup = &occasion.setup;
    let pack = match (setup.mode, setup.category) {
        _ if !is_drawn(occasion) => "answers".into(),
        (
            Mode::Scramble(scramble::Mode::Hunt)
            | Mode::Hangman(hangman::Mode::Evil | hangman::Mode::Reverse),
            _,
        )
        | (Mode::Hangman(hangman::Mode::Streak), None) => "answers".into(),
        (_, Some(category)) => format!("topic-{}", category.id()),
        (mode, None) => format!("{}-{}", mode.game_id(), setup.difficulty.unwrap_or_default().id()),
    };
    app().answers(&pack)
}

/// Whether its words are drawn from our answers.
fn is_drawn(occasion: &Occasion) -> bool {
    let Occasion { setup, source, .. } = occasion;
    *source == Source::Dealer && setup.words.is_empty() && !setup.mode.is_daily()
}

/// Sends for a game's answers alongside its code, if it will need any.
pub fn prefetch(occasion: &Occasion) {
    match occasion.setup.mode {
        Mode::Snake(_) | Mode::Hangman(hangman::Mode::Duel) => {}
        Mode::Hangman(_) if !is_drawn(occasion) => {}
        Mode::Hangman(_) | Mode::Scramble(_) => answers_for(occasion).request(),
    }
}

/// A game's screen, once something that it needs is here.
fn with<T: Sync + 'static>(
    loader: Loader<T>,
    occasion: Occasion,
    build: impl Fn(&Occasion, &'static T) -> AnyView + Send + 'static,
) -> AnyView {
    loader.gate(&Address::Game(occasion.setup.clone()), move |loaded| build(&occasion, loaded))
}

/// A game's screen, once its answers are here.
pub fn with_answers(
    occasion: Occasion,
    build: impl Fn(&Occasion, &'static Answers) -> AnyView + Send + 'static,
) -> AnyView {
    with(answers_for(&occasion), occasion, build)
}

/// A daily's screen, once its game's pool is here.
pub fn with_daily_pool(
    occasion: Occasion,
    build: impl Fn(&Occasion, &'static DailyPool) -> AnyView + Send + 'static,
) -> AnyView {
    let [for_hangman, for_scramble] = app().daily_pools;
    let is_hangman = matches!(occasion.setup.mode, Mode::Hangman(_));
    with(if is_hangman { for_hangman } else { for_scramble }, occasion, build)
}

/// A game's screen, once its answers are here and a lexicon that covers its words. The full
/// dictionary is fetched only if it is given a word in our alphabet that is not an answer.
pub fn with_lexicon(
    occasion: Occasion,
    build: impl Fn(&Occasion, &'static Answers, &'static Lexicon) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    with_answers(occasion, move |occasion, answers| {
        let is_covered =
            |word| answers.find(word).is_some() || word.letters().any(|l| !l.as_char().is_ascii());
        if occasion.setup.words.iter().all(is_covered) {
            return build(occasion, answers, answers.lexicon());
        }
        with(app().dictionary, occasion.clone(), move |occasion, all| build(occasion, answers, all))
    })
}

/// Deals from the answers that suit a setup. A seed must deal the same game whatever was played
/// before, so then no word counts as seen.
pub fn deal_from<D>(setup: &Setup, answers: &Answers, deal: impl FnOnce(Stock) -> D) -> D {
    let seen = if setup.seed.is_some() { Seen::default() } else { load_seen(setup) };
    deal(Stock { answers, category: setup.category, seen: &seen })
}

/// Notes that a drawn word has been shown, so that it does not soon come again.
pub fn note_seen(occasion: &Occasion, word: &Word) {
    if is_drawn(occasion) {
        let mut seen = load_seen(&occasion.setup);
        seen.add(word);
        let _ = store().write(&seen_key(&occasion.setup), &seen.to_string());
    }
}

fn load_seen(setup: &Setup) -> Seen {
    store().read(&seen_key(setup), |text| Some(Seen::parse(text))).unwrap_or_default()
}

fn seen_key(setup: &Setup) -> String {
    format!("seen:{}", setup.mode.game_id())
}
