//! Word Scramble's screens.

pub mod hunt;
mod review;
mod table;
mod voice;

use leptos::prelude::*;
use recess::games::scramble::{self, Mode};
use recess::records::Setup;

use super::parts::bad_address;
use super::word_data::{deal_from, with_lexicon};
use crate::browser::fresh_seed;

pub fn screen(mode: Mode, setup: Setup) -> AnyView {
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    let difficulty = setup.difficulty.unwrap_or_default();
    with_lexicon(setup, move |setup, answers, lexicon| {
        let deal = if setup.words.is_empty() {
            deal_from(setup, answers, |stock| scramble::drawn(stock, mode, difficulty, seed))
        } else {
            scramble::given(&setup.words, lexicon, mode, difficulty, seed)
        };
        deal.map_or_else(
            || bad_address(&"There are no such words."),
            |deal| table::table(setup, deal, lexicon),
        )
    })
}
