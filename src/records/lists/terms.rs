//! What a teacher decides about how a list is played.

use crate::choice::{Choice, choices, form};
use crate::games::Millis;
use crate::records::Picture;

choices! {
    /// The game that a list is played in.
    pub enum ListGame {
        #[default]
        Hangman = ("hangman", "Hangman"),
        Scramble = ("scramble", "Word Scramble"),
    }
}

choices! {
    /// The time for each word.
    pub enum WordClock {
        #[default]
        Untimed = ("none", "No clock"),
        Short = ("30", "30 s"),
        Medium = ("60", "1 min"),
        Long = ("120", "2 min"),
    }
}

choices! {
    /// Hangman's pictures, the gentle ones first.
    pub enum Gentle {
        #[default]
        Balloons = ("balloons", "Balloons"),
        Snowman = ("snowman", "Snowman"),
        Gallows = ("gallows", "Gallows"),
    }
}

choices! {
    /// What pupils see of the clues.
    pub enum ClueTerms {
        #[default]
        Shown = ("shown", "Shown"),
        Bought = ("bought", "On request, at a cost"),
        LeftOut = ("none", "Left out"),
    }
}

choices! {
    /// The order of the words.
    pub enum Order {
        #[default]
        AsListed = ("listed", "As listed"),
        Shuffled = ("shuffled", "Shuffled"),
    }
}

choices! {
    /// Whether SILENT will do for LISTEN.
    pub enum Anagrams {
        #[default]
        Count = ("count", "Counts"),
        Refused = ("refused", "Doesn’t count"),
    }
}

choices! {
    /// Whether a pupil must get the accents right.
    pub enum Accents {
        #[default]
        Forgiven = ("forgiven", "E also finds É"),
        Matched = ("matched", "Must be matched"),
    }
}

form! {
    /// A list's settings.
    pub struct Terms {
        game: ListGame = "Game",
        clock: WordClock = "Time for each word",
        picture: Gentle = "Picture",
        clues: ClueTerms = "Clues",
        order: Order = "Order",
        anagrams: Anagrams = "Another word of the same tiles",
        accents: Accents = "Accents",
    }
}

impl WordClock {
    /// The time, if there is a clock.
    pub fn limit(self) -> Option<Millis> {
        [None, Some(30_000), Some(60_000), Some(120_000)][self.index()]
    }
}

impl From<Gentle> for Picture {
    fn from(picture: Gentle) -> Self {
        [Self::Balloons, Self::Snowman, Self::Gallows][picture.index()]
    }
}
