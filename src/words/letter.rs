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
        is_letter.then(|| match (self, character) {
            (Self::Loose, _) => Letter(plain(capital(character))),
            (Self::Turkish, 'i') => Letter('İ'),
            (_, 'ẞ') => Letter('ß'),
            _ => Letter(capital(character)),
        })
    }
}

/// A letter as it is guessed: a capital, with an accent only where accents must be matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(char);

/// Each row is a plain letter followed by the letters that it stands for. A table of our own keeps
/// the rules the same in every browser, at a fraction of the size of Unicode's.
const FAMILIES: &str = "AÀÁÂÃÄÅÆĀĂĄǍẠẢẤẦẨẪẬẮẰẲẴẶ CÇĆĈĊČ DÐĎĐ EÈÉÊËĒĔĖĘĚẸẺẼẾỀỂỄỆ GĜĞĠĢ HĤĦ \
    IÌÍÎÏĨĪĬĮİǏỈỊ JĴ KĶ LĹĻĽĿŁ NÑŃŅŇ OÒÓÔÕÖØŌŎŐŒƠǑỌỎỐỒỔỖỘỚỜỞỠỢ RŔŖŘ SŚŜŞŠȘßẞ TŢŤŦȚ \
    UÙÚÛÜŨŪŬŮŰŲƯǓỤỦỨỪỬỮỰ WŴ YÝŶŸỲỴỶỸ ZŹŻŽ ΑΆ ΕΈ ΗΉ ΙΊΪΐ ΟΌ ΥΎΫΰ ΩΏ ЕЁ";

impl Letter {
    /// The letter that this character is when `e`, `E` and `é` are all one.
    pub fn new(character: char) -> Option<Self> {
        Matching::Loose.letter(character)
    }

    /// The capital.
    pub fn as_char(self) -> char {
        self.0
    }

    /// The letters as the word data spells them: in lower case.
    pub(crate) fn spell(letters: impl IntoIterator<Item = Self>) -> String {
        letters.into_iter().map(|letter| letter.0.to_ascii_lowercase()).collect()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_char(self.0)
    }
}

/// The capital of a Latin, Greek, Cyrillic or Armenian letter. `ß` stays, so case never changes a
/// word's length. The standard library's table would add 6 KB to every first load.
pub(super) fn capital(character: char) -> char {
    let code = u32::from(character);
    let capital = match character {
        'ı' => return 'I',
        'ÿ' => return 'Ÿ',
        'ə' => return 'Ə',
        'ς' => return 'Σ',
        'ά' => return 'Ά',
        'ό' => return 'Ό',
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'α'..='ϋ' | 'а'..='я' => code - 0x20,
        'έ'..='ί' => code - 0x25,
        'ա'..='ֆ' => code - 0x30,
        'ύ'..='ώ' => code - 0x3F,
        'ѐ'..='џ' => code - 0x50,
        // In these runs each capital comes just before its small letter, on an even code or an odd.
        'Ā'..='ķ'
        | 'Ŋ'..='ŷ'
        | 'Ơ'..='ơ'
        | 'Ǹ'..='ȟ'
        | 'Ҋ'..='ҿ'
        | 'Ӑ'..='ԯ'
        | 'Ḁ'..='ẕ'
        | 'Ạ'..='ỿ' => code & !1,
        'Ĺ'..='ň' | 'Ź'..='ž' | 'Ư'..='ư' | 'Ǎ'..='ǜ' => (code - 1) | 1,
        _ => code,
    };
    char::from_u32(capital).unwrap_or(character)
}

/// Whether a reader sees this character as part of the one before: a loose accent or an emoji's
/// variation selector or skin tone.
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
