//! The parts of the app whose code is fetched when first needed, so that a game does not wait for
//! the others. `scripts/build` cuts the WebAssembly here; any other build keeps it whole.

use leptos::prelude::*;
use recess::games::hangman::Hangman;
use recess::games::scramble::Scramble;
use recess::records::Occasion;

use super::loading::{Fetching, Loader, Parcel};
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
    ($($group:ident { $($name:ident($input:ty) = $build:expr;)+ })+) => {$(
        mod $group {
            use super::*;

            /// Numbers the group's parts.
            #[expect(non_camel_case_types, reason = "they are named after the parts")]
            pub enum Place { $($name),+ }

            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($group, fallible))]
            #[allow(clippy::unnecessary_wraps, reason = "it can fail once it is split off")]
            fn $group() -> Result<&'static [Parcel], FetchError> {
                const BUILDERS: &[Parcel] = &[$({ const BUILD: fn($input) -> AnyView = $build; &BUILD }),+];
                Ok(BUILDERS)
            }

            pub fn fetch() -> Fetching<&'static [Parcel]> {
                #[cfg(not(feature = "split"))]
                let $group = || std::future::ready($group());
                Box::pin($group())
            }
        }

        $(pub fn $name() -> Part<$input> {
            Loader::for_one_of($group::fetch, $group::Place::$name as usize)
        })+
    )+};
}

parts! {
    game_hangman { hangman(Occasion) = crate::ui::hangman::screen; }
    game_scramble { scramble(Occasion) = crate::ui::scramble::screen; }
    game_snake { snake(Occasion) = crate::ui::snake::screen; }
    extras {
        options(Occasion) = crate::ui::play::options::form;
        pace(Play) = crate::ui::play::pace::form;
        aftermath(Play) = crate::ui::play::aftermath::view;
        scramble_review(Live<Scramble>) = crate::ui::scramble::review::words;
        challenge(String) = |token| crate::ui::challenge::take_up(&token);
        race(String) = |id| crate::ui::challenge::race(&id);
        lesson(String) = |token| crate::ui::lists::lesson::for_pupil(&token);
        daily(String) = |_| crate::ui::daily::screen();
        stats(String) = |_| crate::ui::stats::screen();
        settings(String) = |_| crate::ui::settings::screen();
    }
    hangman_modes {
        duel(Occasion) = crate::ui::hangman::duel::screen;
        evil(Occasion) = crate::ui::hangman::evil::screen;
        reverse(Occasion) = crate::ui::hangman::reverse::screen;
        coach(Live<Hangman>) = crate::ui::hangman::coach::view;
    }
    hunt { hunt(Occasion) = crate::ui::scramble::hunt::screen; }
    snake_modes {
        watch(Occasion) = crate::ui::snake::computer::watch;
        rival(Occasion) = crate::ui::snake::computer::rival;
        linked_list(String) = |_| crate::ui::linked_list::screen();
    }
    lists {
        lists(String) = |_| crate::ui::lists::screen();
        hand_in(Play) = crate::ui::lists::lesson::hand_in;
        projector(String) = |rest| crate::ui::lists::projector::screen(&rest);
        scoreboard((Play, Memo<Vec<u32>>)) = |(play, points)| crate::ui::lists::projector::scoreboard(play, points);
        worksheet(String) = |id| crate::ui::lists::worksheet::screen(&id);
        results(String) = |token| crate::ui::lists::results::screen(&token);
    }
    replay { replay(String) = |id| crate::ui::replay::screen(&id); }
}
