//! The snakes in a game, and whose they are.

use crate::games::snake::Snake;
use crate::ui::messages::t;
use crate::ui::play::Play;

/// Who steers one of the two snakes in versus.
#[derive(Clone, Copy)]
pub enum Side {
    Green,
    Blue,
    You,
    Rival,
}

impl Side {
    pub fn both(play: Play) -> [Self; 2] {
        if play.launch().setup.has_two_players() {
            [Self::Green, Self::Blue]
        } else {
            [Self::You, Self::Rival]
        }
    }

    pub fn name(self) -> String {
        t!("snake-side", side = self.key())
    }

    pub fn takes_the_round(self) -> String {
        t!("snake-takes-round", side = self.key())
    }

    pub fn wins(self) -> String {
        t!("snake-wins", side = self.key())
    }

    fn key(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Blue => "blue",
            Self::You => "you",
            Self::Rival => "rival",
        }
    }
}

pub fn is_versus(game: &Snake) -> bool {
    game.deal().starts.len() > 1
}

/// The length of the first snake.
pub fn length(game: &Snake) -> usize {
    game.field().bodies()[0].segments().len()
}
