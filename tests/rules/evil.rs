use recess::games::Random;
use recess::games::hangman::{Pattern, Places, evil};
use recess::words::{Answer, Letter, Word};

use crate::support::{ANSWERS, letter, word};

type Guesses = Vec<(Letter, Option<Word>)>;

fn letters(keys: &str) -> Vec<Letter> {
    keys.chars().map(letter).collect()
}

fn spell(word: &Word) -> String {
    word.dictionary_form().unwrap()
}

fn fair_words(pattern: Pattern) -> Vec<&'static str> {
    let fair = ANSWERS.all().iter().filter(|answer| !answer.is_name());
    fair.map(Answer::spelling).filter(|word| pattern.fits(word)).collect()
}

fn dodge(text: &str, tried: &str, guess: char) -> Option<Word> {
    evil::dodge(&ANSWERS, &word(text), &letters(tried), letter(guess), &mut Random::new(1))
}

/// The whole alphabet in a random order, against a word of 3 to 12 letters.
fn game(seed: u32) -> (Word, Guesses) {
    let mut random = Random::new(seed);
    let first = evil::first_word(&ANSWERS, 3 + random.index(10), &mut random).unwrap();
    let mut order: Vec<Letter> = ('a'..='z').map(letter).collect();
    random.shuffle(&mut order);
    let mut held = first.clone();
    let guess = |turn: usize| {
        let switch = evil::dodge(&ANSWERS, &held, &order[..turn], order[turn], &mut random);
        held = switch.clone().unwrap_or(held.clone());
        (order[turn], switch)
    };
    (first, (0..order.len()).map(guess).collect())
}

#[test]
fn it_dodges_whenever_it_can_and_never_contradicts_itself() {
    for seed in 0..100 {
        let (first, guesses) = game(seed);
        let mut pattern = Pattern::blank(first.tiles().len()).unwrap();
        let mut held = first.clone();
        for turn in evil::review(&ANSWERS, &first, &guesses) {
            let (fitting, spelling) = (fair_words(pattern), spell(&turn.held));
            assert!(fitting.contains(&&*spelling), "{spelling} with seed {seed}");
            let can_dodge = fitting.iter().any(|word| Places::of(turn.guess, word) == Places::NONE);
            assert_eq!(turn.is_hit, !can_dodge);
            assert_eq!(turn.dropped, (held != turn.held).then_some(held));
            pattern = pattern.with(turn.guess, Places::of(turn.guess, &spelling));
            assert_eq!((turn.before, turn.after), (fitting.len(), fair_words(pattern).len()));
            held = turn.held;
        }
    }
}

#[test]
fn a_seed_always_plays_the_same_game() {
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn a_letter_that_must_be_shown_goes_where_it_helps_least() {
    // Each word without these has a Y. One or two have it in the middle, and many at the end.
    let switched = dodge("gym", "aeiou", 'y').unwrap();
    assert!(spell(&switched).ends_with('y'));
    assert_eq!(dodge("dry", "aeiou", 'y'), None);
}

#[test]
fn it_keeps_a_word_that_it_need_not_or_cannot_change() {
    assert_eq!(dodge("cat", "", 'z'), None);
    assert_eq!(dodge("cat", "a", 'a'), None);
    assert_eq!(dodge("cat", "", 'ж'), None);
    assert_eq!(dodge("zzyzx", "z", 'y'), None);
    for text in ["ice cream", "café", "e", "pneumonoultramicroscopice"] {
        assert_eq!(dodge(text, "", 'e'), None);
        let turns = evil::review(&ANSWERS, &word(text), &[(letter('e'), None)]);
        assert_eq!((turns[0].is_hit, turns[0].before, turns[0].after), (true, 1, 1));
    }
    for length in [0, 2, 16, usize::MAX] {
        assert_eq!(evil::first_word(&ANSWERS, length, &mut Random::new(1)), None);
    }
}
