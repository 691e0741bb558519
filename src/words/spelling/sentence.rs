//! A clue that holds its word is a sentence: it is spoken whole, and shown with a blank.

use std::ops::Range;

use super::Headword;
use crate::words::letter::capital;

/// As Anki's gaps are read.
const BLANK: &str = "___";
/// A shorter word lies inside others by mere chance.
const SHORTEST_STEM: usize = 4;
/// What English adds to a stem, as in running, hoped and cries.
const ENDINGS: [&str; 6] = ["ing", "ed", "es", "er", "est", "ly"];

/// The clue as a voice is to say it, if it is a sentence.
pub fn sentence_for(word: &Headword, clue: &str) -> Option<String> {
    // "sofa / couch" holds "Sofa", and is its translation.
    let is_prose = clue.split(' ').count() > 3 || clue.ends_with(['.', '!', '?', '。', '؟', '।']);
    let is_sentence = clue.contains(BLANK) || is_prose && holds(word, clue);
    is_sentence.then(|| clue.replace(BLANK, &word.core))
}

/// Whether the word, or its stem, can be read in the clue.
pub fn holds(word: &Headword, clue: &str) -> bool {
    !places(word, clue).is_empty()
}

/// The clue, with a blank wherever it has the word. Of a translation that is the same word, such as
/// "hand" for `die Hand`, that would leave nothing.
pub fn blanked(word: &Headword, clue: &str) -> String {
    let mut blanked = clue.to_owned();
    if word.is_translated_alike(clue) {
        return blanked;
    }
    for place in places(word, clue).into_iter().rev() {
        blanked.replace_range(place, BLANK);
    }
    blanked
}

/// In order, and none overlapping.
fn places(word: &Headword, clue: &str) -> Vec<Range<usize>> {
    let (mut places, mut from, stems) = (Vec::new(), 0, stems(&word.core));
    for (start, _) in clue.char_indices() {
        let found = |form: &String| {
            let length = length_if_begun(&clue[start..], form)?;
            let is_long = form.chars().count() >= SHORTEST_STEM;
            (is_long || stands_alone(clue, start..start + length)).then_some(length)
        };
        let inflected = |stem: &String| {
            let length = length_if_begun(&clue[start..], stem)?;
            let ends_it = |ending: &str| {
                clue[start + length..].starts_with(ending)
                    && stands_alone(clue, start..start + length + ending.len())
            };
            ENDINGS.into_iter().any(ends_it).then_some(length)
        };
        if start >= from
            && let Some(length) =
                stems.iter().find_map(inflected).or_else(|| word.forms().iter().find_map(found))
        {
            from = start + length;
            places.push(start..from);
        }
    }
    places
}

/// How the word is spelled before an ending. A stem of two letters would find "the" in "thing".
fn stems(word: &str) -> Vec<String> {
    let Some((end, last)) = word.char_indices().last() else { return Vec::new() };
    let changed = match last {
        'e' | 'E' => word[..end].into(),
        'y' | 'Y' => format!("{}i", &word[..end]),
        _ => format!("{word}{last}"),
    };
    [changed, word.into()].into_iter().filter(|stem| stem.chars().count() > 2).collect()
}

/// How many of the text's bytes are this word, if it begins with it in any case.
fn length_if_begun(text: &str, word: &str) -> Option<usize> {
    let (mut characters, fold) = (text.chars(), |it| if it == '’' { '\'' } else { capital(it) });
    let is_begun = word.chars().all(|wanted| characters.next().map(fold) == Some(fold(wanted)));
    is_begun.then(|| text.len() - characters.as_str().len())
}

/// A plural's S makes no other word of it, and Chinese and its like have no spaces to go by.
fn stands_alone(clue: &str, place: Range<usize>) -> bool {
    let (before, after) = (&clue[..place.start], &clue[place.end..]);
    let after = after.strip_prefix('s').filter(|_| place.len() > 2).unwrap_or(after);
    !clue.contains(' ') && !clue.is_ascii()
        || !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
}
