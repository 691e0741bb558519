//! The letter-frequency guesser, by which the answers' difficulty is measured.

use std::collections::{BTreeMap, BTreeSet};

/// For each of these lower-case words, the bad guesses made by a player who knows them all and
/// always tries the letter found in the most words that still fit (the earliest, in a tie).
///
/// ```
/// # use recess::games::hangman::solver::greedy_misses;
/// let misses = greedy_misses(&["bat", "cat", "hat"]);
/// assert_eq!([misses["bat"], misses["cat"], misses["hat"]], [0, 1, 2]);
/// ```
pub fn greedy_misses<'a>(words: &[&'a str]) -> BTreeMap<&'a str, u32> {
    let mut misses = BTreeMap::new();
    let letters: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let mut untried = Vec::from_iter(letters);
    for same_length in group(words, |word| word.chars().count()).values() {
        play_out(same_length, &mut untried, 0, &mut misses);
    }
    misses
}

/// Words that look alike so far get the same next guess, so all are played together.
fn play_out<'a>(
    candidates: &[&'a str],
    untried: &mut Vec<char>,
    missed: u32,
    misses: &mut BTreeMap<&'a str, u32>,
) {
    let holders = |letter: char| candidates.iter().filter(move |word| word.contains(letter));
    let best = (0..untried.len()).rev().max_by_key(|&index| holders(untried[index]).count());
    let Some(index) = best.filter(|_| candidates.len() > 1) else {
        return misses.extend(candidates.iter().map(|&word| (word, missed)));
    };
    let guess = untried.remove(index);
    let places = |word: &str| word.chars().map(|letter| letter == guess).collect::<Vec<_>>();
    for (revealed, alike) in group(candidates, places) {
        play_out(&alike, untried, missed + u32::from(!revealed.contains(&true)), misses);
    }
    untried.insert(index, guess);
}

fn group<'a, K: Ord>(words: &[&'a str], key: impl Fn(&str) -> K) -> BTreeMap<K, Vec<&'a str>> {
    let mut groups: BTreeMap<K, Vec<&str>> = BTreeMap::new();
    for &word in words {
        groups.entry(key(word)).or_default().push(word);
    }
    groups
}
