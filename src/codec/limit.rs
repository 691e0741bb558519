use super::FormatError;

/// The most that may be read of something.
#[derive(Clone, Copy)]
pub struct Limit(pub u32, pub Counted);

impl Limit {
    pub fn admit(self, count: usize) -> Result<usize, FormatError> {
        if count <= self.0 as usize {
            Ok(count)
        } else {
            Err(FormatError::PastLimit(self.0, self.1.noun()))
        }
    }
}

/// Declares [`Counted`] from rows of `Variant = noun`, so that no variant can lack its way back.
macro_rules! counted {
    ($($variant:ident = $noun:literal,)+) => {
        /// What a [`Limit`] counts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Counted {
            $($variant,)+
        }

        impl Counted {
            /// What the noun in a [`FormatError::PastLimit`] stands for.
            pub fn named(noun: &str) -> Option<Self> {
                match noun {
                    $($noun => Some(Self::$variant),)+
                    _ => None,
                }
            }

            fn noun(self) -> &'static str {
                match self {
                    $(Self::$variant => $noun,)+
                }
            }
        }
    };
}

counted! {
    Anagrams = "anagrams of a word",
    Cells = "cells",
    CellsAlongASide = "cells along a side",
    Characters = "characters",
    CharactersInAText = "characters in one text",
    Levels = "levels in a pack",
    Megabytes = "MB",
    Moves = "moves",
    MovesInAHunt = "moves in a hunt",
    PairsOfPortals = "pairs of portals",
    Rounds = "rounds",
    Snakes = "snakes",
    Steps = "steps",
    StoredValues = "stored values",
    TilesInAWord = "tiles in a word",
    Words = "words",
    WordsInARound = "words in a round",
}
