//! Whose each snake is, and what is said of them.

use crate::browser::page;
use crate::browser::sound::Cue;
use crate::games::Game;
use crate::games::snake::modes;
use crate::games::snake::party::Party;
use crate::games::snake::seats::Seat;
use crate::records::GameSetup;
use crate::ui::messages::{sentences, t};
use crate::ui::play::{LiveGame, use_launch};
use crate::ui::snake::game::how_to_steer;
use crate::ui::snake::remark::Remark;
use crate::ui::snake::scene::Scene;
use crate::ui::snake::turning::Turning;

pub const COLOURS: [&str; 4] = ["green", "blue", "orange", "purple"];
const HOOKS: [&str; 4] = ["green-wins", "blue-wins", "orange-wins", "purple-wins"];

pub fn seats(setup: &GameSetup) -> Vec<Seat> {
    modes::seats(|option| setup.option(option))
}

/// One of the snakes in the game that is open.
#[derive(Clone, Copy)]
pub struct Side {
    player: usize,
    /// As the messages' variants name it.
    key: &'static str,
}

impl Side {
    pub fn of(player: usize) -> Self {
        let setup = &use_launch().setup;
        let key = match (setup.has_two_players(), player, seats(setup).len()) {
            (false, 0, _) => "you",
            (false, _, 2) => "rival",
            _ => COLOURS[player],
        };
        Self { player, key }
    }

    pub fn name(self) -> String {
        t!("snake-side", side = self.key)
    }

    pub fn hook(self) -> &'static str {
        HOOKS[self.player]
    }

    pub fn wins(self) -> String {
        t!("snake-wins", side = self.key)
    }
}

pub fn remark<G: Scene>(game: &G) -> Remark {
    let (game, field) = (game.snake(), game.field());
    if field.has_crash() || field.is_full() {
        let taken = |player| t!("snake-takes-round", side = Side::of(player).key);
        let cue = if game.outcome().is_some() { Cue::Won } else { Cue::Crash };
        (Some(cue), Some(game.survivor().map_or_else(|| t!("snake-draw"), taken)))
    } else if field.steps() == 0 {
        (None, Some(t!("snake-round", round = game.round())))
    } else {
        ((!field.just_eaten().is_empty()).then_some(Cue::Eat), None)
    }
}

pub fn party_remark(game: &Party) -> Remark {
    if !game.has_just_lost_its_people() {
        return remark(game);
    }
    let people = seats(&use_launch().setup).into_iter().filter(|&seat| seat == Seat::Person);
    let out = if people.count() > 1 { t!("snake-all-out") } else { t!("snake-you-are-out") };
    (Some(Cue::Crash), Some(sentences([out, t!("snake-longest-takes-it")])))
}

/// Who steers which snake, and how.
pub fn controls<G: Scene>(game: LiveGame<G>, seats: &[Seat]) -> String {
    let is_turned = game.peek(|game| Turning::now(game.field().board())).is_turned;
    let people = (0..seats.len()).filter(|&player| seats[player] == Seat::Person);
    match (people.collect::<Vec<_>>().as_slice(), page::is_touch_screen()) {
        ([], _) => String::new(),
        ([0], _) if is_turned => {
            sentences([t!("snake-you-are-green-above"), how_to_steer(game.play)])
        }
        ([0], _) => sentences([t!("snake-you-are-green"), how_to_steer(game.play)]),
        ([0, 1], true) => t!("snake-steer-two-touch"),
        ([0, 1], false) => t!("snake-steer-two-keys"),
        (people, is_touch) => {
            let hands = |(person, &player): (usize, &usize)| {
                let side = Side::of(player).name();
                t!("snake-steers-with", side = side, person = person + 1)
            };
            let keys = sentences(people.iter().enumerate().map(hands));
            sentences([
                if is_touch { t!("snake-steer-pads") } else { keys },
                t!("snake-steer-gamepads"),
            ])
        }
    }
}
