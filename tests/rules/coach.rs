use recess::games::hangman::coach::{
    Action, Chance, Coach, Guess, Played, Review, Step, Unreviewable,
};
use recess::games::hangman::solver::{Source, Task};
use recess::games::hangman::{Allowance, Places};
use recess::words::{Answer, Category, Letter, Lexicon};

use crate::support::{ANSWERS, DICTIONARY, answers_of_length, letter, word};

/// Reviews a game in which `?` buys the clue.
fn review_with(
    text: &str,
    category: Option<Category>,
    keys: &str,
    dictionary: Option<&'static Lexicon>,
) -> Result<Review<'static>, Unreviewable> {
    let action = |key| Letter::new(key).map_or(Action::Clue, Action::Guess);
    let actions: Vec<Action> = keys.chars().map(action).collect();
    let (word, allowance) = (&word(text), Allowance::default());
    let played = Played { word, category, allowance, actions: &actions };
    Coach::new(played, &ANSWERS, dictionary).map(Task::finish)
}

fn review(text: &str, keys: &str) -> Review<'static> {
    review_with(text, None, keys, Some(&DICTIONARY)).unwrap()
}

fn guesses<'r>(review: &'r Review<'static>) -> Vec<&'r Guess<'static>> {
    let guess = |step: &'r Step<'static>| match step {
        Step::Guess(guess) => Some(guess),
        Step::Clue => None,
    };
    review.steps.iter().filter_map(guess).collect()
}

#[test]
fn each_guess_is_counted_among_the_words_that_fit() {
    let review = review("planet", "eszatnlp");
    assert_eq!(review.source, Source::Answers);
    let mut fitting = answers_of_length(6);
    for guess in guesses(&review) {
        for chance in [guess.played, guess.best] {
            let holds = |word: &&&str| Places::of(chance.letter, word) != Places::NONE;
            assert_eq!(chance.holders, fitting.iter().filter(holds).count());
            assert_eq!(chance.possible, fitting.len());
        }
        assert_eq!(guess.examples, if fitting.len() <= 6 { &fitting[..] } else { &[] });
        let shown = Places::of(guess.played.letter, "planet");
        assert_eq!(guess.is_hit, shown != Places::NONE);
        fitting.retain(|word| Places::of(guess.played.letter, word) == shown);
    }
    assert_eq!((review.steps.len(), fitting), (8, vec!["planet"]));
}

#[test]
fn words_that_looked_alike_get_the_same_review() {
    assert_eq!(review("cat", "eatiosnpr"), review("hat", "eatiosnpr"));
    assert_eq!(review("cats", "satei?ound"), review("hats", "satei?ound"));
}

#[test]
fn a_category_narrows_the_words_only_if_it_was_shown() {
    let animals = Category::from_id("animals").unwrap();
    let shown = review_with("tiger", Some(animals), "e", None).unwrap();
    let in_category = |answer: &&Answer| answer.category == Some(animals);
    let expected = ANSWERS.all().iter().filter(in_category).filter(|a| a.spelling().len() == 5);
    assert_eq!(shown.source, Source::Category(animals));
    assert_eq!(guesses(&shown)[0].played.possible, expected.count());
    assert_eq!(guesses(&review("tiger", "e"))[0].played.possible, answers_of_length(5).len());
    assert_eq!(review_with("piano", Some(animals), "e", None).unwrap().source, Source::Answers);
}

#[test]
fn other_words_use_the_dictionary_or_say_why_not() {
    assert_eq!(review("planets", "eat").source, Source::Dictionary);
    assert_eq!(review_with("planets", None, "e", None), Err(Unreviewable::NeedsDictionary));
    for (text, keys, reason) in [
        ("ice cream", "e", Unreviewable::NotPlainEnglish),
        ("café", "e", Unreviewable::NotPlainEnglish),
        ("кот", "к", Unreviewable::NotPlainEnglish),
        ("zzyzx", "e", Unreviewable::Unknown),
        ("a", "a", Unreviewable::Unknown),
        ("supercalifragilistic", "e", Unreviewable::Unknown),
        ("cat", "?ж", Unreviewable::NoGuesses),
    ] {
        assert_eq!(review_with(text, None, keys, Some(&DICTIONARY)), Err(reason), "{text}");
    }
}

#[test]
fn what_the_rules_refuse_is_left_out() {
    assert_eq!(review("planet", "eeж??planetxyz"), review("planet", "e?plant"));
    assert_eq!(review("planet", "bcdfgh?ij"), review("planet", "bcdfghi"));
}

#[test]
fn the_clue_costs_a_guess_and_hits_after_it_are_not_luck() {
    assert_eq!(review("planet", "?bcdfghi").steps.len(), 7);
    let (read, fluked) = (review("jigsaw", "?jwgsia"), review("jigsaw", "jwgsia"));
    assert_eq!((read.steps[0].clone(), read.skill, read.luck), (Step::Clue, 100, 50));
    assert!(fluked.skill < 90 && fluked.luck > 90, "{fluked:?}");
}

#[test]
fn following_the_coach_earns_full_skill_and_wild_guesses_little() {
    let mut keys = String::new();
    for _ in 0..8 {
        let unused = ('a'..='z').rfind(|&key| !keys.contains(key)).unwrap();
        let so_far = review("contradiction", &format!("{keys}{unused}"));
        let Some(next) = guesses(&so_far).get(keys.len()).map(|guess| guess.best) else { break };
        keys.push(next.letter.as_char().to_ascii_lowercase());
    }
    assert_eq!(review("contradiction", &keys).skill, 100);
    assert!(review("planet", "qzxjvkw").skill < 15);
}

#[test]
fn luck_is_ordinary_on_average() {
    let long_words = answers_of_length(9);
    let luck: Vec<usize> = long_words.iter().map(|word| review(word, "etaoin").luck).collect();
    assert!((45..=55).contains(&(luck.iter().sum::<usize>() / luck.len())));
    assert!(luck.iter().all(|&luck| luck <= 100));
    assert!(luck.iter().any(|&luck| luck < 10) && luck.iter().any(|&luck| luck > 90));
}

#[test]
fn only_a_certainty_rounds_to_none_or_all() {
    let percent = |holders| Chance { letter: letter('e'), holders, possible: 1000 }.percent();
    assert_eq!([0, 1, 125, 999, 1000].map(percent), [0, 1, 13, 99, 100]);
}
