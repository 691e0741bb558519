use std::collections::BTreeSet;

use recess::choice::Choice;
use recess::games::hangman::{self, Hangman};
use recess::games::scramble::{self, Mode};
use recess::games::{Game, Random, Seen, Stock};
use recess::words::{Answer, Answers, Category, Difficulty};

use crate::support::{ANSWERS, pack, stock};

fn next_word(
    category: Option<Category>,
    difficulty: Difficulty,
    seen: &mut Seen,
    seed: u32,
) -> &'static Answer {
    let deal = hangman::classic(Stock { category, seen, ..stock() }, difficulty, seed).unwrap();
    let word = Hangman::new(deal).round().puzzle().word.clone();
    seen.add(&word);
    *seen = Seen::parse(&seen.to_string());
    ANSWERS.find(&word).unwrap()
}

#[test]
fn the_generator_never_changes() {
    let mut random = Random::new(1);
    let mut deck = [0, 1, 2, 3, 4, 5];
    random.shuffle(&mut deck);
    assert_eq!((deck, random.below(1_000), random.below(0)), ([3, 1, 5, 4, 0, 2], 47, 0));
}

#[test]
fn no_word_comes_twice_until_its_pool_is_used_up() {
    for category in Category::all() {
        for &difficulty in Difficulty::ALL {
            let rated = |answer: &&Answer| {
                answer.category == Some(category) && answer.hangman == difficulty
            };
            let own = ANSWERS.all().iter().filter(rated).count();
            let mut seen = Seen::default();
            let drawn: Vec<&Answer> = (0..)
                .map(|seed| next_word(Some(category), difficulty, &mut seen, seed))
                .take(own.max(30))
                .collect();
            assert_eq!(
                drawn.iter().map(|answer| answer.spelling()).collect::<BTreeSet<_>>().len(),
                drawn.len()
            );
            assert!(drawn.iter().all(|answer| answer.category == Some(category)));
            if own >= 30 {
                assert!(drawn.iter().all(rated), "a full pool takes in no neighbours");
                assert_eq!(next_word(Some(category), difficulty, &mut seen, 0), drawn[0]);
            }
        }
    }
}

#[test]
fn a_pool_s_own_pack_deals_the_same_games_as_all_the_answers() {
    for &difficulty in Difficulty::ALL {
        let [for_hangman, for_scramble]: [Answers; 2] =
            ["hangman", "scramble"].map(|game| pack(&format!("{game}-{}", difficulty.id())));
        for seed in 0..10 {
            let pool = Stock { answers: &for_hangman, ..stock() };
            assert_eq!(
                hangman::classic(pool, difficulty, seed),
                hangman::classic(stock(), difficulty, seed)
            );
            let pool = Stock { answers: &for_scramble, ..stock() };
            let deal = |stock| scramble::drawn(stock, Mode::Classic, difficulty, seed);
            assert_eq!(deal(pool), deal(stock()));
        }
    }
    assert_ne!(
        hangman::classic(stock(), Difficulty::Easy, 1),
        hangman::classic(stock(), Difficulty::Easy, 2)
    );
}

#[test]
fn a_category_s_own_pack_deals_the_same_games_too() {
    for category in Category::all() {
        let own: Answers = pack(&format!("topic-{}", category.id()));
        let [own, all] =
            [&own, &*ANSWERS].map(|answers| Stock { answers, category: Some(category), ..stock() });
        assert_eq!(hangman::streak(own, 1), hangman::streak(all, 1));
        let deal = |stock| scramble::drawn(stock, Mode::Classic, Difficulty::Hard, 1);
        assert_eq!(deal(own), deal(all));
    }
}

#[test]
fn a_streak_gets_harder_and_repeats_nothing() {
    let ladder = |category| {
        let deal = hangman::streak(Stock { category, ..stock() }, 4).unwrap();
        let answers: Vec<&Answer> = deal.words().map(|word| ANSWERS.find(word).unwrap()).collect();
        assert_eq!(
            answers.iter().map(|answer| answer.spelling()).collect::<BTreeSet<_>>().len(),
            answers.len()
        );
        answers.iter().map(|answer| answer.hangman).collect::<Vec<_>>()
    };
    let levels = ladder(None);
    assert_eq!([levels[0], levels[3], levels[8]], Difficulty::ALL);
    assert!(Category::all().map(Some).chain([None]).all(|category| ladder(category).is_sorted()));
}

#[test]
fn a_category_changes_the_words_but_never_what_they_are_worth() {
    let ladder =
        [[Difficulty::Easy; 3].as_slice(), &[Difficulty::Normal; 5], &[Difficulty::Hard; 92]];
    for (category, seed) in Category::all().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        let stock = Stock { category: Some(category), ..stock() };
        for &difficulty in Difficulty::ALL {
            let deal = hangman::classic(stock, difficulty, seed).unwrap();
            assert_eq!(deal.puzzles()[0].difficulty, difficulty);
        }
        let streak = hangman::streak(stock, seed).unwrap();
        let rungs: Vec<Difficulty> = streak.puzzles().iter().map(|it| it.difficulty).collect();
        assert!(rungs.len() > 8 && ladder.concat().starts_with(&rungs), "{}", category.id());
    }
}

#[test]
fn a_small_category_lends_an_easy_game_no_long_word_and_its_easy_ones_first() {
    for category in Category::all() {
        let mut seen = Seen::default();
        let drawn: Vec<&Answer> = (0..30)
            .map(|seed| next_word(Some(category), Difficulty::Easy, &mut seen, seed))
            .collect();
        assert!(drawn.iter().all(|answer| answer.spelling().len() <= 8), "{category:?}");
        assert!(drawn.is_sorted_by_key(|answer| answer.hangman.index()), "{category:?}");
    }
}
