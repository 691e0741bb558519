//! Snake's options: their names and their menus.

use leptos::prelude::*;

use super::levels::level_of;
use crate::choice::Choice;
use crate::games::snake::modes::{LEVEL, RIVAL, SIZE, SPEED};
use crate::games::snake::rival::Strength;
use crate::games::snake::{BoardSize, Speed};
use crate::records::{GameSetup, Route};
use crate::ui::components::LinkButton;
use crate::ui::messages::{Label, facts, labelled, t};
use crate::ui::play::{DifficultyMenu, IfTaken, OptionMenu, difficulty_name};

#[component]
pub fn OptionMenus() -> impl IntoView {
    let mut rivals = vec![(String::new(), t!("snake-against-friend"))];
    rivals.extend(labelled::<Strength>());
    view! {
        <DifficultyMenu />
        <OptionMenu option=&RIVAL legend=t!("snake-against") answers=rivals />
        <OptionMenu option=&SPEED legend=t!("speed") answers={labelled::<Speed>()} />
        <OptionMenu option=&SIZE legend=t!("snake-board") answers={labelled::<BoardSize>()} />
        <IfTaken option=&LEVEL>
            <LinkButton to=Route::Levels label=t!("snake-choose-level") />
        </IfTaken>
    }
}

pub fn describe_setup(mode_name: String, setup: &GameSetup) -> String {
    facts([level_or(mode_name, setup), difficulty_name(setup), speed_name(setup)])
}

pub fn describe_board(mode_name: String, board: &GameSetup) -> String {
    let rival = board.option(&RIVAL).and_then(Strength::from_id).map(|rival| match rival {
        Strength::Easy => t!("snake-rival-easy"),
        Strength::Normal => t!("snake-rival-normal"),
        Strength::Hard => t!("snake-rival-hard"),
    });
    let size = board.option(&SIZE).and_then(BoardSize::from_id).map(dimensions);
    let (rival, size) = (rival.unwrap_or_default(), size.unwrap_or_default());
    facts([level_or(mode_name, board), difficulty_name(board), rival, speed_name(board), size])
}

fn level_or(mode_name: String, setup: &GameSetup) -> String {
    level_of(setup).map_or(mode_name, |level| t!("snake-level-number", level = level))
}

/// Empty in a mode that has no choice of speed.
fn speed_name(setup: &GameSetup) -> String {
    if setup.mode.takes(&SPEED) { setup.choice::<Speed>(&SPEED).name() } else { String::new() }
}

fn dimensions(size: BoardSize) -> String {
    let board = size.board();
    t!("snake-dimensions", columns = board.columns(), rows = board.rows())
}

impl Label for BoardSize {
    fn name(self) -> String {
        match self {
            Self::Small => t!("snake-size-small", dimensions = dimensions(self)),
            Self::Medium => t!("snake-size-medium", dimensions = dimensions(self)),
            Self::Large => t!("snake-size-large", dimensions = dimensions(self)),
            Self::Tall => t!("snake-size-tall", dimensions = dimensions(self)),
        }
    }
}

impl Label for Speed {
    fn name(self) -> String {
        match self {
            Self::Slowest => t!("snake-speed-slowest"),
            Self::Slow => t!("snake-speed-slow"),
            Self::Medium => t!("snake-speed-medium"),
            Self::Fast => t!("snake-speed-fast"),
            Self::Fastest => t!("snake-speed-fastest"),
        }
    }
}

impl Label for Strength {
    fn name(self) -> String {
        match self {
            Self::Easy => t!("snake-against-easy"),
            Self::Normal => t!("snake-against-normal"),
            Self::Hard => t!("snake-against-hard"),
        }
    }
}
