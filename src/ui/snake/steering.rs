//! Keys, swipes and the on-screen pad.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use recess::games::Phase;
use recess::games::snake::{Direction, Snake, Turn};
use recess::records::Switch;

use super::voice::guide;
use crate::browser::keyboard::{Key, Press};
use crate::browser::{page, swipe};
use crate::ui::parts::icon;
use crate::ui::play::{Command, Live};
use crate::ui::reactive::{Action, derived, keep, when};

/// The player's hold on a snake, or two players' on two.
#[derive(Clone, Copy)]
pub struct Helm {
    live: Live<Snake>,
    has_two_players: bool,
    on_steer: Action,
}

impl Helm {
    pub fn new(live: Live<Snake>, on_steer: Action) -> Self {
        Self { live, has_two_players: live.play.setup().has_two_players(), on_steer }
    }

    /// Starts listening for swipes, and gives the handler for keys.
    pub fn listen(self) -> Callback<Press, bool> {
        keep(swipe::listen(move |swipe| self.steer(swipe.is_on_right, swipe.direction)));
        Callback::new(move |press| self.on_key(press))
    }

    fn on_key(self, press: Press) -> bool {
        let phase = self.live.play.phase();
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
                    self.live.play.again();
                }
                return true;
            }
            (Key::Char(' '), _) if phase == Phase::Playing => {
                if self.live.play.is_by_move() && !press.is_repeat {
                    guide(self.live, None, "");
                }
                return true;
            }
            _ => return false,
        };
        // Move by move, a held key runs on as far as is safe.
        let is_safe =
            |game: &Snake| !game.field().has_crash() && game.field().outlook(direction).clear > 0;
        if !press.is_repeat || self.live.play.is_by_move() && self.live.peek(is_safe) {
            self.steer(is_second, direction);
        }
        matches!(phase, Phase::Ready | Phase::Playing)
    }

    /// Where only one person plays, the second player's controls steer it too.
    fn steer(self, is_second: bool, direction: Direction) {
        let player = usize::from(is_second && self.has_two_players);
        if self.live.play.phase() == Phase::Ready {
            self.live.play.run(Command::Start);
            // The autopilot keeps its snake, and a guided player has yet to hear the way.
            if !self.live.play.is_own.get_untracked() || self.live.play.is_by_move() {
                return;
            }
        }
        if self.live.play.is_by_move() {
            return self.step(direction);
        }
        self.on_steer.run(());
        self.live.make(Turn { player, direction });
    }

    fn step(self, direction: Direction) {
        // No time passes, but a computer player gets its turn to steer.
        self.live.play.run(Command::Tick(0));
        let mut result = None;
        self.live.change(&mut |session| {
            result = session.step(direction);
            result == Some(Ok(()))
        });
        if matches!(result, Some(Err(_))) {
            guide(self.live, None, "You can’t turn back.");
        }
    }

    pub fn pad(self) -> AnyView {
        // A phone's screen reader keeps swipes for itself.
        let is_needed = self.live.play.is_by_move() && page::matches_media("(pointer: coarse)");
        let players = 1 + usize::from(self.has_two_players);
        let is_shown =
            derived(move || is_needed || self.live.play.app.settings.get().pad == Switch::On);
        when(is_shown, move || {
            let pads = (0..players)
                .map(|player| arrows(Callback::new(move |way| self.steer(player == 1, way))));
            view! { <div class="pads">{pads.collect::<Vec<_>>()}</div> }.into_any()
        })
    }
}

/// Four arrow buttons. They act as they are touched, since a click comes only on release.
pub fn arrows(pressed: Callback<Direction>) -> AnyView {
    let arrow = |(direction, name): (Direction, &'static str)| {
        // A click with no count comes from a keyboard or a screen reader, not from a pointer.
        let on_click = move |event: MouseEvent| {
            if event.detail() == 0 {
                pressed.run(direction);
            }
        };
        view! {
            <button
                type="button"
                class=format!("key {name}")
                aria-label=name
                on:pointerdown=move |_| pressed.run(direction)
                on:click=on_click
            >
                {icon("chevron")}
            </button>
        }
        .into_any()
    };
    let arrows = Direction::ALL.into_iter().zip(["up", "right", "down", "left"]).map(arrow);
    view! { <div class="pad" role="group" aria-label="Steering">{arrows.collect::<Vec<_>>()}</div> }
        .into_any()
}
