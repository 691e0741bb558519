//! Tells whether a name, as a child typed it, is one on the class's list.

use crate::words::Letter;

/// A shorter part is too easily a slip away from another name.
const SHORTEST_GUESSED: usize = 3;

/// The parts of a name, without capitals, accents or punctuation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Vec<Vec<char>>);

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// It leaves some of the listed name out, as "Ann B" does of "Ann Brown".
    Shortened,
    /// It has more than the listed name, or is a slip away from it.
    Close,
}

impl Name {
    pub fn new(text: &str) -> Self {
        let plain = |part: &str| -> Vec<char> {
            let kept = part.chars().filter(|it| it.is_alphanumeric());
            kept.map(|it| Letter::new(it).map_or(it, Letter::as_char)).collect()
        };
        let parts = text.split(|it: char| it.is_whitespace() || "-,._/".contains(it));
        Self(parts.map(plain).filter(|part| !part.is_empty()).collect())
    }

    /// Equal for any two ways to type one name.
    pub fn key(&self) -> String {
        self.0.iter().flatten().collect()
    }

    pub fn likeness(&self, listed: &Self) -> Option<Likeness> {
        let (first, _) = (self.0.first()?, listed.0.first()?);
        let is_listed = |typed: &Vec<char>| listed.0.iter().any(|part| is_near(part, typed));
        // Emma Jones is no slip for Emma Smith.
        let is_namesake = listed.0.len() > 1
            && self.0[1..].iter().any(|part| part.len() >= SHORTEST_GUESSED && !is_listed(part));
        match (self.shortens(listed), listed.shortens(self)) {
            _ if self.key() == listed.key() => Some(Likeness::Same),
            (true, true) => Some(Likeness::Same),
            (true, false) => Some(Likeness::Shortened),
            (false, true) => Some(Likeness::Close),
            (false, false) => (is_listed(first) && !is_namesake).then_some(Likeness::Close),
        }
    }

    /// Whether its first part is one of the other's, and each further part begins another.
    fn shortens(&self, other: &Self) -> bool {
        let mut unused: Vec<_> = other.0.iter().collect();
        self.0.iter().enumerate().all(|(place, part)| {
            let fits =
                |it: &&Vec<char>| if place == 0 { *it == part } else { it.starts_with(part) };
            unused.iter().position(fits).map(|found| unused.remove(found)).is_some()
        })
    }
}

fn is_near(one: &[char], other: &[char]) -> bool {
    one.len().min(other.len()) >= SHORTEST_GUESSED
        && (one.starts_with(other) || other.starts_with(one) || is_one_slip(one, other))
}

/// Whether a letter is missing, added or wrong, or two are swapped.
fn is_one_slip(one: &[char], other: &[char]) -> bool {
    let start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[start..], &other[start..]);
    let end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&one[..one.len() - end], &other[..other.len() - end]) {
        ([a, b], [c, d]) => (a, b) == (d, c),
        (one, other) => one.len().max(other.len()) <= 1,
    }
}
