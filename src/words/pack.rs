//! Reads the packs that `build/words.rs` writes; the format is described there.

/// The site's folder of packs. Its name changes with its content.
pub const FOLDER: &str = env!("WORDS_FOLDER");

/// Word data that is fetched as one file.
pub trait Pack: Sized {
    /// Reads the file.
    ///
    /// # Errors
    /// If the text is cut short or is something else, such as a host's error page.
    fn unpack(text: &str) -> Result<Self, PackError>;
}

/// What arrived is not a whole pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file arrived damaged")]
pub struct PackError;

/// The pack's lines, provided that its closing line arrived too.
pub(crate) fn lines(text: &str) -> Result<Vec<&str>, PackError> {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.pop() == Some("end") { Ok(lines) } else { Err(PackError) }
}

/// The [`lines`] of a pack that has exactly `N`.
pub(super) fn sections<const N: usize>(text: &str) -> Result<[&str; N], PackError> {
    lines(text)?.try_into().map_err(|_| PackError)
}

/// Expands a front-coded list of words.
pub(super) fn words(section: &str) -> Result<Vec<Box<str>>, PackError> {
    let mut words: Vec<Box<str>> = Vec::new();
    let mut word = String::new();
    for character in section.chars() {
        match character {
            'a'..='z' | '=' | '\u{80}'.. => word.push(character),
            'A'..='Z' if !word.is_empty() => {
                words.push(word.as_str().into());
                let kept = word.chars().take(character as usize - 'A' as usize);
                word.truncate(kept.map(char::len_utf8).sum());
            }
            _ => return Err(PackError),
        }
    }
    if word.is_empty() { Ok(words) } else { Err(PackError) }
}
