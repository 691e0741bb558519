//! The names of the values that several screens show. A game names its own in its folder.

use super::english::t;
use super::locale::finish;
use crate::browser::intl;
use crate::choice::Choice;
use crate::games::Stretch;
use crate::records::lists::{Group, Played};
use crate::records::{
    Ground, Mark, Motion, Picture, PrizePicture, Reach, Skin, Switch, Theme, Vibration,
};
use crate::words::{Category, Difficulty, KeyLayout, Language};

/// A value that has a name in the messages.
pub trait Label: Copy {
    fn name(self) -> String;
}

/// The id and the name of each value, for a menu.
pub fn labelled<C: Choice + Label>() -> Vec<(String, String)> {
    C::ALL.iter().map(|&choice| (choice.id().into(), choice.name())).collect()
}

impl Label for Difficulty {
    fn name(self) -> String {
        match self {
            Self::Easy => t!("difficulty-easy"),
            Self::Normal => t!("difficulty-normal"),
            Self::Hard => t!("difficulty-hard"),
        }
    }
}

impl Label for Category {
    fn name(self) -> String {
        t!("category-name", id = self.id())
    }
}

impl Label for Language {
    fn name(self) -> String {
        finish(intl::language_name(self))
    }
}

impl Label for Mark {
    fn name(self) -> String {
        match self {
            Self::Assisted => t!("mark-assisted"),
            Self::Seeded => t!("mark-seeded"),
            Self::Custom => t!("mark-custom"),
            Self::Challenge => t!("mark-challenge"),
            Self::Archive => t!("mark-archive"),
            Self::Shared => t!("mark-shared"),
        }
    }
}

impl Label for Theme {
    fn name(self) -> String {
        match self {
            Self::System => t!("match-device"),
            Self::Light => t!("theme-light"),
            Self::Dark => t!("theme-dark"),
        }
    }
}

impl Label for Motion {
    fn name(self) -> String {
        match self {
            Self::System => t!("match-device"),
            Self::Full => t!("motion-full"),
            Self::Reduced => t!("motion-reduced"),
        }
    }
}

impl Label for Switch {
    fn name(self) -> String {
        match self {
            Self::Off => t!("switch-off"),
            Self::On => t!("switch-on"),
        }
    }
}

impl Label for Picture {
    fn name(self) -> String {
        match self {
            Self::Gallows => t!("picture-gallows"),
            Self::Balloons => t!("picture-balloons"),
            Self::Snowman => t!("picture-snowman"),
        }
    }
}

impl Label for PrizePicture {
    fn name(self) -> String {
        t!("look-name", id = self.id())
    }
}

impl Label for Skin {
    fn name(self) -> String {
        t!("look-name", id = self.id())
    }
}

impl Label for Ground {
    fn name(self) -> String {
        t!("look-name", id = self.id())
    }
}

impl Label for Vibration {
    fn name(self) -> String {
        if self == Self::On { Switch::On } else { Switch::Off }.name()
    }
}

impl Label for KeyLayout {
    fn name(self) -> String {
        match self {
            Self::Alphabetical => t!("keys-alphabetical"),
            Self::Qwerty => t!("keys-qwerty"),
            Self::Azerty => t!("keys-azerty"),
            Self::Qwertz => t!("keys-qwertz"),
        }
    }
}

impl Label for Stretch {
    fn name(self) -> String {
        match self.times() {
            Some(times) => t!("stretch-times", times = times),
            None => t!("no-clock"),
        }
    }
}

impl Label for Reach {
    fn name(self) -> String {
        match self {
            Self::Screen => t!("reach-screen"),
            Self::Focus => t!("reach-focus"),
        }
    }
}

impl Label for Played {
    fn name(self) -> String {
        match self {
            Self::HANGMAN => t!("hangman"),
            Self::SCRAMBLE => t!("scramble"),
            Self::Snake => t!("snake-words"),
            Self::TEST => t!("term-test"),
            Self::Spelling(_) => t!("term-ladder"),
        }
    }
}

impl Label for Group {
    fn name(self) -> String {
        format!("{} {}", self.shape(), t!("group-name", group = self.id()))
    }
}
