//! The brief flourishes for eating, growing and crashing.

use crate::games::snake::Snake;

use super::brush::{Brush, Point};

const DURATION: f64 = 420.0;
/// Eight directions, written out because `sin` and `cos` would weigh more than this file.
const SPOKES: [(f64, f64); 8] = [
    (0.92, 0.38),
    (0.38, 0.92),
    (-0.38, 0.92),
    (-0.92, 0.38),
    (-0.92, -0.38),
    (-0.38, -0.92),
    (0.38, -0.92),
    (0.92, -0.38),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Meal { is_golden: bool },
    Growth { player: usize },
    Crash,
}

struct Effect {
    kind: Kind,
    at: Point,
    begins: f64,
}

impl Effect {
    fn progress(&self, now: f64) -> f64 {
        (now - self.begins) / DURATION
    }
}

#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
}

impl Effects {
    /// Starts the effects for whatever the last step did.
    pub fn start(&mut self, game: &Snake, now: f64) {
        let field = game.field();
        let mut start =
            |kind, at, delay: f64| self.running.push(Effect { kind, at, begins: now + delay });
        for apple in field.just_eaten() {
            let arrival = f64::from(game.deal().step) / 2.0;
            start(Kind::Meal { is_golden: apple.is_golden }, apple.cell.into(), arrival);
        }
        for (player, body) in field.bodies().iter().enumerate() {
            if body.has_crashed() {
                start(
                    Kind::Crash,
                    Point::from(body.head().cell).towards(body.next_heading(), 0.5),
                    0.0,
                );
            } else if let (1.., None, Some(tail)) =
                (field.steps(), body.vacated(), body.segments().tail())
            {
                start(Kind::Growth { player }, tail.cell.into(), 0.0);
            }
        }
    }

    /// How far a crashed head is pushed into what it hit: at once, and then easing back.
    pub fn recoil(&self, now: f64) -> f64 {
        let crash = self.running.iter().find(|effect| effect.kind == Kind::Crash);
        crash.map_or(0.0, |crash| 0.3 * (1.0 - 2.0 * crash.progress(now)).max(0.0))
    }

    /// Paints what is running, and says whether anything still is.
    pub fn paint(&mut self, brush: &Brush, now: f64) -> bool {
        self.running.retain(|effect| effect.progress(now) < 1.0);
        for effect in self.running.iter().filter(|effect| effect.begins <= now) {
            let left = 1.0 - effect.progress(now);
            let spread = 1.0 - left * left;
            let (colour, reach) = match effect.kind {
                Kind::Growth { player } => {
                    brush.ring(
                        effect.at,
                        0.45 + 0.4 * spread,
                        1.0,
                        0.16 * left,
                        &brush.palette.skins[player].body,
                    );
                    continue;
                }
                Kind::Meal { is_golden: false } => (&brush.palette.apple, 1.2),
                Kind::Meal { is_golden: true } | Kind::Crash => (&brush.palette.golden, 1.9),
            };
            for (across, down) in SPOKES {
                brush.disc(
                    effect.at.by(across * reach * spread, down * reach * spread),
                    0.2 * left,
                    colour,
                );
            }
        }
        !self.running.is_empty()
    }
}
