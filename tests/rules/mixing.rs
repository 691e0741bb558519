use recess::choice::Choice;
use recess::games::scramble::{self, Mode};
use recess::games::{Random, reshuffle};
use recess::words::{Difficulty, Lexicon, Word};

use crate::support::{ANSWERS, DICTIONARY, word};

fn spelled(word: &Word, order: &[usize]) -> String {
    order.iter().map(|&tile| word.tiles()[tile].face().to_lowercase()).collect()
}

fn mixed(words: &[Word], lexicon: &Lexicon, difficulty: Difficulty, seed: u32) -> Vec<String> {
    let deal = scramble::given(words, lexicon, Mode::Classic, difficulty, seed).unwrap();
    deal.puzzles().iter().map(|puzzle| spelled(&puzzle.word, &puzzle.order)).collect()
}

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = text.chars().collect();
    letters.sort_unstable();
    letters
}

#[test]
fn awkward_words_get_the_best_that_there_is() {
    for seed in 0..30 {
        for &difficulty in Difficulty::ALL {
            let mixed =
                mixed(&["no", "aaa", "a", "banana"].map(word), &DICTIONARY, difficulty, seed);
            assert_eq!(mixed[..3], ["on", "aaa", "a"]);
            assert!(mixed[3] != "banana" && sorted(&mixed[3]) == sorted("banana"));
        }
    }
}

#[test]
fn no_answer_is_mixed_into_a_word_or_anything_offensive() {
    let words: Vec<Word> = ANSWERS.all().iter().map(recess::words::Answer::word).collect();
    for &difficulty in Difficulty::ALL {
        for (answer, mixed) in
            ANSWERS.all().iter().zip(mixed(&words, ANSWERS.lexicon(), difficulty, 5))
        {
            assert_eq!(sorted(&mixed), sorted(answer.spelling()));
            assert!(!DICTIONARY.is_offensive(&mixed), "{answer:?} as {mixed}");
            assert!(!DICTIONARY.accepts(&mixed), "{answer:?} as {mixed}");
        }
    }
}

#[test]
fn a_shuffle_moves_only_free_tiles_and_spells_nothing() {
    let mut random = Random::new(3);
    for text in ["pear", "spine", "this", "listen"] {
        let mut order: Vec<usize> = (0..text.len()).collect();
        for _ in 0..200 {
            let next = reshuffle(&word(text), &order, &|_| true, &DICTIONARY, &mut random);
            let spelling = spelled(&word(text), &next);
            assert!(
                next != order
                    && !DICTIONARY.accepts(&spelling)
                    && !DICTIONARY.is_offensive(&spelling),
                "{spelling}"
            );
            order = next;
        }
    }
    let order =
        reshuffle(&word("planet"), &[5, 4, 3, 2, 1, 0], &|tile| tile > 1, &DICTIONARY, &mut random);
    assert_eq!(order[4..], [1, 0]);
}

#[test]
fn only_easy_mixing_keeps_the_first_letter() {
    for seed in 0..20 {
        let keeps_it = |&difficulty| {
            mixed(&[word("planet")], &DICTIONARY, difficulty, seed)[0].starts_with('p')
        };
        assert_eq!(Difficulty::ALL.iter().map(keeps_it).collect::<Vec<_>>(), [true, false, false]);
    }
}

#[test]
fn harder_mixing_leaves_fewer_letters_in_place() {
    let words = ["planet", "monkey", "blanket", "dolphin", "umbrella"];
    let in_place = Difficulty::ALL.iter().map(|&difficulty| {
        let rounds =
            (0..20).flat_map(|seed| mixed(&words.map(word), &DICTIONARY, difficulty, seed));
        let kept = |(mixed, answer): (String, &&str)| {
            mixed.chars().zip(answer.chars()).filter(|(a, b)| a == b).count()
        };
        rounds.zip(words.iter().cycle()).map(kept).sum::<usize>()
    });
    let [easy, normal, hard] = in_place.collect::<Vec<_>>()[..] else { panic!() };
    assert!(easy > 2 * normal && normal > 0 && hard == 0, "{easy} {normal} {hard}");
}
