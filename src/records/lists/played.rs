use super::{ListGame, Plan, Terms, WordClock};
use crate::codec::{Reader, Result, Writer};
use crate::games::spell::Rung;

/// What a list is played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Game(ListGame),
    Snake,
    /// One rung, or all of them.
    Spelling(Option<Rung>),
}

impl Played {
    pub const HANGMAN: Self = Self::Game(ListGame::Hangman);
    pub const SCRAMBLE: Self = Self::Game(ListGame::Scramble);
    pub const LADDER: Self = Self::Spelling(None);
    pub const TEST: Self = Self::Spelling(Some(Rung::Test));
    /// What a teacher can set a list for, in the order of a week. Links depend on that order.
    pub const ALL: [Self; 5] =
        [Self::LADDER, Self::HANGMAN, Self::SCRAMBLE, Self::Snake, Self::TEST];

    pub fn id(self) -> &'static str {
        match self {
            Self::HANGMAN => "hangman",
            Self::SCRAMBLE => "scramble",
            Self::Snake => "snake",
            Self::TEST => "test",
            Self::Spelling(_) => "ladder",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|played| played.id() == id)
    }

    /// Sets a list for it.
    pub fn apply(self, terms: &mut Terms, plan: &mut Plan) {
        (plan.is_spelling, plan.is_snake, plan.rung) = (false, self == Self::Snake, None);
        match self {
            Self::Game(game) => terms.game = game,
            Self::Snake => terms.clock = WordClock::Untimed,
            Self::Spelling(rung) => *plan = plan.spelling(rung, plan.purpose),
        }
    }

    pub(super) fn write(self, writer: &mut Writer) {
        writer.flag(matches!(self, Self::Spelling(_)));
        match self {
            Self::Game(game) => writer.optional_choice(Some(game)),
            Self::Snake => writer.optional_choice(None::<ListGame>),
            Self::Spelling(rung) => writer.optional_choice(rung),
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        if reader.flag()? {
            reader.optional_choice().map(Self::Spelling)
        } else {
            Ok(reader.optional_choice()?.map_or(Self::Snake, Self::Game))
        }
    }
}
