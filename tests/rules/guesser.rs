use std::collections::BTreeMap;

use recess::games::Random;
use recess::games::hangman::solver::{Guesser, Task, fewest_losses, greedy_misses};
use recess::games::hangman::{Pattern, Places};
use recess::words::Letter;

use crate::support::{answers_of_length, letter};

fn families<'a>(words: &[&'a str], guess: Letter) -> BTreeMap<u16, Vec<&'a str>> {
    let mut families: BTreeMap<u16, Vec<&str>> = BTreeMap::new();
    for &word in words {
        families.entry(Places::of(guess, word).0).or_default().push(word);
    }
    families
}

/// Tries every way to play, with no pruning and no memory.
fn fewest_by_brute_force(words: &[&str], lives: u8) -> usize {
    if lives == 0 {
        return words.len();
    }
    let splits =
        ('a'..='z').map(|key| families(words, letter(key))).filter(|split| split.len() > 1);
    let lost = |(shown, family): (u16, Vec<&str>)| {
        fewest_by_brute_force(&family, lives - u8::from(shown == 0))
    };
    splits.map(|split| split.into_iter().map(lost).sum()).min().unwrap_or(0)
}

fn lost_by_guesser(words: &[&str], pattern: Pattern, lives: u8) -> usize {
    if lives == 0 {
        return words.len();
    }
    let Some(guesser) = Guesser::new(pattern, words, lives) else {
        return 0;
    };
    let guess = guesser.finish();
    let lost = |(shown, family): (u16, Vec<&str>)| {
        lost_by_guesser(&family, pattern.with(guess, Places(shown)), lives - u8::from(shown == 0))
    };
    families(words, guess).into_iter().map(lost).sum()
}

#[test]
fn the_exact_search_agrees_with_brute_force() {
    let mut random = Random::new(1);
    let mut lost_in_all = 0;
    for (length, lives) in [(3, 1), (3, 2), (3, 3), (4, 2), (4, 3), (3, 4)].repeat(8) {
        let mut words = answers_of_length(length);
        random.shuffle(&mut words);
        words.truncate(9);
        let blank = Pattern::blank(length).unwrap();
        let fewest = fewest_by_brute_force(&words, lives);
        assert_eq!(fewest_losses(blank, &words, lives), fewest, "{words:?} with {lives} lives");
        lost_in_all += fewest;
    }
    assert!(lost_in_all > 0);
}

#[test]
fn the_guesser_loses_fewer_words_than_greedy() {
    let words = answers_of_length(3);
    let misses = greedy_misses(&words);
    for lives in [4, 7, 9] {
        let greedy = misses.values().filter(|&&misses| misses >= lives.into()).count();
        let lost = lost_by_guesser(&words, Pattern::blank(3).unwrap(), lives);
        assert!(lost < greedy, "{lost} against {greedy} with {lives} lives");
    }
}
