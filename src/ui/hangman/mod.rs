//! Hangman's screens.

pub mod duel;
mod picture;
mod result;
mod table;
mod voice;

use leptos::prelude::*;
use recess::games::hangman::{self, Deal, Mode};
use recess::records::Setup;

use super::parts::bad_address;
use super::word_data::{deal_from, with_answers};
use crate::browser::fresh_seed;

pub fn screen(mode: Mode, setup: Setup) -> AnyView {
    if !setup.words.is_empty() {
        return open(&setup, hangman::given(&setup.words, mode));
    }
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    with_answers(&setup.clone(), move |answers| {
        let deal = deal_from(&setup, answers, |stock| match mode {
            Mode::Streak => hangman::streak(stock, seed),
            _ => hangman::classic(stock, setup.difficulty.unwrap_or_default(), seed),
        });
        open(&setup, deal)
    })
}

fn open(setup: &Setup, deal: Option<Deal>) -> AnyView {
    deal.map_or_else(
        || bad_address(&"There are no such words."),
        |deal| table::table(setup, deal, None),
    )
}
