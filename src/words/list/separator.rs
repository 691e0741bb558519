//! What divides one line.

/// The mark that divides a line into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A tab or bar, or a comma or semicolon with no space after it, as programs write them.
    Saved(char),
    /// A comma or semicolon with a space after it, as people write them.
    Typed(char),
    /// A dash, colon, equals sign or bracket, which divides a line once: into word and clue.
    Pair,
    /// Spaces that line up columns.
    Gap,
}

impl Separator {
    /// The first mark decides, since clues are full of punctuation and words are not. Only a tab,
    /// or a mark that a program wrote, outranks an earlier one that prose could explain.
    pub fn of(line: &str, is_aligned: bool) -> Option<Self> {
        let line = line.trim_start_matches(' ');
        if line.trim_ascii().contains('\t') {
            return Some(Self::Saved('\t'));
        }
        let mut typed = None;
        for (place, character) in line.char_indices() {
            let (before, rest) = line.split_at(place);
            let after = &rest[character.len_utf8()..];
            match character {
                '|' => return typed.or(Some(Self::Saved('|'))),
                ',' if is_in_number(before, after) => {}
                ',' | ';' if after.starts_with(' ') => {
                    typed = typed.or(Some(Self::Typed(character)));
                }
                ',' | ';' if typed.is_some() && after.is_empty() && character == ',' => {}
                ',' | ';' => return Some(Self::Saved(character)),
                _ if typed.is_some() => {}
                ' ' if is_aligned && is_gap(before, after) => return Some(Self::Gap),
                _ if clue_after_mark(before, rest).is_some() => return Some(Self::Pair),
                _ => {}
            }
        }
        typed
    }

    /// The character between cells, if there may be many cells.
    pub fn delimiter(self) -> Option<char> {
        match self {
            Self::Saved(delimiter) | Self::Typed(delimiter) => Some(delimiter),
            Self::Pair | Self::Gap => None,
        }
    }
}

/// The two sides of the first dash, colon or equals sign that is not part of a word, or the two
/// parts of `cat (a small pet)`.
pub fn pair(text: &str) -> Option<(&str, &str)> {
    text.char_indices().find_map(|(place, _)| {
        let (before, rest) = text.split_at(place);
        Some((before, clue_after_mark(before, rest)?))
    })
}

fn clue_after_mark<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    const MARKS: [&str; 9] = ["->", "=>", "--", "-", "–", "—", "→", ":", "="];
    if before.is_empty() || rest.starts_with(char::is_alphanumeric) {
        return None;
    }
    if let Some(aside) = rest.strip_prefix('(').filter(|_| before.ends_with(' ')) {
        let (clue, end) = aside.split_at(aside.find(['(', ')'])?);
        return (end.trim_ascii_end() == ")" && clue.contains(' ')).then_some(clue);
    }
    let (mark, after) = MARKS.iter().find_map(|&mark| Some((mark, rest.strip_prefix(mark)?)))?;
    let divides = match mark {
        "-" => before.ends_with(' ') || after.starts_with(' '),
        "=" => before.ends_with(' ') || after.starts_with(|c: char| c == ' ' || c.is_alphabetic()),
        _ => !is_in_number(before, after) && !after.starts_with("//"),
    };
    divides.then_some(after)
}

fn is_in_number(before: &str, after: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    before.ends_with(is_digit) && after.starts_with(is_digit)
}

fn is_gap(before: &str, after: &str) -> bool {
    !before.ends_with(' ')
        && after.starts_with(' ')
        && after.trim_start_matches(' ').starts_with(char::is_alphanumeric)
}
