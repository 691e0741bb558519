//! Tells UTF-8 from the one-byte encodings in which Excel saves a plain CSV file.

use crate::words::list::{ListError, is_most};

/// Bytes 0x80 to 0x9F of Windows-1252. The rest are their own code points.
const WESTERN: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
/// Windows-1254 differs only in having these Turkish letters in place of Icelandic ones.
const TURKISH: [(char, char); 6] =
    [('Ð', 'Ğ'), ('Ý', 'İ'), ('Þ', 'Ş'), ('ð', 'ğ'), ('ý', 'ı'), ('þ', 'ş')];
/// What the letters of Central European, DOS and Mac files turn into when read as Windows-1252.
const NEVER_INSIDE_A_WORD: &str = "ƒ„†‡ˆ‰‹˜™›¡¢£¤¥§¯±³¹¼¾¿";

pub fn decode(bytes: &[u8]) -> Result<String, ListError> {
    if is_mostly_utf8(bytes) {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().copied().map(western));
        }
        return Ok(text);
    }
    let text: Vec<char> = bytes.iter().copied().map(western).collect();
    let has_any = |letters: &str| text.iter().any(|&c| !c.is_ascii() && letters.contains(c));
    let has_acutes = has_any("áíóúæÁÍÓÚÆ");
    let is_czech = has_acutes && has_any("ýÝ") && !has_any("ðþÐÞ");
    if is_czech || is_another_alphabet(&text) || has_symbols_for_letters(&text) {
        return Err(ListError::UnknownEncoding);
    }
    // Icelandic is full of acute accents, and Turkish has none.
    Ok(text.into_iter().map(|c| if has_acutes { c } else { turkish(c) }).collect())
}

/// Allows for a few lines that were added to a UTF-8 file by an older program.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    valid >= invalid
}

fn western(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|place| WESTERN.chars().nth(place.into()));
    special.unwrap_or(byte.into())
}

fn turkish(character: char) -> char {
    TURKISH.iter().find(|pair| pair.0 == character).map_or(character, |pair| pair.1)
}

/// Russian or Greek comes out as words of nothing but accented letters.
fn is_another_alphabet(text: &[char]) -> bool {
    let accented = |word: &[char]| word.iter().filter(|letter| !letter.is_ascii()).count();
    let words = text.split(|&character| !character.is_ascii_alphabetic() && character < '¸');
    let (mut strange, mut all) = (0, 0);
    for word in words {
        let count = accented(word);
        all += count;
        if count > 1 && count == word.len() && word.iter().all(|&letter| letter <= 'ÿ') {
            strange += count;
        }
    }
    strange > 3 && is_most(strange, all)
}

fn has_symbols_for_letters(text: &[char]) -> bool {
    let at = |place: usize| text.get(place).copied().unwrap_or('\n');
    text.contains(&char::REPLACEMENT_CHARACTER)
        || (1..text.len()).filter(|&place| at(place - 1).is_ascii_alphabetic()).any(|place| {
            let (before, after) = (at(place - 1), at(place + 1));
            match at(place) {
                'Š' | 'Ž' | 'Ÿ' | '‚' => {
                    before.is_ascii_lowercase() || after.is_ascii_lowercase()
                }
                // A Mac's `niño` and `canción` come out as `ni–o` and `canci—n`.
                '–' | '—' => after.is_ascii_lowercase() && "\r\n\t,;".contains(at(place + 2)),
                other => after.is_ascii_lowercase() && NEVER_INSIDE_A_WORD.contains(other),
            }
        })
}
