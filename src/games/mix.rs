//! Mixes a word's tiles so that they spell nothing, least of all something offensive.

use super::arrangement::unmixed;
use super::{Arrangement, Random};
use crate::words::{Difficulty, Letter, Lexicon, Word};

/// Bounded, so that a word with no good arrangement (`aaa`, `no`) cannot hang the page.
const TRIES: usize = 96;

/// The first arrangement of a word. An easy one keeps the first letter and about half of the
/// word's shape; a normal one moves it and keeps a fifth; a hard one keeps as little as it can.
pub(super) fn mix(
    word: &Word,
    difficulty: Difficulty,
    lexicon: &Lexicon,
    random: &mut Random,
) -> Arrangement {
    let order = unmixed(word);
    let answer = letters(word, &order);
    let whole = likeness(&answer, &answer);
    let unfitness = |mixed: &[Letter]| {
        let keeps_first = mixed.first() == answer.first();
        let likeness = likeness(&answer, mixed);
        match difficulty {
            Difficulty::Easy => likeness.abs_diff(whole / 2) + if keeps_first { 0 } else { whole },
            Difficulty::Normal => {
                likeness.abs_diff(whole / 5) + if keeps_first { whole } else { 0 }
            }
            Difficulty::Hard => likeness + 2 * in_place(&answer, mixed),
        }
    };
    let everywhere: Vec<usize> = (0..order.len()).collect();
    search(word, &order, &everywhere, &unfitness, lexicon, random)
}

/// A fresh arrangement in which only the tiles that are still free have moved.
pub fn reshuffle(
    word: &Word,
    order: &[usize],
    is_free: &dyn Fn(usize) -> bool,
    lexicon: &Lexicon,
    random: &mut Random,
) -> Arrangement {
    let before = letters(word, order);
    let movable: Vec<usize> = (0..order.len()).filter(|&place| is_free(order[place])).collect();
    search(word, order, &movable, &|mixed| in_place(&before, mixed), lexicon, random)
}

/// The least bad of many tries, from lightly to thoroughly mixed.
fn search(
    word: &Word,
    start: &[usize],
    movable: &[usize],
    unfitness: &dyn Fn(&[Letter]) -> usize,
    lexicon: &Lexicon,
    random: &mut Random,
) -> Arrangement {
    let answer: Vec<Letter> = word.letters().collect();
    let mut best = (start.to_vec(), (true, true, true, usize::MAX));
    for attempt in 0..TRIES {
        let mut order = start.to_vec();
        // No swap at all is a try too: where every other order is worse, the tiles stay put.
        for _ in 0..attempt % (3 * movable.len() + 1) {
            if let (Some(one), Some(other)) = (random.pick(movable), random.pick(movable)) {
                order.swap(one, other);
            }
        }
        let mixed = letters(word, &order);
        let (is_answer, unfitness) = (mixed == answer, unfitness(&mixed));
        // The lexicon is the slow part, so only a possible winner is looked up.
        if (false, is_answer, false, unfitness) < best.1 {
            let spelling = Letter::spell(mixed);
            let is_offensive = !is_answer && lexicon.is_offensive(&spelling);
            let faults = (is_offensive, is_answer, lexicon.accepts(&spelling), unfitness);
            if faults < best.1 {
                best = (order, faults);
            }
        }
        // Sixty words are mixed before a round can show, so none is tried for longer than it need be.
        if best.1 == (false, false, false, 0) {
            break;
        }
    }
    best.0
}

fn letters(word: &Word, order: &[usize]) -> Vec<Letter> {
    order.iter().filter_map(|&tile| word.tiles().get(tile)?.letter()).collect()
}

fn in_place(one: &[Letter], other: &[Letter]) -> usize {
    one.iter().zip(other).filter(|(ours, theirs)| ours == theirs).count()
}

/// How much of the answer still shows: letters in their place, and neighbours still side by side.
fn likeness(answer: &[Letter], mixed: &[Letter]) -> usize {
    let survives = |pair: &&[Letter]| answer.windows(2).any(|original| original == *pair);
    in_place(answer, mixed) + mixed.windows(2).filter(survives).count()
}
