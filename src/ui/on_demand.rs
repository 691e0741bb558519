//! The parts of the app whose code is fetched when first needed, so that a game does not wait for
//! the others. `scripts/build` cuts the WebAssembly here; any other build keeps it whole.

use leptos::prelude::*;
use recess::games::{hangman, scramble};
use recess::records::{Address, Mode, Setup};

use super::loading::Loader;
use super::reactive::nothing;
use crate::browser::fetch::FetchError;

/// Builds a part for an address.
pub type Part = fn(&Address) -> AnyView;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for FetchError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self::Network
    }
}

/// Declares `fn name() -> Loader<Part>`, with all that only the part uses in a file of that name.
macro_rules! parts {
    ($($name:ident: $pattern:pat => $build:expr,)+) => {$(
        pub fn $name() -> Loader<Part> {
            #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name, fallible))]
            #[allow(clippy::unnecessary_wraps, reason = "it can fail once it is split off")]
            fn load() -> Result<&'static Part, FetchError> {
                const PART: Part = |address| match address.clone() {
                    $pattern => $build,
                    _ => nothing(),
                };
                Ok(&PART)
            }
            #[cfg(not(feature = "split"))]
            let load = || std::future::ready(load());
            Loader::new(load)
        }
    )+};
}

parts! {
    settings: Address::Settings => super::settings::screen(),
    linked_list: Address::LinkedList => super::linked_list::screen(),
    hangman: Address::Game(setup @ Setup { mode: Mode::Hangman(mode), .. }) =>
        super::hangman::screen(mode, setup),
    duel: Address::Game(setup) => super::hangman::duel::screen(setup),
    scramble: Address::Game(setup @ Setup { mode: Mode::Scramble(mode), .. }) =>
        super::scramble::screen(mode, setup),
    hunt: Address::Game(setup) => super::scramble::hunt::screen(setup),
    snake: Address::Game(setup @ Setup { mode: Mode::Snake(mode), .. }) =>
        super::snake::screen(mode, setup),
    options: Address::Game(setup) => super::play::options::form(setup.afresh()),
}

/// The part that shows an address. The home page has none: most visits start there.
pub fn screen(address: &Address) -> Option<Loader<Part>> {
    Some(match address {
        Address::Home => return None,
        Address::Settings => settings(),
        Address::LinkedList => linked_list(),
        Address::Game(setup) => match setup.mode {
            Mode::Hangman(hangman::Mode::Duel) if setup.words.is_empty() => duel(),
            Mode::Hangman(_) => hangman(),
            Mode::Scramble(scramble::Mode::Hunt) => hunt(),
            Mode::Scramble(_) => scramble(),
            Mode::Snake(_) => snake(),
        },
    })
}
