//! Keys, swipes, gamepads and the on-screen pad.

use leptos::prelude::*;

use super::announcer::{Announcer, use_announcer};
use super::scene::Scene;
use super::turning::Turning;
use crate::browser::gamepad::{self, Control};
use crate::browser::keyboard::{Key, Press};
use crate::browser::{page, swipe};
use crate::games::Phase;
use crate::games::snake::{Direction, Turn};
use crate::records::Switch;
use crate::ui::components::ArrowPad;
use crate::ui::context::use_settings;
use crate::ui::messages::t;
use crate::ui::play::{Command, LiveGame, Restart, use_restart};

/// Each person's keys by their places on a keyboard, clockwise from up. The second has the arrows.
const KEYS: [&str; 4] = ["WDSA", "", "ILKJ", "THGF"];

/// For [`Steering::new`]: one person, with the first snake.
pub const ALONE: u8 = 1;

/// The players' hold on their snakes.
pub struct Steering<G: Scene> {
    game: LiveGame<G>,
    announcer: Announcer<G>,
    restart: Restart,
    /// A bit for each snake that a person steers.
    people: u8,
    on_steer: Option<Callback<Direction>>,
}

impl<G: Scene> Clone for Steering<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Scene> Copy for Steering<G> {}

impl<G: Scene> Steering<G> {
    /// Starts listening for swipes and gamepads.
    pub fn new(game: LiveGame<G>, people: u8, on_steer: Option<Callback<Direction>>) -> Self {
        let steering =
            Self { game, announcer: use_announcer(), restart: use_restart(), people, on_steer };
        StoredValue::new_local(swipe::listen(move |swipe| {
            steering.steer(swipe.is_on_right.into(), swipe.direction);
        }));
        StoredValue::new_local(gamepad::listen(move |pad, control| {
            steering.on_gamepad(pad, control);
        }));
        steering
    }

    fn on_gamepad(self, pad: usize, control: Control) {
        let play = self.game.play;
        match (control, play.phase()) {
            (Control::Way(way), _) => self.steer(pad, way),
            (Control::Pause, Phase::Playing) | (_, Phase::Paused) => play.toggle_pause(),
            _ => _ = play.main_action.get_value().and_then(|act| act.try_run(())),
        }
    }

    fn on_board(self, on_screen: Direction) -> Direction {
        self.game.peek(|game| Turning::now(game.field().board())).on_board(on_screen)
    }

    pub fn on_key(self, press: Press) -> bool {
        let (play, phase) = (self.game.play, self.game.play.phase());
        let (person, direction) = match (press.key, press.position) {
            (Key::Arrow(direction), _) => (1, direction),
            // By position too, for layouts that have no N.
            (Key::Char('n' | 'N'), _) | (Key::Char('\u{80}'..), Some('N')) => {
                // Between several players' hands, a stray N must not wipe out the match.
                if !(press.is_repeat || phase == Phase::Playing && self.count() > 1) {
                    self.restart.give_up_for_new_game();
                }
                return true;
            }
            (Key::Char(' '), _) if phase == Phase::Playing => {
                if play.is_by_move() && !press.is_repeat {
                    self.announcer.guide(None, String::new());
                }
                return true;
            }
            (_, position) => match position.and_then(|position| self.way_of(position)) {
                Some(steered) => steered,
                None => return false,
            },
        };
        // Move by move, a held key runs on as far as is safe.
        let way = self.on_board(direction);
        let is_safe = |game: &G| !game.field().has_crash() && game.is_safe(way);
        if !press.is_repeat || play.is_by_move() && self.game.peek(is_safe) {
            self.steer(person, direction);
        }
        matches!(phase, Phase::Ready | Phase::Playing)
    }

    /// Each person's snake.
    fn players(self) -> impl Iterator<Item = usize> {
        (0..KEYS.len()).filter(move |player| self.people >> player & 1 == 1)
    }

    /// How many people steer.
    fn count(self) -> usize {
        self.people.count_ones() as usize
    }

    fn way_of(self, position: char) -> Option<(usize, Direction)> {
        let mut keys = KEYS.iter().take(self.count().max(1)).enumerate();
        keys.find_map(|(person, keys)| {
            Some((
                person,
                Direction::ALL[keys.bytes().position(|key| char::from(key) == position)?],
            ))
        })
    }

    /// Controls that are nobody's own go round again, so a lone player can use any.
    fn steer(self, person: usize, on_screen: Direction) {
        let (play, direction) = (self.game.play, self.on_board(on_screen));
        let player = self.players().nth(person % self.count().max(1));
        if play.phase() == Phase::Ready {
            play.run(Command::Start);
            // The autopilot keeps its snake, and a guided player has yet to hear the way.
            if play.is_watched.get_untracked() || play.is_by_move() {
                return;
            }
        }
        if play.is_by_move() {
            return self.step(direction);
        }
        if let Some(on_steer) = self.on_steer {
            on_steer.run(direction);
        }
        if let Some(player) = player {
            self.game.make(Turn { player, direction });
        }
    }

    fn step(self, direction: Direction) {
        // No time passes, but a computer player gets its turn to steer.
        let beats = || self.game.peek(|game| game.snake().beats());
        let before = beats();
        self.game.play.run(Command::Tick(0));
        if beats() != before {
            // Computers have played the round out, and its end is yet to be heard.
            return;
        }
        let mut result = None;
        self.game.update(|session| {
            result = session.step(direction);
            result == Some(Ok(()))
        });
        if matches!(result, Some(Err(_))) {
            self.announcer.guide(None, t!("snake-no-turning-back"));
        }
    }
}

/// A pad for each player, for those who want one.
#[component]
pub fn Pads<G: Scene>(steering: Steering<G>) -> impl IntoView {
    // A phone's screen reader keeps swipes for itself, and a screen has halves only for green and blue.
    let is_needed =
        (steering.game.play.is_by_move() || steering.people > 0b11) && page::is_touch_screen();
    let settings = use_settings();
    let pad = move |(person, player): (usize, usize)| {
        let on_press = Callback::new(move |way| steering.steer(person, way));
        view! { <ArrowPad on_press player /> }
    };
    view! {
        <Show when=move || is_needed || settings.get().pad == Switch::On>
            <div class="pads">{steering.players().enumerate().map(pad).collect_view()}</div>
        </Show>
    }
}
