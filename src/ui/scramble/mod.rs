//! Word Scramble's screens.

mod ending;
pub mod hunt;
pub mod review;
pub mod scene;
mod table;
pub mod voice;

use leptos::prelude::*;
use recess::games::scramble::{self, Deal};
use recess::records::{Mode, Occasion};
use recess::words::Lexicon;

use super::play;
use super::word_data::{deal_from, with_daily_pool, with_lexicon};

pub fn screen(occasion: Occasion) -> AnyView {
    let Mode::Scramble(mode) = occasion.setup.mode else { return ().into_any() };
    with_lexicon(occasion, move |occasion, answers, lexicon| {
        if let Some(day) = occasion.puzzle_day() {
            return with_daily_pool(occasion.clone(), move |occasion, pool| {
                open(occasion, lexicon, &|| scramble::daily(pool, day.number()))
            });
        }
        let (setup, seed) = (&occasion.setup, play::seed(&occasion.setup));
        let difficulty = setup.difficulty.unwrap_or_default();
        open(occasion, lexicon, &|| {
            if let Some(lesson) = occasion.lesson() {
                lesson.scramble(lexicon, seed)
            } else if setup.words.is_empty() {
                deal_from(setup, answers, |stock| scramble::drawn(stock, mode, difficulty, seed))
            } else {
                scramble::given(&setup.words, lexicon, mode, difficulty, seed)
            }
        })
    })
}

fn open(
    occasion: &Occasion,
    lexicon: &'static Lexicon,
    deal: &dyn Fn() -> Option<Deal>,
) -> AnyView {
    play::open(occasion, deal, |live, _| table::table(live, lexicon))
}
