use super::ListGame;
use crate::codec::{FormatError, Reader, Writer};
use crate::games::hangman::{Hangman, Round};
use crate::games::scramble::{Attempt, Scramble};
use crate::games::{Outcome, Taped};
use crate::records::token::{Purpose, seal, unseal};
use crate::records::{Player, Route, Tape};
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

/// How a pupil did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// The name that they typed.
    pub name: Player,
    /// What their moves earned.
    pub score: u32,
    /// One for each word.
    pub marks: Vec<WordMark>,
    /// Whether they lengthened or removed the teacher's clock.
    pub is_eased: bool,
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
    pub(crate) fn route(&self) -> Route {
        Route::Report(self.token())
    }

    pub(super) fn token(&self) -> String {
        let mut writer = Writer::default();
        writer.choice(self.game);
        writer.text(&self.list);
        writer.text(self.pupil.or(""));
        let digits = [writer.finish(), self.tape.0.clone()].concat();
        seal(Purpose::Report, &digits)
    }

    /// Reads the token of its address.
    ///
    /// # Errors
    /// With what is wrong with it.
    pub fn parse(token: &str) -> Result<Self, FormatError> {
        let digits = unseal(Purpose::Report, token)?;
        let mut reader = Reader::new(&digits);
        let (game, list, pupil) = (reader.choice()?, reader.text()?, Player::new(&reader.text()?));
        Ok(Self { list, game, pupil, tape: Tape(reader.rest().into()) })
    }

    /// Plays the game again, and gives the pupil's score and a mark for each word in the order played.
    ///
    /// # Errors
    /// If the tape cannot be played, or stops before its last word.
    pub fn check(&self) -> Result<Pupil, FormatError> {
        match self.game {
            ListGame::Hangman => self.mark(|game: &Hangman| {
                (game.rounds().map(WordMark::from).collect(), game.deal().puzzles().len())
            }),
            ListGame::Scramble => self.mark(|game: &Scramble| {
                (game.attempts().iter().map(WordMark::from).collect(), game.deal().puzzles().len())
            }),
        }
    }

    /// `words` gives the marks of the words met, and how many were dealt.
    fn mark<G: Taped>(
        &self,
        words: fn(&G) -> (Vec<WordMark>, usize),
    ) -> Result<Pupil, FormatError> {
        let session = self.tape.play::<G>()?;
        let (game, (marks, dealt)) = (session.game(), words(session.game()));
        if marks.len() < dealt || game.outcome().is_none() {
            return Err(FormatError::Damaged);
        }
        let is_eased = session.record().ease.is_some();
        Ok(Pupil { name: self.pupil.clone(), score: game.score(), marks, is_eased })
    }
}

impl Pupil {
    /// How many words they got.
    pub fn right(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_right).count()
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
            slips: attempt.slips(),
        }
    }
}
