//! How the game on the screen came to be opened.

use std::sync::Arc;

use leptos::prelude::*;

use super::extras::Extras;
use crate::browser::fresh_seed;
use crate::records::{GameSetup, Launch};

#[derive(Clone)]
struct Opened {
    launch: Arc<Launch>,
    extras: Extras,
}

pub fn provide_launch(launch: Launch, extras: Extras) {
    provide_context(Opened { launch: Arc::new(launch), extras });
}

pub fn use_launch() -> Arc<Launch> {
    expect_context::<Opened>().launch
}

pub fn use_extras() -> Extras {
    expect_context::<Opened>().extras
}

/// The seed that a setup asks for, or else a fresh one.
pub fn seed(setup: &GameSetup) -> u32 {
    setup.seed.unwrap_or_else(fresh_seed)
}
