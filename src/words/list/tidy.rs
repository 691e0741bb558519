//! Removes the differences between texts that look the same.

use crate::words::letter::capital;

const LONGEST_EXCERPT: usize = 40;

/// The text with one kind of line ending, space and apostrophe, and nothing invisible.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\t' => plain.push('\t'),
            '‘' | '’' | 'ʼ' | '´' => plain.push('\''),
            '\u{2010}' | '\u{2011}' => plain.push('-'),
            '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
            _ if character.is_whitespace() => plain.push(' '),
            _ if character.is_control() => {}
            _ => plain.push(character),
        }
        previous = character;
    }
    plain
}

/// The text on one line, with single spaces.
pub fn squeezed(text: &str) -> String {
    text.split_ascii_whitespace().flat_map(|part| [" ", part]).skip(1).collect()
}

/// The text without the stars that make it bold in Markdown.
pub fn without_bold(text: &str) -> &str {
    text.trim_ascii().strip_prefix("**").and_then(|text| text.strip_suffix("**")).unwrap_or(text)
}

/// Enough of a line to know it by.
pub fn excerpt(text: &str) -> String {
    let text = squeezed(text);
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

pub fn count_words(text: &str) -> usize {
    text.split_ascii_whitespace().count()
}

pub fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(|first| capital(first) == first)
}

pub fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}
