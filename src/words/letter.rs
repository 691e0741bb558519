use std::fmt::{self, Write};

use crate::choice::choices;

choices! {
    /// Which characters count as the same letter.
    pub enum Matching {
        #[default]
        Loose = ("loose", "E also finds É"),
        Exact = ("exact", "É is a letter of its own"),
        Turkish = ("turkish", "Exact, and the capital of i is İ"),
    }
}

impl Matching {
    /// The letter that this character is, if it is one.
    pub fn letter(self, character: char) -> Option<Letter> {
        // Unicode counts the modifier apostrophes as alphabetic; readers do not.
        let is_modifier = ('\u{2B0}'..='\u{2FF}').contains(&character);
        let is_letter = character.is_alphabetic() && !is_modifier && !joins_previous(character);
        let capital = is_letter.then(|| match (self, character) {
            (Self::Loose, _) => plain(capital(character)),
            (Self::Turkish, 'i') => 'İ',
            (_, 'ẞ') => 'ß',
            _ => capital(character),
        });
        Some(Letter([capital?, UNUSED, UNUSED]))
    }
}

/// A letter as it is guessed: a capital, with an accent only where accents must be matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter([char; 3]);

/// Fills the places that only a digraph, such as Welsh LL or Hungarian DZS, has a use for.
const UNUSED: char = '\0';

/// Each row is a plain letter followed by the letters that it stands for. Tapes depend on these very
/// rows, which are not Unicode's decompositions: `Ø` and `Ł` are here, and `Й` is not.
const FAMILIES: &str = "AÀÁÂÃÄÅÆĀĂĄǍẠẢẤẦẨẪẬẮẰẲẴẶ CÇĆĈĊČ DÐĎĐ EÈÉÊËĒĔĖĘĚẸẺẼẾỀỂỄỆ GĜĞĠĢ HĤĦ \
    IÌÍÎÏĨĪĬĮİǏỈỊ JĴ KĶ LĹĻĽĿŁ NÑŃŅŇ OÒÓÔÕÖØŌŎŐŒƠǑỌỎỐỒỔỖỘỚỜỞỠỢ RŔŖŘ SŚŜŞŠȘßẞ TŢŤŦȚ \
    UÙÚÛÜŨŪŬŮŰŲƯǓỤỦỨỪỬỮỰ WŴ YÝŶŸỲỴỶỸ ZŹŻŽ ΑΆ ΕΈ ΗΉ ΙΊΪΐ ΟΌ ΥΎΫΰ ΩΏ ЕЁ";

impl Letter {
    /// The letter that this character is when `e`, `E` and `é` are all one.
    pub fn new(character: char) -> Option<Self> {
        Matching::Loose.letter(character)
    }

    /// The letter that is written with just these characters, accents and all.
    pub(crate) fn written(text: &str) -> Option<Self> {
        let mut letter = [UNUSED; 3];
        for (place, character) in text.chars().enumerate() {
            *letter.get_mut(place)? = Matching::Exact.letter(character)?.as_char();
        }
        (!text.is_empty()).then_some(Self(letter))
    }

    /// The capital, or the first of them in a digraph.
    pub fn as_char(self) -> char {
        self.0[0]
    }

    pub(crate) fn is_digraph(self) -> bool {
        self.0[1] != UNUSED
    }

    /// Whether it belongs to Hebrew, Arabic or another script that runs from the right.
    pub(crate) fn is_right_to_left(self) -> bool {
        matches!(self.as_char(), '\u{590}'..='\u{8FF}' | '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    }

    /// The letters as the word data spells them: A to Z in lower case, and any other as it is.
    pub(crate) fn spell(letters: impl IntoIterator<Item = Self>) -> String {
        letters.into_iter().flat_map(Self::characters).map(|it| it.to_ascii_lowercase()).collect()
    }

    /// The character that stands for it in a spelling, unless it is a digraph.
    pub(crate) fn spelled(self) -> char {
        self.as_char().to_ascii_lowercase()
    }

    fn characters(self) -> impl Iterator<Item = char> {
        self.0.into_iter().filter(|&character| character != UNUSED)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.characters().try_for_each(|character| formatter.write_char(character))
    }
}

/// The capital that a tile shows and a tape records. `ß` stays, so case never changes a word's length.
pub(super) fn capital(character: char) -> char {
    let (small, distances): (&[u16], &[i16]) = include!(concat!(env!("OUT_DIR"), "/capitals.rs"));
    let code = u32::from(character);
    let place = small.binary_search_by_key(&code, |&small| small.into()).ok();
    let capital = place.map(|place| code.wrapping_add_signed(distances[place].into()));
    capital.and_then(char::from_u32).unwrap_or(character)
}

/// Whether a reader sees this character as part of the one before: a loose accent or an emoji's
/// variation selector or skin tone. Tapes count tiles this way, not by Unicode's graphemes.
pub(super) fn joins_previous(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}' | '\u{FE00}'..='\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}')
}

pub(super) fn plain(capital: char) -> char {
    if capital.is_ascii() {
        return capital;
    }
    FAMILIES
        .split(' ')
        .find(|family| family.contains(capital))
        .and_then(|family| family.chars().next())
        .unwrap_or(capital)
}

#[cfg(test)]
mod tests {
    use super::{capital, joins_previous, plain};

    /// FNV-1a of what every character becomes.
    fn checksum(mapping: impl Fn(char) -> char) -> u64 {
        let mix = |sum: u64, character| (sum ^ u64::from(character)).wrapping_mul(0x0100_0000_01B3);
        (char::MIN..=char::MAX).map(mapping).fold(0xCBF2_9CE4_8422_2325, mix)
    }

    /// The sums are those of version 0.1.0. They also catch a change in Unicode's own tables.
    #[test]
    fn every_character_folds_as_tapes_expect() {
        assert_eq!(checksum(capital), 0x0026_F7B8_F0B7_43F1);
        assert_eq!(checksum(plain), 0x31C8_650B_F0E7_0E5A);
        assert_eq!(
            checksum(|character| u8::from(joins_previous(character)).into()),
            0x9108_9EDB_328D_949E
        );
    }
}
