//! Snake's options: their names and their menus.

use leptos::prelude::*;

use super::deal::terms_of;
use super::levels::level_of;
use super::mixer::{TwistMenus, TwistRules};
use crate::choice::Choice;
use crate::games::options::LANGUAGE;
use crate::games::snake::modes::{
    self, FIRST, FOURTH, LEVEL, PERSON, RIVAL, SIZE, SPEED, THIRD, TWISTS, WORDS,
};
use crate::games::snake::rival::Strength;
use crate::games::snake::seats::Seat;
use crate::games::snake::{BoardSize, Speed};
use crate::records::{GameSetup, Route};
use crate::ui::components::LinkButton;
use crate::ui::messages::{Label, facts, labelled, t};
use crate::ui::play::{
    DifficultyMenu, IfTaken, OptionMenu, WordOrigins, describe_word_board, describe_word_setup,
    difficulty_name,
};

#[component]
pub fn OptionMenus() -> impl IntoView {
    view! {
        <DifficultyMenu />
        <IfTaken option=&LANGUAGE>
            <WordOrigins />
        </IfTaken>
        <IfTaken option=&LEVEL>
            <TwistRules />
        </IfTaken>
        <SeatMenus />
        <OptionMenu option=&SPEED legend=t!("speed") answers={labelled::<Speed>()} />
        <OptionMenu option=&SIZE legend=t!("snake-board") answers={labelled::<BoardSize>()} />
        <IfTaken option=&TWISTS>
            <TwistMenus />
        </IfTaken>
        <IfTaken option=&LEVEL>
            <LinkButton to=Route::Levels label=t!("snake-choose-level") />
        </IfTaken>
    }
}

#[component]
fn SeatMenus() -> impl IntoView {
    let mut rivals = vec![(String::new(), t!("snake-against-friend"))];
    rivals.extend(labelled::<Strength>());
    let or_computer = |people: &[(&str, String)]| {
        let computers = Strength::ALL.iter().map(|&it| (it.id(), rival_name(it)));
        people
            .iter()
            .cloned()
            .chain(computers)
            .map(|(id, label)| (id.into(), label))
            .collect::<Vec<_>>()
    };
    let guests = or_computer(&[("", t!("snake-seat-nobody")), (PERSON, t!("snake-seat-person"))]);
    view! {
        <OptionMenu option=&RIVAL legend=t!("snake-against") answers=rivals />
        <OptionMenu option=&THIRD legend=t!("snake-seat-third") answers=guests.clone() />
        <OptionMenu option=&FOURTH legend=t!("snake-seat-fourth") answers=guests />
        <OptionMenu option=&FIRST legend=t!("snake-seat-first") answers=or_computer(&[("", t!("you"))]) />
    }
}

fn rival_name(strength: Strength) -> String {
    match strength {
        Strength::Easy => t!("snake-rival-easy"),
        Strength::Normal => t!("snake-rival-normal"),
        Strength::Hard => t!("snake-rival-hard"),
    }
}

pub fn describe_setup(mode_name: String, setup: &GameSetup) -> String {
    if *setup.mode == WORDS {
        return describe_word_setup(mode_name, setup);
    }
    let has_twists = setup.mode.takes(&TWISTS) && setup.option(&TWISTS).is_some();
    let name = if has_twists { t!("twists") } else { level_or(mode_name, setup) };
    facts([name, difficulty_name(setup), speed_name(setup)])
}

pub fn describe_board(mode_name: String, board: &GameSetup) -> String {
    if *board.mode == WORDS {
        return facts([describe_word_board(mode_name, board), speed_name(board)]);
    }
    let rival = |seat: Seat| match seat {
        Seat::Person => None,
        Seat::Computer(strength) => Some(rival_name(strength)),
    };
    let rivals: Vec<_> =
        modes::seats(|option| board.option(option)).into_iter().filter_map(rival).collect();
    let terms = terms_of(board);
    let twists: Vec<_> = terms.twists.iter().map(Label::name).collect();
    let apples = (terms.at_once > 1).then(|| t!("snake-apple-count", count = terms.at_once));
    let size = board.option(&SIZE).and_then(BoardSize::from_id).map(dimensions);
    facts([
        level_or(mode_name, board),
        facts(twists),
        apples.unwrap_or_default(),
        difficulty_name(board),
        facts(rivals),
        speed_name(board),
        size.unwrap_or_default(),
    ])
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
