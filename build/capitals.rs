//! Takes from the standard library the capitals that tapes know. Its whole table, most of which
//! they must not use, would add 5 KB to every first move.

use crate::output::{Result, write};

/// Writes the codes of the small letters in order, and then how far each is from its capital.
pub fn list() -> Result<()> {
    let (mut codes, mut distances) = (Vec::new(), Vec::new());
    for small in (char::MIN..=char::MAX).filter(|&small| is_capitalised_on_tapes(small)) {
        if let [capital] = small.to_uppercase().collect::<Vec<_>>()[..]
            && capital != small
        {
            codes.push(u16::try_from(small)?);
            distances.push(i16::try_from(capital as i32 - small as i32)?);
        }
    }
    write("capitals.rs", &format!("(&{codes:?}, &{distances:?})"))
}

/// The everyday letters of Latin, Greek, Cyrillic and Armenian. Tapes hold all others as they were
/// typed, Georgian among them, so a wider range would change how old games replay.
fn is_capitalised_on_tapes(character: char) -> bool {
    let is_latin = matches!(
        character,
        'a'..='z' | 'à'..='ž' | 'ơ' | 'ư' | 'ǎ'..='ǜ' | 'ǹ'..='ȟ' | 'ə' | 'ḁ'..='ẕ' | 'ạ'..='ỿ'
    );
    is_latin || matches!(character, 'ά'..='ώ' | 'а'..='џ' | 'ҋ'..='ҿ' | 'ӑ'..='ԯ' | 'ա'..='ֆ')
}
