//! Hangman's screens.

mod duel;
mod picture;
mod result;
mod table;
mod voice;

use leptos::prelude::*;
use recess::games::hangman::{self, Deal, Mode};
use recess::records::Setup;
use recess::words::Difficulty;

use super::app::App;
use super::parts::bad_address;
use super::word_data::deal_from;
use crate::browser::fresh_seed;

pub fn screen(mode: Mode, setup: Setup) -> AnyView {
    if !setup.words.is_empty() {
        return open(&setup, hangman::given(&setup.words, mode));
    }
    if mode == Mode::Duel {
        return duel::screen(setup);
    }
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    App::get().answers.gate(&setup.clone(), move |answers| {
        let deal = deal_from(&setup, answers, |stock| match mode {
            Mode::Streak => hangman::streak(stock, Difficulty::Easy, seed),
            _ => hangman::classic(stock, setup.difficulty.unwrap_or_default(), seed),
        });
        open(&setup, deal)
    })
}

fn open(setup: &Setup, deal: Option<Deal>) -> AnyView {
    deal.map_or_else(|| bad_address(&"There are no such words."), |deal| table::table(setup, deal, None))
}
