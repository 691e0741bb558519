use super::{Mode, Setup};
use crate::games::Ease;
use crate::records::{Settings, Switch};

impl Settings {
    /// The pace that the player asks of a game.
    pub fn ease(self, setup: &Setup) -> Option<Ease> {
        match setup.mode {
            Mode::Hangman(_) | Mode::Scramble(_) => Some(Ease::Stretched(self.stretch)),
            Mode::Snake(_) => {
                (self.by_move == Switch::On && setup.can_wait()).then_some(Ease::ByMove)
            }
        }
    }
}
