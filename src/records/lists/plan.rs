//! What is decided about a list beyond its [`Terms`](super::Terms), which are closed.

use crate::choice::choices;
use crate::codec::{Reader, Result, Writer};
use crate::games::spell::Rung;
use crate::records::Aids;

choices! {
    /// Why a list is being played.
    pub enum Purpose {
        #[default]
        HandIn = ("hand-in", "For a teacher, who gets the result"),
        Practice = ("practice", "For oneself"),
        Break = ("break", "As a game between two rungs of the ladder"),
        Review = ("review", "Because its words are due"),
    }
}

/// Its default is how the first release played every list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate choice")]
pub struct Plan {
    /// Whether it opens on the spelling ladder, in place of the game in its terms.
    pub is_spelling: bool,
    /// Whether it opens in Word Snake instead.
    pub is_snake: bool,
    /// The one rung to be climbed, unless it is the whole ladder.
    pub rung: Option<Rung>,
    /// On the ladder. The games go by the terms.
    pub counts_accents: bool,
    pub counts_capitals: bool,
    /// Whether the games play only each word's core, and blank it out of its sentence.
    pub plays_cores: bool,
    pub aids: Aids,
    pub purpose: Purpose,
}

impl Plan {
    /// For a list that is made today.
    pub const NEW: Self = Self {
        is_spelling: false,
        is_snake: false,
        rung: None,
        counts_accents: true,
        counts_capitals: false,
        plays_cores: true,
        aids: Aids(0),
        purpose: Purpose::HandIn,
    };

    #[must_use]
    pub fn spelling(self, rung: Option<Rung>, purpose: Purpose) -> Self {
        Self { is_spelling: true, is_snake: false, rung, purpose, ..self }
    }

    pub(super) fn write(self, writer: &mut Writer) {
        writer.flag(self.is_spelling);
        writer.flag(self.is_snake);
        writer.optional_choice(self.rung);
        writer.flag(self.counts_accents);
        writer.flag(self.counts_capitals);
        writer.flag(self.plays_cores);
        writer.number(self.aids.0, 0);
        writer.choice(self.purpose);
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            is_spelling: reader.flag()?,
            is_snake: reader.flag()?,
            rung: reader.optional_choice()?,
            counts_accents: reader.flag()?,
            counts_capitals: reader.flag()?,
            plays_cores: reader.flag()?,
            aids: Aids(reader.number(0)?),
            purpose: reader.choice()?,
        })
    }
}
