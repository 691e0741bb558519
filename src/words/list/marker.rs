//! The numbers and bullets in front of a list's items.

use super::is_most;

/// Word's own bullets arrive as the private-use characters at the end.
const BULLETS: &str = "•◦‣⁃·∙●○■□▪▫◆◇►▶➢➤→✓✔☐\u{F0A7}\u{F0B7}\u{F0D8}\u{F0FC}";

/// What follows the marker that opens this text, if one does.
///
/// `3 pigs`, `3-D` and `E. coli` have markers only in a list that is `counted`.
pub fn strip(text: &str, counted: bool) -> Option<&str> {
    let text = text.trim_ascii_start();
    let rest = bullet(text).or_else(|| {
        let (_, rest) = label(text)?;
        after_label(text, rest, counted)
    })?;
    Some(rest.trim_ascii_start())
}

/// The value of the number or letter that opens this text.
pub fn number(text: &str) -> Option<usize> {
    label(text.trim_start_matches([' ', '\t', '"'])).map(|(value, _)| value)
}

/// Whether most lines are in runs that count up, by number or by letter.
pub fn is_counted(text: &str) -> bool {
    let (mut lines, mut counted, mut previous, mut is_in_run) = (0, 0, None, false);
    for line in text.lines().map(str::trim_ascii).filter(|line| !line.is_empty()) {
        let value = label(line).map(|(value, _)| value);
        lines += 1;
        let is_step = previous.is_some_and(|previous| value == Some(previous + 1));
        if is_step {
            counted += if is_in_run { 1 } else { 2 };
        }
        (previous, is_in_run) = (value, is_step);
    }
    is_most(counted, lines)
}

/// The items of a line such as `1. cat 2. dog 3. bird`, given what follows its first marker.
pub fn run(mut text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut from = 0;
    while let Some(space) = text[from..].find(' ') {
        from += space + 1;
        let rest = &text[from..];
        let is_next = rest.starts_with(|c| BULLETS.contains(c))
            || label(rest).is_some_and(|(value, _)| value == items.len() + 2);
        if let Some(next) = is_next.then(|| strip(rest, false)).flatten() {
            items.push(&text[..from]);
            (text, from) = (next, 0);
        }
    }
    items.push(text);
    items
}

fn bullet(text: &str) -> Option<&str> {
    let dashed = || {
        let rest = text.strip_prefix(['-', '–', '—', '*', '+'])?;
        is_break(rest).then_some(rest)
    };
    text.strip_prefix(|c| BULLETS.contains(c)).or_else(dashed).or_else(|| text.strip_prefix("o\t"))
}

/// The value of an opening number or lone letter, and what follows it.
fn label(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match (text.len() - rest.len(), text.as_bytes()) {
        (digits @ 1..=4, _) => Some((text[..digits].parse().ok()?, rest)),
        (0, [letter, b'.' | b')', ..]) if letter.is_ascii_alphabetic() => {
            Some((usize::from(letter.to_ascii_lowercase() - b'a') + 1, &text[1..]))
        }
        _ => None,
    }
}

fn after_label<'a>(text: &str, rest: &'a str, counted: bool) -> Option<&'a str> {
    let is_number = text[..text.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit());
    let closed = [".)", ".-", ")", "]", "."].iter().find_map(|close| rest.strip_prefix(close));
    match closed {
        Some(after) if is_number => {
            (!after.starts_with(|c: char| c.is_ascii_digit())).then_some(after)
        }
        Some(after) => (is_break(after) && (counted || rest.starts_with(')'))).then_some(after),
        None if counted => {
            let dashed = rest.trim_start_matches(' ').strip_prefix(['-', '–', '—', ':']);
            dashed.or(is_break(rest).then_some(rest))
        }
        None => None,
    }
}

fn is_break(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([' ', '\t'])
}
