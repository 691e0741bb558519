use std::fmt;

use super::letter::{Letter, Matching, capital, joins_previous};

/// One place in a word, as a reader sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    face: String,
    letter: Option<Letter>,
}

impl Tile {
    /// What the tile shows: a capital with its accents, or a space, digit or mark.
    pub fn face(&self) -> &str {
        &self.face
    }

    /// The guess that finds this tile. A tile without one is shown from the start.
    pub fn letter(&self) -> Option<Letter> {
        self.letter
    }
}

/// A word or phrase that can be played: it has a letter, and fits on a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    tiles: Vec<Tile>,
    matching: Matching,
}

/// Why some text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// There would be nothing to guess.
    #[error("has no letters")]
    NoLetters,
    /// It would not fit on a screen.
    #[error("is longer than {} characters", Word::MAX_CHARACTERS)]
    TooLong,
}

impl Word {
    /// The longest word or phrase.
    pub(crate) const MAX_CHARACTERS: usize = 60;

    /// Reads a word, dropping stray spaces and invisible characters.
    ///
    /// ```
    /// # use recess::words::Word;
    /// assert_eq!(Word::parse("  ice   cream ")?.to_string(), "ICE CREAM");
    /// assert_eq!(Word::parse("cafe\u{301}")?.tiles().len(), 4);
    /// # Ok::<(), recess::words::WordError>(())
    /// ```
    ///
    /// # Errors
    /// If the text has no letters or is too long.
    pub fn parse(text: &str) -> Result<Self, WordError> {
        let visible: String = text.chars().filter(|&character| !is_invisible(character)).collect();
        let spaced = visible.split_whitespace().flat_map(|part| [" ", part]).skip(1);
        let mut tiles: Vec<Tile> = Vec::new();
        for (count, character) in spaced.flat_map(str::chars).enumerate() {
            if count == Self::MAX_CHARACTERS {
                return Err(WordError::TooLong);
            }
            match tiles.last_mut() {
                Some(tile) if joins_previous(character) => tile.face.push(character),
                _ => tiles
                    .push(Tile { face: capital(character).into(), letter: Letter::new(character) }),
            }
        }
        let word = Self { tiles, matching: Matching::Loose };
        if word.letters().next().is_none() { Err(WordError::NoLetters) } else { Ok(word) }
    }

    /// The same word, with its letters told apart in another way.
    #[must_use]
    pub(crate) fn with_matching(mut self, matching: Matching) -> Self {
        for tile in &mut self.tiles {
            tile.letter = tile.face.chars().next().and_then(|first| matching.letter(first));
        }
        Self { matching, ..self }
    }

    /// How a typed character is to be read as a letter of this word.
    pub fn matching(&self) -> Matching {
        self.matching
    }

    /// Every place, letter or not.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The letters to be found, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> + '_ {
        self.tiles.iter().filter_map(Tile::letter)
    }

    /// Whether its letters can lie in any order but its own.
    pub(crate) fn can_be_mixed(&self) -> bool {
        self.letters().any(|letter| Some(letter) != self.letters().next())
    }

    /// The word as the English word data would list it, if it is only of the letters A to Z.
    pub fn dictionary_form(&self) -> Option<String> {
        let is_plain = |tile: &Tile| tile.letter.is_some() && tile.face.is_ascii();
        self.tiles.iter().all(is_plain).then(|| Letter::spell(self.letters()))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles.iter().try_for_each(|tile| formatter.write_str(&tile.face))
    }
}

/// Control codes, soft hyphens, zero-width and direction marks, which pasted text often carries.
fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || matches!(
            character,
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
        )
}
