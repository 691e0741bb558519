//! Keys, swipes, gamepads and the on-screen pad.

use leptos::prelude::*;

use super::announcer::{Announcer, use_announcer};
use super::turning::Turning;
use crate::browser::gamepad::{self, Control};
use crate::browser::keyboard::{Key, Press};
use crate::browser::{page, swipe};
use crate::games::Phase;
use crate::games::snake::{Direction, Snake, Turn};
use crate::records::Switch;
use crate::ui::components::ArrowPad;
use crate::ui::context::use_settings;
use crate::ui::messages::t;
use crate::ui::play::{Command, LiveGame, Restart, use_game, use_restart};

/// The player's hold on a snake, or two players' on two.
#[derive(Clone, Copy)]
pub struct Steering {
    game: LiveGame<Snake>,
    announcer: Announcer,
    restart: Restart,
    has_two_players: bool,
    on_steer: Option<Callback<Direction>>,
}

impl Steering {
    /// Starts listening for swipes and gamepads.
    pub fn new(on_steer: Option<Callback<Direction>>) -> Self {
        let game = use_game::<Snake>();
        let has_two_players = game.play.launch().setup.has_two_players();
        let steering = Self {
            game,
            announcer: use_announcer(),
            restart: use_restart(),
            has_two_players,
            on_steer,
        };
        StoredValue::new_local(swipe::listen(move |swipe| {
            steering.steer(swipe.is_on_right, swipe.direction);
        }));
        StoredValue::new_local(gamepad::listen(move |pad, control| {
            steering.on_gamepad(pad, control);
        }));
        steering
    }

    fn on_gamepad(self, pad: usize, control: Control) {
        let play = self.game.play;
        match (control, play.phase()) {
            (Control::Way(way), _) => self.steer(pad % 2 == 1, way),
            (Control::Pause, Phase::Playing) | (_, Phase::Paused) => play.toggle_pause(),
            _ => _ = play.main_action.get_value().and_then(|act| act.try_run(())),
        }
    }

    fn on_board(self, on_screen: Direction) -> Direction {
        self.game.peek(|game| Turning::now(game.field().board())).on_board(on_screen)
    }

    pub fn on_key(self, press: Press) -> bool {
        let (play, phase) = (self.game.play, self.game.play.phase());
        let (is_second, direction) = match (press.key, press.position) {
            (Key::Arrow(direction), _) => (true, direction),
            (_, Some('W')) => (false, Direction::Up),
            (_, Some('A')) => (false, Direction::Left),
            (_, Some('S')) => (false, Direction::Down),
            (_, Some('D')) => (false, Direction::Right),
            // By position too, for layouts that have no N.
            (Key::Char('n' | 'N'), _) | (Key::Char('\u{80}'..), Some('N')) => {
                // Between two players' hands, a stray N must not wipe out the match.
                if !(press.is_repeat || phase == Phase::Playing && self.has_two_players) {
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
            _ => return false,
        };
        // Move by move, a held key runs on as far as is safe.
        let way = self.on_board(direction);
        let is_safe =
            |game: &Snake| !game.field().has_crash() && game.field().outlook(way).clear > 0;
        if !press.is_repeat || play.is_by_move() && self.game.peek(is_safe) {
            self.steer(is_second, direction);
        }
        matches!(phase, Phase::Ready | Phase::Playing)
    }

    /// Where only one person plays, the second player's controls steer it too.
    fn steer(self, is_second: bool, on_screen: Direction) {
        let direction = self.on_board(on_screen);
        let (play, player) = (self.game.play, usize::from(is_second && self.has_two_players));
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
        self.game.make(Turn { player, direction });
    }

    fn step(self, direction: Direction) {
        // No time passes, but a computer player gets its turn to steer.
        self.game.play.run(Command::Tick(0));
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
pub fn Pads(steering: Steering) -> impl IntoView {
    // A phone's screen reader keeps swipes for itself.
    let is_needed = steering.game.play.is_by_move() && page::is_touch_screen();
    let settings = use_settings();
    let pad = move |is_second| view! { <ArrowPad on_press=Callback::new(move |way| steering.steer(is_second, way)) /> };
    view! {
        <Show when=move || is_needed || settings.get().pad == Switch::On>
            <div class="pads">{pad(false)} {steering.has_two_players.then(|| pad(true))}</div>
        </Show>
    }
}
