//! The parts of the app whose code is fetched when first needed, so that a game does not wait for
//! the others. `scripts/build` cuts the WebAssembly here; any other build keeps it whole.

use leptos::prelude::*;
use recess::games::hangman::Hangman;
use recess::games::scramble::Scramble;
use recess::records::Occasion;

use super::loading::Loader;
use super::play::{Live, Play};
use crate::browser::fetch::FetchError;

/// Fetches the function that builds a part from its input.
pub type Part<Input> = Loader<fn(Input) -> AnyView>;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for FetchError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self::Network
    }
}

/// Declares `fn name() -> Part<Input>` for each part of each group. All that only a group uses is
/// cut away from the core. The groups are few, because every set of them that shares some code
/// makes another piece, and each piece costs bytes and time.
macro_rules! parts {
    ($($group:ident { $($name:ident($input:ty) = $build:expr;)+ })+) => {$($(
        pub fn $name() -> Part<$input> {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($group, fallible))]
            #[allow(clippy::unnecessary_wraps, reason = "it can fail once it is split off")]
            fn $name() -> Result<&'static fn($input) -> AnyView, FetchError> {
                const BUILD: fn($input) -> AnyView = $build;
                Ok(&BUILD)
            }
            #[cfg(not(feature = "split"))]
            let $name = || std::future::ready($name());
            Loader::new($name)
        }
    )+)+};
}

parts! {
    hangman { hangman(Occasion) = super::hangman::screen; }
    scramble { scramble(Occasion) = super::scramble::screen; }
    snake { snake(Occasion) = super::snake::screen; }
    extras {
        options(Occasion) = super::play::options::form;
        aftermath(Play) = super::aftermath::view;
        scramble_review(Live<Scramble>) = super::scramble::review::words;
        challenge(String) = |token| super::challenge::take_up(&token);
        race(String) = |id| super::challenge::race(&id);
        lesson(String) = |token| super::lists::lesson::for_pupil(&token);
        daily(String) = |_| super::daily::screen();
        stats(String) = |_| super::stats::screen();
        settings(String) = |_| super::settings::screen();
    }
    hangman_modes {
        duel(Occasion) = super::hangman::duel::screen;
        evil(Occasion) = super::hangman::evil::screen;
        reverse(Occasion) = super::hangman::reverse::screen;
        coach(Live<Hangman>) = super::hangman::coach::view;
    }
    hunt { hunt(Occasion) = super::scramble::hunt::screen; }
    snake_modes {
        watch(Occasion) = super::snake::computer::watch;
        rival(Occasion) = super::snake::computer::rival;
        linked_list(String) = |_| super::linked_list::screen();
    }
    lists {
        lists(String) = |_| super::lists::screen();
        hand_in(Play) = super::lists::lesson::hand_in;
        projector(String) = |rest| super::lists::projector::screen(&rest);
        scoreboard((Play, Memo<Vec<u32>>)) = |(play, points)| super::lists::projector::scoreboard(play, points);
        worksheet(String) = |id| super::lists::worksheet::screen(&id);
        results(String) = |token| super::lists::results::screen(&token);
    }
    replay { replay(String) = |id| super::replay::screen(&id); }
}
