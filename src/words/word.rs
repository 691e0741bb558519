use std::fmt;

use super::Language;
use super::letter::{Letter, Matching, capital, joins_previous};

/// One place in a word, as a reader sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    face: String,
    letter: Option<Letter>,
}

impl Tile {
    pub(crate) fn new(face: String, letter: Option<Letter>) -> Self {
        Self { face, letter }
    }

    /// Whether this guess finds it. Any consonant of a cluster such as स्ते does.
    pub(crate) fn holds(&self, guess: Letter) -> bool {
        let is_within = || self.face.chars().skip(1).any(|it| it == guess.as_char());
        self.letter.is_some_and(|own| own == guess || !own.is_digraph() && is_within())
    }

    pub(crate) fn is_sharp_s(&self) -> bool {
        matches!(&*self.face, "ß" | "ẞ")
    }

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
    /// Nothing for English, and for a word that was set before words had languages.
    language: Option<Language>,
    /// How it is written, where its tiles do not show that: 학교 is played as ㅎㅏㄱㄱㅛ.
    text: Option<String>,
    typed: Typed,
}

/// How someone typed a word, if anyone did. Words that differ only in this are the same word.
#[derive(Clone, Debug, Default, Eq)]
struct Typed(String);

impl PartialEq for Typed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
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
        let mut tiles: Vec<Tile> = Vec::new();
        for (count, character) in tidied(text).chars().enumerate() {
            if count == Self::MAX_CHARACTERS {
                return Err(WordError::TooLong);
            }
            match tiles.last_mut() {
                Some(tile) if joins_previous(character) => tile.face.push(character),
                _ => tiles
                    .push(Tile { face: capital(character).into(), letter: Letter::new(character) }),
            }
        }
        let (matching, typed) = (Matching::Loose, Typed::default());
        let word = Self { tiles, matching, language: None, text: None, typed };
        if word.letters().next().is_none() { Err(WordError::NoLetters) } else { Ok(word) }
    }

    /// Reads a word with a language's capitals, and remembers how it was typed.
    pub(crate) fn typed_in(language: Language, text: &str) -> Result<Self, WordError> {
        let word =
            Self::parse(&text.chars().map(|it| language.capitalised(it)).collect::<String>())?;
        Ok(word.typed_as(text))
    }

    #[must_use]
    pub(crate) fn typed_as(self, text: &str) -> Self {
        Self { typed: Typed(tidied(text)), ..self }
    }

    /// The word with its small letters, where those are known.
    pub(crate) fn as_typed(&self) -> String {
        if self.typed.0.is_empty() { self.to_string() } else { self.typed.0.clone() }
    }

    /// The word that is written so and played as these tiles, if they can be played.
    pub(crate) fn of_tiles(
        text: String,
        tiles: Vec<Tile>,
        language: Language,
        matching: Matching,
    ) -> Option<Self> {
        let (language, typed) = (Some(language), Typed::default());
        let mut word = Self { tiles, matching, language, text: None, typed };
        let faces = word.to_string();
        let fits = [&faces, &text].iter().all(|it| it.chars().count() <= Self::MAX_CHARACTERS);
        word.text = Some(text).filter(|text| !text.is_empty() && *text != faces);
        (fits && word.letters().next().is_some()).then_some(word)
    }

    /// The same, marked as a word of this language. Its [`Orthography`](super::Orthography) has
    /// yet to cut it into tiles.
    #[must_use]
    pub(crate) fn in_language(self, language: Language) -> Self {
        Self { language: Some(language).filter(|&it| it != Language::ENGLISH), ..self }
    }

    /// The same word on tiles that show just their letters, as word games have them.
    #[must_use]
    pub(crate) fn unaccented(&self) -> Self {
        let plain = |tile: &Tile| {
            tile.letter.map_or(tile.clone(), |it| Tile::new(it.to_string(), Some(it)))
        };
        let tiles = self.tiles.iter().map(plain).collect();
        let word = |language| Self::of_tiles(self.to_string(), tiles, language, self.matching);
        self.language.and_then(word).unwrap_or_else(|| self.clone())
    }

    /// The other word as this one's own tiles spell it, if they do.
    pub(super) fn rearranged_as(&self, other: &Self) -> Option<Self> {
        let mut free = self.tiles.clone();
        let take =
            |wanted: &Tile| Some(free.remove(free.iter().position(|it| it.face == wanted.face)?));
        let tiles = other.tiles.iter().map(take).collect::<Option<_>>()?;
        free.is_empty().then(|| Self { tiles, matching: self.matching, ..other.clone() })
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.language
    }

    /// How it is written, if its tiles do not show that.
    pub(crate) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.letters().next().is_some_and(Letter::is_right_to_left)
    }

    /// The same word, with its letters told apart in another way, unless its language decides that.
    #[must_use]
    pub(crate) fn with_matching(mut self, matching: Matching) -> Self {
        if self.language.is_some() {
            return self;
        }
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

    /// The word as the English word data would list it, if it is only of the letters A to Z. A word
    /// that was dealt in another language may have any of that language's letters.
    pub fn dictionary_form(&self) -> Option<String> {
        let is_plain = |tile: &Tile| {
            tile.letter.is_some() && (tile.face.is_ascii() || self.language.is_some())
        };
        self.tiles.iter().all(is_plain).then(|| Letter::spell(self.letters()))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.text {
            Some(text) => formatter.write_str(text),
            None => self.tiles.iter().try_for_each(|tile| formatter.write_str(&tile.face)),
        }
    }
}

/// The text with single spaces, and nothing invisible.
pub(crate) fn tidied(text: &str) -> String {
    let visible: String = text.chars().filter(|&character| !is_invisible(character)).collect();
    visible.split_whitespace().flat_map(|part| [" ", part]).skip(1).collect()
}

/// Control codes, soft hyphens, zero-width and direction marks, which pasted text often carries.
fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || matches!(
            character,
            '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
        )
}
