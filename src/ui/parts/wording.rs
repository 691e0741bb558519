//! Numbers as they are written in a sentence.

use recess::games::Millis;

/// A count with its noun, as in "1 word" and "2 words".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A length of time, as in "2:05".
pub fn minutes(time: Millis) -> String {
    format!("{}:{:02}", time / 60_000, time / 1_000 % 60)
}

/// As in "1st" and "12th".
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, last) => ["st", "nd", "rd"][last - 1],
    };
    format!("{number}{ending}")
}
