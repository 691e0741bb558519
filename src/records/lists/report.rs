use super::ListGame;
use crate::codec::{FormatError, Reader, Writer};
use crate::records::token::{Purpose, seal, unseal};
use crate::records::{Player, Route, Tape};

/// What a pupil sends back: their whole game, and no marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The list's name.
    pub list: String,
    /// The game that it was played in, unless its tape is of the spelling ladder.
    pub game: ListGame,
    /// The name that the pupil typed.
    pub pupil: Player,
    /// Their game.
    pub tape: Tape,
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
}
