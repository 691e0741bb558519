use super::ListGame;
use crate::games::hangman::{Hangman, Round};
use crate::games::scramble::{Attempt, Scramble};
use crate::games::{Game, Outcome};
use crate::records::code::{Purpose, Reader, Writer, seal, unseal};
use crate::records::{Address, FormatError, Link, Player, Tape};
use crate::words::Word;

/// What a pupil sends back: their whole game, and no marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The list's name.
    pub list: String,
    /// The game that it was played in.
    pub game: ListGame,
    /// The name that the pupil typed.
    pub pupil: Player,
    /// Their game.
    pub tape: Tape,
}

/// How one word went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordMark {
    /// The word that was set.
    pub word: Word,
    /// Whether the pupil got it.
    pub is_right: bool,
    /// Their wrong letters, hints and bought clue together.
    pub slips: usize,
}

impl Report {
    /// The address that holds it.
    pub fn address(&self) -> Address {
        let mut writer = Writer::default();
        writer.choice(self.game);
        writer.text(&self.list);
        writer.text(self.pupil.or(""));
        let digits = [writer.finish(), self.tape.0.clone()].concat();
        Address::Linked(Link::Report, seal(Purpose::Report, &digits))
    }

    /// Reads the token of such an address.
    ///
    /// # Errors
    /// With what is wrong with it.
    pub fn parse(token: &str) -> Result<Self, FormatError> {
        let digits = unseal(Purpose::Report, token)?;
        let mut reader = Reader::new(&digits);
        let (game, list, pupil) = (reader.choice()?, reader.text()?, Player::new(&reader.text()?));
        Ok(Self { list, game, pupil, tape: Tape(reader.rest().into()) })
    }

    /// Plays the game again, and gives its score and a mark for each word in the order played.
    ///
    /// # Errors
    /// If the tape cannot be played, or stops before its last word.
    pub fn check(&self) -> Result<(u32, Vec<WordMark>), FormatError> {
        let (is_whole, score, marks) = match self.game {
            ListGame::Hangman => {
                let session = self.tape.play::<Hangman>()?;
                let game = session.game();
                let marks: Vec<_> = game.rounds().map(WordMark::from).collect();
                let has_met_all = marks.len() == game.deal().puzzles().len();
                (has_met_all && game.outcome().is_some(), game.score(), marks)
            }
            ListGame::Scramble => {
                let session = self.tape.play::<Scramble>()?;
                let game = session.game();
                let marks: Vec<_> = game.attempts().iter().map(WordMark::from).collect();
                let has_met_all = marks.len() == game.deal().puzzles().len();
                (has_met_all && game.outcome().is_some(), game.score(), marks)
            }
        };
        is_whole.then_some((score, marks)).ok_or(FormatError::Damaged)
    }
}

impl From<&Round> for WordMark {
    fn from(round: &Round) -> Self {
        let is_right = round.outcome() == Some(Outcome::Won);
        Self { word: round.puzzle().word.clone(), is_right, slips: round.bad_guesses().into() }
    }
}

impl From<&Attempt> for WordMark {
    fn from(attempt: &Attempt) -> Self {
        Self {
            word: attempt.puzzle().word.clone(),
            is_right: attempt.solution().is_some(),
            slips: attempt.mistakes() + attempt.hints() + usize::from(attempt.has_clue()),
        }
    }
}
