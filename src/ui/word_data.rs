//! Word data, fetched when a game first needs it and then kept.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess::games::{Seen, Stock};
use recess::records::{Address, Setup};
use recess::words::{Answers, Lexicon, Pack, Word};

use super::app::App;
use super::parts::{button, home_button, notice, plain_page};
use super::reactive::{Action, action, dynamic};
use crate::browser::fetch::{self, FetchError};
use crate::browser::storage::store;

enum Progress<P: 'static> {
    NotAsked,
    Loading,
    Failed(FetchError),
    Arrived(&'static P),
}

pub struct Loader<P: 'static>(RwSignal<Progress<P>>);

impl<P> Clone for Loader<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Loader<P> {}

impl<P: Pack + Sync> Loader<P> {
    pub fn new() -> Self {
        Self(RwSignal::new(Progress::NotAsked))
    }

    /// Starts fetching, unless the pack is here or on its way.
    pub fn request(self) {
        if matches!(*self.0.read_untracked(), Progress::NotAsked | Progress::Failed(_)) {
            self.0.set(Progress::Loading);
            spawn_local(async move {
                // Leaked on purpose: it is wanted until the page closes, and is then simply `Copy`.
                self.0.set(match fetch::pack().await {
                    Ok(pack) => Progress::Arrived(Box::leak(Box::new(pack))),
                    Err(error) => Progress::Failed(error),
                });
            });
        }
    }

    /// Starts fetching ahead of need. After a failure, only a real need asks again.
    pub fn prefetch(self) {
        if matches!(*self.0.read_untracked(), Progress::NotAsked) {
            self.request();
        }
    }

    /// How the fetch ended, once it has.
    pub fn result(self) -> Option<Result<&'static P, FetchError>> {
        match *self.0.read() {
            Progress::NotAsked | Progress::Loading => None,
            Progress::Failed(error) => Some(Err(error)),
            Progress::Arrived(pack) => Some(Ok(pack)),
        }
    }

    /// A game's screen once the pack is here; until then, a wait or a way to try again.
    pub fn gate(self, setup: &Setup, build: impl Fn(&'static P) -> AnyView + Send + 'static) -> AnyView {
        self.request();
        let setup = setup.clone();
        dynamic(move || match self.result() {
            Some(Ok(pack)) => untrack(|| build(pack)),
            result => waiting(&setup, result.and_then(Result::err), action(move || self.request())),
        })
    }
}

fn waiting(setup: &Setup, error: Option<FetchError>, retry: Action) -> AnyView {
    let content = match error {
        None => view! { <p class="loading" role="status">"Fetching the words…"</p> }.into_any(),
        Some(error) => view! {
            <div class="card">
                {notice(format!("The words could not be loaded: {error}. Check your connection."))}
                <div class="buttons">{button("Try again", "primary", retry)} {home_button()}</div>
            </div>
        }
        .into_any(),
    };
    plain_page(Address::Game(setup.clone()).screen(), setup.mode.game_label(), content)
}

/// A screen for the address's own words, given a lexicon that covers them. The full dictionary is
/// fetched only if one of them is not an answer.
pub fn with_lexicon(
    setup: &Setup,
    answers: &'static Answers,
    build: impl Fn(&'static Lexicon) -> AnyView + Send + 'static,
) -> AnyView {
    if setup.words.iter().all(|word| answers.find(word).is_some()) {
        build(answers.lexicon())
    } else {
        App::get().dictionary.gate(setup, build)
    }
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
