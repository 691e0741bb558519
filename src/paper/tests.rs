use std::fs;

use proptest::prelude::{ProptestConfig, prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

use super::{Grid, can_be_placed, crosswords, word_searches};
use crate::words::{Letter, Lexicon, Pack, Word};

fn words(text: &str) -> Vec<Word> {
    text.split(',').map(|word| Word::parse(word).unwrap()).collect()
}

fn alphabet() -> Vec<Letter> {
    ('a'..='z').filter_map(Letter::new).collect()
}

fn spelling(word: &Word) -> String {
    Letter::spell(word.letters())
}

/// Every row, column and diagonal, each way, with a space for an empty square.
fn lines(grid: &Grid) -> Vec<String> {
    let (height, width) = (grid.rows.len(), grid.rows[0].len());
    let mut lines = Vec::new();
    let families: [fn(usize, usize) -> usize; 4] =
        [|r, _| r, |_, c| c, |r, c| r + c, |r, c| 50 + r - c];
    for family in families {
        let mut found = vec![String::new(); 100];
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |it| (row, it))) {
            let letter = grid.tile((row, column)).and_then(crate::words::Tile::letter);
            found[family(row, column)].push(letter.map_or(' ', Letter::spelled));
        }
        lines.extend(found.iter().map(|line| line.chars().rev().collect::<String>()));
        lines.extend(found);
    }
    lines
}

fn assert_holds_each_word(grids: &[Grid], words: &[Word]) {
    let mut placed = Vec::new();
    for grid in grids {
        for each in &grid.placed {
            let read = each.squares.iter().map(|&it| grid.tile(it).unwrap().letter().unwrap());
            assert_eq!(Letter::spell(read), spelling(&words[each.word]));
            placed.push(each.word);
        }
    }
    placed.sort_unstable();
    let fit: Vec<_> = (0..words.len()).filter(|&it| can_be_placed(&words[it])).collect();
    assert_eq!(placed, fit);
}

#[test]
fn no_grid_spells_anything_unfit_even_from_the_likeliest_letters() {
    let pack = fs::read_to_string(format!("{}/words/dictionary.txt", env!("OUT_DIR"))).unwrap();
    let dictionary = Lexicon::unpack(&pack).unwrap();
    let censor = |spelling: &str| dictionary.is_unfit_to_print(spelling);
    let blocked = fs::read_to_string("data/en/curated/blocked.txt").unwrap();
    let words = words("this,hits,fish,tuck,sick,puff,shut,kiss,cuts,disk,exits,sacks");
    let offences = |grids: &[Grid]| {
        let lines: Vec<String> = grids.iter().flat_map(lines).collect();
        let is_seen = |word: &&str| word.len() > 2 && lines.iter().any(|line| line.contains(word));
        blocked.lines().filter(is_seen).count()
    };
    let mut uncensored = 0;
    for seed in 0..25 {
        assert_eq!(offences(&word_searches(&words, &alphabet(), seed, &censor)), 0, "{seed}");
        assert_eq!(offences(&crosswords(&words, seed, &censor)), 0, "{seed}");
        uncensored += offences(&word_searches(&words, &alphabet(), seed, &|_| false));
    }
    assert!(uncensored > 10, "these letters are no test: {uncensored}");
}

#[test]
fn a_word_that_holds_an_unfit_one_is_still_placed() {
    let words = words("class,grass,a,ice cream,pneumonoultramicroscopic");
    let censor = |spelling: &str| spelling == "ass";
    assert_holds_each_word(&word_searches(&words, &alphabet(), 1, &censor), &words);
    assert_holds_each_word(&crosswords(&words, 1, &censor), &words);
}

#[test]
fn twenty_school_words_make_one_search_and_one_joined_crossword() {
    let words = words(
        "accident,believe,calendar,decide,early,famous,grammar,height,island,knowledge,library,\
         material,natural,often,peculiar,quarter,recent,separate,though,various",
    );
    for seed in 0..10 {
        assert_eq!(word_searches(&words, &alphabet(), seed, &|_| false).len(), 1);
        let [grid] = &crosswords(&words, seed, &|_| false)[..] else { panic!("seed {seed}") };
        let letters: usize = grid.placed.iter().map(|it| it.squares.len()).sum();
        assert!(letters - grid.rows.iter().flatten().flatten().count() >= words.len() - 1);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_search_has_each_word_once(list in prop::collection::btree_set("[a-f]{5,9}", 1..45), seed: u32) {
        let words = words(&Vec::from_iter(list).join(","));
        let grids = word_searches(&words, &alphabet(), seed, &|_| false);
        assert_holds_each_word(&grids, &words);
        prop_assert_eq!(&grids, &word_searches(&words, &alphabet(), seed, &|_| false));
        for grid in &grids {
            let hidden: Vec<String> = grid.placed.iter().map(|it| spelling(&words[it.word])).collect();
            let both_ways = hidden.iter().flat_map(|it| [it.clone(), it.chars().rev().collect()]);
            let count = |word: &str, lines: &[String]| {
                lines.iter().flat_map(|line| (0..line.len()).filter(|&at| line[at..].starts_with(word))).count()
            };
            let (own, lines) = (both_ways.collect::<Vec<_>>(), lines(grid));
            for word in &hidden {
                prop_assert_eq!(count(word, &lines), count(word, &own), "{}", word);
            }
        }
    }

    #[test]
    fn a_crosswords_runs_are_just_its_words(list in prop::collection::btree_set("[a-k]{1,21}", 1..45), seed: u32) {
        let words = words(&Vec::from_iter(list).join(","));
        let grids = crosswords(&words, seed, &|_| false);
        assert_holds_each_word(&grids, &words);
        for grid in &grids {
            let lines = lines(grid);
            let forwards = lines[100..200].iter().chain(&lines[300..400]);
            let mut runs: Vec<&str> = forwards.flat_map(|it| it.split(' ')).filter(|it| it.len() > 1).collect();
            let mut placed: Vec<String> = grid.placed.iter().map(|it| spelling(&words[it.word])).collect();
            runs.sort_unstable();
            placed.sort_unstable();
            prop_assert_eq!(runs, placed);
            prop_assert!(grid.placed.iter().all(|it| grid.number_at(it.squares[0]).is_some()));
        }
    }
}
