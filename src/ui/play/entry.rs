//! How a game and its modes describe themselves to the rest of the app.

use leptos::prelude::*;

use crate::games::{GameSpec, ModeSpec};
use crate::records::{GameSetup, Launch};
use crate::ui::components::{Lazy, Setting};
use crate::ui::messages::{dates, facts};

pub struct GameEntry {
    pub spec: &'static GameSpec,
    pub name: fn() -> String,
    /// For where room is short.
    pub short_name: fn() -> String,
    /// One line for its card on the home page.
    pub tagline: fn() -> String,
    /// The symbol in `art/games.svg` that is the picture on that card.
    pub art: &'static str,
    /// In the order offered.
    pub modes: &'static [ModeEntry],
    /// The path of the setup that a first visit by touch gets.
    pub by_touch: &'static str,
    /// The mode's name and its main options, as in "Classic · Normal".
    pub describe_setup: fn(mode_name: String, &GameSetup) -> String,
    /// A [`ModeNote`](super::ModeNote), and an [`OptionMenu`](super::OptionMenu) for each option.
    pub option_menus: Lazy,
    /// The settings that are worth having at hand beside them.
    pub settings: &'static [Setting],
    pub pace: Pace,
}

/// How a game can be slowed for a player who needs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    LongerClocks,
    MoveByMove,
}

pub struct ModeEntry {
    pub spec: &'static ModeSpec,
    pub name: fn() -> String,
    pub screen: Lazy,
    /// A [`Replay`](super::Replay) of its rules.
    pub replay: Lazy,
    /// The pack of answers to send for alongside its code, if it will need one.
    pub answers: fn(&Launch) -> Option<String>,
    /// What a player who wants no clocks gets in its place.
    pub without_clock: fn(GameSetup) -> GameSetup,
}

impl GameEntry {
    pub fn mode(&self, spec: &ModeSpec) -> &'static ModeEntry {
        let entry = self.modes.iter().find(|mode| mode.spec == spec);
        entry.expect("setups are made only from the catalogue's modes")
    }

    pub fn mode_specs(&self) -> Vec<&'static ModeSpec> {
        self.modes.iter().map(|mode| mode.spec).collect()
    }

    pub fn summary(&self, setup: &GameSetup) -> String {
        let name = (self.mode(setup.mode).name)();
        if setup.mode.is_daily {
            facts([name, setup.date.map(dates::brief).unwrap_or_default()])
        } else {
            (self.describe_setup)(name, setup)
        }
    }
}

/// Every game. `app` provides it.
#[derive(Clone, Copy)]
pub struct Catalogue(pub &'static [&'static GameEntry]);

pub fn use_catalogue() -> Catalogue {
    expect_context()
}

impl Catalogue {
    pub fn games(self) -> impl Iterator<Item = &'static GameEntry> {
        self.0.iter().copied()
    }

    pub fn modes(self) -> Vec<&'static ModeSpec> {
        self.games().flat_map(GameEntry::mode_specs).collect()
    }

    pub fn dailies(self) -> impl Iterator<Item = (&'static GameEntry, &'static ModeSpec)> {
        self.modes()
            .into_iter()
            .filter(|mode| mode.is_daily)
            .map(move |mode| (self.game(mode), mode))
    }

    pub fn game(self, mode: &ModeSpec) -> &'static GameEntry {
        let entry = self.games().find(|game| game.spec.id == mode.game.id);
        entry.expect("setups are made only from the catalogue's modes")
    }

    pub fn mode(self, mode: &ModeSpec) -> &'static ModeEntry {
        self.game(mode).mode(mode)
    }

    /// Reads a result's board, unless it is of a mode that this version lacks.
    pub fn board(self, path: &str) -> Option<GameSetup> {
        GameSetup::from_path(path, &self.modes())
    }
}
