//! Hangman's screens.

pub mod coach;
pub mod duel;
mod ending;
pub mod evil;
mod picture;

pub mod reverse;
pub mod scene;
mod table;
pub mod voice;
mod work;

use leptos::prelude::*;
use recess::games::hangman::{self, Deal, Hangman, Mode};
use recess::records::{self, Occasion, Saved, Source};

use self::table::Company;
use super::app::app;
use super::play;
use super::word_data::{deal_from, with_answers, with_daily_pool};
use crate::browser::fresh_seed;
use crate::browser::storage::store;

pub fn screen(occasion: Occasion) -> AnyView {
    let records::Mode::Hangman(mode) = occasion.setup.mode else { return ().into_any() };
    if let Some(day) = occasion.puzzle_day() {
        return with_daily_pool(occasion, move |occasion, pool| {
            open(occasion, Company::Alone, &|| hangman::daily(pool, day.number()))
        });
    }
    if occasion.source != Source::Dealer {
        return open(&occasion, Company::Alone, &|| occasion.lesson()?.hangman(fresh_seed()));
    }
    if !occasion.setup.words.is_empty() {
        return open_on_own_terms(&occasion, Company::Alone, &|| {
            hangman::given(&occasion.setup.words, mode)
        });
    }
    with_answers(occasion, move |occasion, answers| {
        let (setup, seed) = (&occasion.setup, play::seed(&occasion.setup));
        open_on_own_terms(occasion, Company::Alone, &|| {
            deal_from(setup, answers, |stock| match mode {
                Mode::Streak => hangman::streak(stock, seed),
                _ => hangman::classic(stock, setup.difficulty.unwrap_or_default(), seed),
            })
        })
    })
}

fn open(occasion: &Occasion, company: Company, deal: &dyn Fn() -> Option<Deal>) -> AnyView {
    play::open(occasion, deal, |live, _| table::table(live, company))
}

/// With the bad guesses that the settings allow. An untouched game on other terms is not resumed.
fn open_on_own_terms(
    occasion: &Occasion,
    company: Company,
    deal: &dyn Fn() -> Option<Deal>,
) -> AnyView {
    let allowance = app().settings.get_untracked().allowance;
    if let Some((_, saved)) = Saved::resume::<Hangman>(store(), occasion)
        && saved.record().moves.is_empty()
        && saved.game().deal().allowance != allowance
    {
        Saved::discard(store(), occasion);
    }
    open(occasion, company, &|| deal().map(|deal| deal.with_allowance(allowance)))
}
