//! The brief flourishes for eating and crashing.

use super::brush::Brush;
use super::point::Point;
use super::serpent::Bulge;
use crate::games::snake::Snake;

/// In milliseconds, as are the next two.
const BURST: f64 = 420.0;
const SWALLOW: f64 = 1_500.0;
const SHUDDER: f64 = 700.0;
/// Half a ring of directions, written out because `sin` and `cos` would weigh more than this file.
const SPOKES: [(f64, f64); 4] = [(0.92, 0.38), (0.38, 0.92), (-0.38, 0.92), (-0.92, 0.38)];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Meal { is_golden: bool },
    Crash,
}

struct Effect {
    kind: Kind,
    player: usize,
    at: Point,
    begins: f64,
}

impl Effect {
    /// How much is left of a part that lasts so long, from 1 to 0.
    fn left(&self, duration: f64, now: f64) -> f64 {
        if now < self.begins { 0.0 } else { (1.0 - (now - self.begins) / duration).max(0.0) }
    }

    fn duration(&self) -> f64 {
        if self.kind == Kind::Crash { SHUDDER } else { SWALLOW }
    }
}

#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
    /// A bit for each snake that is known to have crashed.
    fallen: u8,
}

impl Effects {
    /// Takes note of the last step and, given the time, starts its effects.
    pub fn follow(&mut self, game: &Snake, now: Option<f64>) {
        let (field, fallen) = (game.field(), std::mem::take(&mut self.fallen));
        for (player, body) in field.bodies().iter().enumerate() {
            self.fallen |= u8::from(body.has_crashed()) << player;
            let (head, Some(now)) = (body.head().cell, now.filter(|_| fallen >> player & 1 == 0))
            else {
                continue;
            };
            if body.has_crashed() {
                let at = Point::from(head) + Point::step(body.next_heading()) * 0.5;
                self.running.push(Effect { kind: Kind::Crash, player, at, begins: now });
            } else if let Some(apple) = field.just_eaten().iter().find(|apple| apple.cell == head) {
                let (kind, arrival) =
                    (Kind::Meal { is_golden: apple.is_golden }, game.deal().step / 2);
                self.running.push(Effect {
                    kind,
                    player,
                    at: head.into(),
                    begins: now + f64::from(arrival),
                });
            }
        }
    }

    /// How far a crashed head is pushed into what it hit: at once, and then easing back.
    pub fn recoil(&self, now: f64) -> f64 {
        let crash = self.running.iter().find(|effect| effect.kind == Kind::Crash);
        crash.map_or(0.0, |crash| 0.3 * crash.left(BURST / 2.0, now))
    }

    /// A swallowed apple travels down a snake, and the shock of a crash races down it.
    pub fn bulges(&self, player: usize, now: f64) -> Vec<Bulge> {
        let bulge = |effect: &Effect| {
            let left = effect.left(effect.duration(), now);
            let reach = if effect.kind == Kind::Crash { 24.0 } else { 13.0 };
            Bulge { from_head: reach * (1.0 - left), size: 0.36 * left }
        };
        self.running.iter().filter(|effect| effect.player == player).map(bulge).collect()
    }

    /// Paints the bursts, and says whether anything is still running.
    pub fn paint(&mut self, brush: &Brush, now: f64) -> bool {
        self.running.retain(|effect| now < effect.begins + effect.duration());
        for effect in &self.running {
            let left = effect.left(BURST, now);
            let (colour, reach) = match effect.kind {
                Kind::Meal { is_golden: false } => (&brush.palette.apple, 1.2),
                Kind::Meal { is_golden: true } | Kind::Crash => (&brush.palette.golden, 1.9),
            };
            for (x, y) in SPOKES {
                let spoke = Point { x, y } * (reach * (1.0 - left * left));
                brush.disc(effect.at + spoke, 0.2 * left, colour);
                brush.disc(effect.at - spoke, 0.2 * left, colour);
            }
        }
        !self.running.is_empty()
    }
}
