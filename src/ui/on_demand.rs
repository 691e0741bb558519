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

/// Declares `fn name() -> Part<Input>`, with all that only the part uses in a file of that name.
macro_rules! parts {
    ($($name:ident($input:ty) = $build:expr;)+) => {$(
        pub fn $name() -> Part<$input> {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name, fallible))]
            #[allow(clippy::unnecessary_wraps, reason = "it can fail once it is split off")]
            fn load() -> Result<&'static fn($input) -> AnyView, FetchError> {
                const BUILD: fn($input) -> AnyView = $build;
                Ok(&BUILD)
            }
            #[cfg(not(feature = "split"))]
            let load = || std::future::ready(load());
            Loader::new(load)
        }
    )+};
}

parts! {
    hangman(Occasion) = super::hangman::screen;
    duel(Occasion) = super::hangman::duel::screen;
    evil(Occasion) = super::hangman::evil::screen;
    reverse(Occasion) = super::hangman::reverse::screen;
    coach(Live<Hangman>) = super::hangman::coach::view;
    scramble_review(Live<Scramble>) = super::scramble::review::words;
    watch(Occasion) = super::snake::computer::watch;
    rival(Occasion) = super::snake::computer::rival;
    scramble(Occasion) = super::scramble::screen;
    hunt(Occasion) = super::scramble::hunt::screen;
    snake(Occasion) = super::snake::screen;
    options(Occasion) = super::play::options::form;
    aftermath(Play) = super::aftermath::view;

    challenge(String) = |token| super::challenge::take_up(&token);
    race(String) = |id| super::challenge::race(&id);
    replay(String) = |id| super::replay::screen(&id);
    lists(String) = |_| super::lists::screen();
    lesson(String) = |token| super::lists::lesson::for_pupil(&token);
    hand_in(Play) = super::lists::lesson::hand_in;
    projector(String) = |rest| super::lists::projector::screen(&rest);
    scoreboard((Play, Memo<Vec<u32>>)) = |(play, points)| super::lists::projector::scoreboard(play, points);
    worksheet(String) = |id| super::lists::worksheet::screen(&id);
    results(String) = |token| super::lists::results::screen(&token);
    daily(String) = |_| super::daily::screen();
    stats(String) = |_| super::stats::screen();
    settings(String) = |_| super::settings::screen();
    linked_list(String) = |_| super::linked_list::screen();
}
