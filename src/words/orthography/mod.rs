//! How a language writes: what its letters are, and so what a word's tiles and keys are.

mod alphabets;
mod keys;
mod suggest;
#[cfg(test)]
pub mod tests;
mod typing;

pub(crate) use alphabets::Alphabets;
pub(crate) use suggest::KnownWords;
pub(crate) use typing::Typing;

use super::letter::plain;
use super::{Language, Letter, Matching, Tile, Word};

/// With more keys than this, accented letters are not all shown.
const MOST_KEYS: usize = 66;

/// Cuts text into what a reader takes for its characters. The browser can, without our shipping the
/// tables.
pub(crate) type Graphemes = fn(&str) -> Vec<String>;

/// One row of `data/alphabets/alphabets.tsv`, whose columns `docs/languages.md` describes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Orthography {
    language: Language,
    matching: Matching,
    alphabet: Vec<Letter>,
    /// Each way to write a letter, with the letter.
    forms: Vec<(Letter, Letter)>,
    /// The characters that are played as several, as in `Œ=OE`, between spaces.
    joined: String,
    /// Its own keyboard, with a space between rows.
    rows: String,
    /// The characters that are too many to be keys.
    decoys: String,
}

impl Orthography {
    pub fn parse(row: &str, matching: Matching) -> Option<Self> {
        let mut cells = row.split('\t');
        let (language, families) = (Language::parse(cells.next()?)?, cells.next()?);
        let [joined, rows, mut decoys] =
            [(); 3].map(|()| cells.next().unwrap_or_default().to_owned());
        let are_many = families.split([' ', '/']).count() > MOST_KEYS;
        let (mut alphabet, mut forms) = (Vec::new(), Vec::new());
        for family in families.split_terminator(' ') {
            let mut key = None;
            for accented in family.split('/') {
                let own = Letter::written(accented.split('=').next()?)?;
                match key {
                    Some(_) if matching == Matching::Loose => {}
                    Some(_) if are_many => decoys.push(key.insert(own).as_char()),
                    _ => alphabet.push(*key.insert(own)),
                }
                for form in accented.split('=') {
                    forms.push((Letter::written(form)?, key?));
                }
            }
        }
        Some(Self { language, matching, alphabet, forms, joined, rows, decoys })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn alphabet(&self) -> &[Letter] {
        &self.alphabet
    }

    /// The letters that typing this character stands for.
    pub fn letters(&self, character: char) -> Vec<Letter> {
        let parts = self.parts(self.language.capitalised(character));
        parts.into_iter().filter_map(|part| self.letter(part)).collect()
    }

    /// A word of its word data, in which each character is a tile or more.
    pub fn word(&self, text: &str) -> Option<Word> {
        self.read(text, |text| text.chars().map(String::from).collect())
    }

    /// Any word, as someone typed it.
    pub fn read(&self, text: &str, graphemes: Graphemes) -> Option<Word> {
        let text: String = text.chars().map(|it| self.language.capitalised(it)).collect();
        Some(self.respell(&Word::parse(&text).ok()?, graphemes))
    }

    /// The word on this language's tiles. One that would take too many keeps those that it has.
    pub fn respell(&self, word: &Word, graphemes: Graphemes) -> Word {
        let (text, mut tiles) = (word.to_string(), Vec::new());
        let clusters = graphemes(&text);
        let mut rest = &clusters[..];
        while let Some(cluster) = rest.first() {
            let digraph = |length| {
                let face = rest.get(..length)?.concat();
                Some((length, self.known(Letter::written(&face)?)?, face))
            };
            if let Some((length, letter, face)) = digraph(3).or_else(|| digraph(2)) {
                tiles.push(Tile::new(face, Some(letter)));
                rest = &rest[length..];
            } else {
                tiles.extend(self.tiles_of(cluster));
                rest = &rest[1..];
            }
        }
        Word::of_tiles(text, tiles, self.language, self.matching)
            .unwrap_or_else(|| word.clone().in_language(self.language))
    }

    /// A cluster is guessed by the letter that it is built on.
    fn tiles_of(&self, cluster: &str) -> Vec<Tile> {
        let tile = |face: String| {
            let letter = face.chars().next().and_then(|first| self.letter(first));
            Tile::new(face, letter)
        };
        match cluster.parse() {
            Ok(character) => self.parts(character).into_iter().map(|it| tile(it.into())).collect(),
            Err(_) => vec![tile(cluster.into())],
        }
    }

    fn parts(&self, character: char) -> Vec<char> {
        let mut parts = Vec::new();
        for part in jamo(character) {
            let capital = Matching::Exact.letter(part).map_or(part, Letter::as_char);
            match self.joined.split(' ').find_map(|pair| pair.strip_prefix(capital)) {
                Some(several) => parts.extend(several.chars().skip(1)),
                None => parts.push(part),
            }
        }
        parts
    }

    /// A foreign accent is forgiven like the language's own. Any other foreign letter is itself.
    fn letter(&self, character: char) -> Option<Letter> {
        let own = Matching::Exact.letter(character)?;
        let bare = Matching::Exact
            .letter(plain(own.as_char()))
            .filter(|_| self.matching == Matching::Loose);
        self.known(own).or_else(|| self.known(bare?)).or(Some(own))
    }

    fn known(&self, form: Letter) -> Option<Letter> {
        self.forms.iter().find(|(known, _)| *known == form).map(|&(_, letter)| letter)
    }
}

/// The parts of a Korean syllable, by Unicode's arithmetic. Any other character is its only part.
fn jamo(character: char) -> impl Iterator<Item = char> {
    let parts = match u32::from(character).wrapping_sub(0xAC00) {
        code @ ..11_172 => {
            let last = if code % 28 == 0 { u32::MAX } else { 0x11A7 + code % 28 };
            [0x1100 + code / 588, 0x1161 + code % 588 / 28, last]
        }
        _ => [character.into(), u32::MAX, u32::MAX],
    };
    parts.into_iter().filter_map(char::from_u32)
}
