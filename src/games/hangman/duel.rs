use crate::games::Outcome;

/// The tally of two players, numbered 0 and 1, who take turns to set each other words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    points: [u32; 2],
    setter: usize,
}

impl Duel {
    /// Who sets the word.
    pub fn setter(self) -> usize {
        self.setter
    }

    /// Who guesses it.
    pub fn guesser(self) -> usize {
        1 - self.setter
    }

    /// Each player's points.
    pub fn points(self) -> [u32; 2] {
        self.points
    }

    /// Gives the point to the guesser if they won and to the setter if not, then swaps the roles.
    #[must_use]
    pub fn after(mut self, outcome: Outcome) -> Self {
        let winner = if outcome == Outcome::Won { self.guesser() } else { self.setter };
        self.points[winner] += 1;
        self.setter = self.guesser();
        self
    }
}
