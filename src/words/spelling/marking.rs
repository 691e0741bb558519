use crate::words::letter::{capital, plain};
use crate::words::{Language, Orthography, tidied};

/// Which differences count as mistakes. Tapes replay through this, so what it accepts must not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    pub language: Language,
    pub counts_accents: bool,
    pub counts_capitals: bool,
    /// Those that are letters of their own in this language, such as Ñ, and so always count.
    pub accented_letters: String,
}

impl Marking {
    /// Takes its accented letters from an alphabet in which other accents are forgiven.
    pub fn new(loose: &Orthography, counts_accents: bool, counts_capitals: bool) -> Self {
        let letters = loose.alphabet().iter().map(|letter| letter.as_char());
        let accented_letters = letters.filter(|&it| plain(it) != it).collect();
        Self { language: loose.language(), counts_accents, counts_capitals, accented_letters }
    }

    /// Two texts are the same word if this is the same for both.
    pub fn folded(&self, text: &str) -> String {
        let mut folded = String::new();
        for character in tidied(text).chars() {
            let letter = match character {
                '‘' | '’' | 'ʼ' | '´' | '`' => '\'',
                '\u{2010}'..='\u{2014}' => '-',
                'ẞ' => 'ß',
                _ => capital(self.language.capitalised(character)),
            };
            // A tab stands for the shift key, as a tidied text has none.
            folded.extend((self.counts_capitals && character.is_uppercase()).then_some('\t'));
            match letter {
                // A French keyboard has no such key.
                'Œ' => folded += "OE",
                _ if self.counts_accents || self.accented_letters.contains(letter) => {
                    folded.push(letter);
                }
                'Æ' => folded += "AE",
                'ß' => folded += "SS",
                // Loose accents, Hebrew's points and Arabic's vowels.
                '\u{300}'..='\u{36F}'
                | '\u{591}'..='\u{5BD}'
                | '\u{5BF}'..='\u{5C7}'
                | '\u{64B}'..='\u{652}' => {}
                _ => folded.push(plain(letter)),
            }
        }
        folded
    }

    pub fn is_same(&self, one: &str, other: &str) -> bool {
        self.folded(one) == self.folded(other)
    }

    /// The same, with no regard for capitals.
    #[must_use]
    pub fn caseless(&self) -> Self {
        Self { counts_capitals: false, ..self.clone() }
    }
}
