//! The tiles of the two rungs that have them. Only the word that they make is a move.

use std::cmp::Reverse;

use super::{Rung, Spell};
use crate::games::Random;
use crate::words::spelling::{Edit, align};
use crate::words::{Graphemes, Language, Letter};

/// Letters that learners take for each other, by sound or by shape.
const CONFUSIONS: [&str; 18] = [
    "ae", "ei", "iy", "ou", "ck", "cs", "sz", "bd", "pq", "mn", "fv", "gj", "ао", "еи", "зс", "жш",
    "ηι", "οω",
];
/// What English does not spell as it sounds.
const ENGLISH_TRAPS: [&str; 14] =
    ["ough", "augh", "igh", "tch", "dge", "kn", "wr", "mb", "gn", "ph", "wh", "ck", "tio", "sc"];
const VOWELS: &str = "AEIOUYАЕИОУЫЭЮЯΑΕΗΙΟΥΩ";
const MOST_GAPS: usize = 4;
/// How often the rack is mixed before the last order is taken as it is.
const MOST_MIXINGS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TilePuzzle {
    /// The word's letters, with nothing in each place that is to be filled.
    pub places: Vec<Option<String>>,
    pub rack: Vec<String>,
}

impl TilePuzzle {
    /// For the word that is up, if its rung has tiles. It is the same each time that it is asked
    /// for. `alphabet` supplies the decoys, and `is_unfit` knows what the rack must not spell.
    pub fn of(
        game: &Spell,
        alphabet: &[String],
        is_unfit: &dyn Fn(&str) -> bool,
        graphemes: Graphemes,
    ) -> Option<Self> {
        let (word, rung) = game.asked().filter(|(_, rung)| rung.has_tiles())?;
        let (core, marking) = (&game.word(word).core, &game.deal().marking);
        let letters = graphemes(core);
        let mut gaps: Vec<usize> = (0..letters.len()).filter(|&it| letters[it] != " ").collect();
        if rung == Rung::Fill {
            let hardness = hardness(&letters, marking.language, &slips(game, word, graphemes));
            gaps.sort_by_key(|&place| Reverse(hardness[place]));
            gaps.truncate(gaps.len().div_ceil(3).min(MOST_GAPS));
            gaps.sort_unstable();
        }
        let mut random =
            Random::new(Random::seed_of(format!("{core}{}", game.tries().len()).chars()));
        let mut rack: Vec<String> = gaps.iter().map(|&place| letters[place].clone()).collect();
        let (in_order, count) =
            (rack.concat(), if rung == Rung::Fill { 4 } else { 2 + letters.len() / 6 });
        let is_new =
            |decoy: &String| !letters.iter().any(|own| marking.caseless().is_same(own, decoy));
        let decoys = decoys(&rack, alphabet, &mut random).into_iter().filter(is_new);
        rack.extend(decoys.take(count));
        for _ in 0..MOST_MIXINGS {
            random.shuffle(&mut rack);
            let row = rack.concat();
            if (gaps.len() == 1 || !row.contains(&in_order)) && !is_unfit(&row) {
                break;
            }
        }
        let place = |(place, letter)| (!gaps.contains(&place)).then_some(letter);
        Some(Self { places: letters.into_iter().enumerate().map(place).collect(), rack })
    }

    pub fn gaps(&self) -> usize {
        self.places.iter().filter(|place| place.is_none()).count()
    }

    /// What each place shows, with these of the rack's tiles put in the gaps in turn.
    pub fn filled(&self, placed: &[usize]) -> Vec<Option<&str>> {
        let mut tiles = placed.iter().filter_map(|&tile| self.rack.get(tile));
        self.places
            .iter()
            .map(|place| place.as_ref().or_else(|| tiles.next()).map(String::as_str))
            .collect()
    }
}

/// The alphabet in a random order, but with those first that are easily taken for a wanted letter.
fn decoys(wanted: &[String], alphabet: &[String], random: &mut Random) -> Vec<String> {
    let plain = |text: &str| text.chars().next().and_then(Letter::new);
    let is_confused = |decoy: &String, own: &String| {
        let [decoy, own] = [decoy, own].map(|it| it.to_lowercase());
        plain(&decoy) == plain(&own)
            || CONFUSIONS.iter().any(|pair| pair.contains(&decoy) && pair.contains(&own))
    };
    let mut decoys = alphabet.to_vec();
    random.shuffle(&mut decoys);
    // A stray accent would be no decoy to anyone.
    decoys.sort_by_cached_key(|decoy| {
        (!wanted.iter().any(|own| is_confused(decoy, own)), decoy.len())
    });
    decoys
}

/// The places in a word that the player last got wrong.
fn slips(game: &Spell, word: usize, graphemes: Graphemes) -> Vec<usize> {
    let Some(miss) = game.tries().iter().rfind(|it| it.word == word && !it.is_right) else {
        return Vec::new();
    };
    let (mut slips, mut place) = (Vec::new(), 0);
    for edit in align(game.word(word), &miss.written, &game.deal().marking, graphemes) {
        let (length, is_slip) = match edit {
            Edit::Kept { .. } => (1, false),
            Edit::Added(_) => (0, false),
            Edit::LeftOut(_) | Edit::Replaced { .. } => (1, true),
            Edit::Swapped { .. } => (2, true),
        };
        slips.extend((place..place + length).filter(|_| is_slip));
        place += length;
    }
    slips
}

/// How likely each letter is to be misspelled.
fn hardness(letters: &[String], language: Language, slips: &[usize]) -> Vec<u8> {
    let small: Vec<String> = letters.iter().map(|letter| letter.to_lowercase()).collect();
    let letter = |place: usize| small.get(place)?.chars().next().and_then(Letter::new);
    let is_vowel = |place| letter(place).is_some_and(|it| VOWELS.contains(it.as_char()));
    let is_trap = |place: usize| {
        let covers = |trap: &&str| {
            (place.saturating_sub(trap.len() - 1)..=place)
                .any(|start| small[start..].concat().starts_with(trap))
        };
        language == Language::ENGLISH && ENGLISH_TRAPS.iter().any(covers)
    };
    let hardness = |place: usize| {
        let neighbours = [place.wrapping_sub(1), place + 1];
        let has_accent =
            letter(place).is_some_and(|it| !small[place].to_uppercase().starts_with(it.as_char()));
        match () {
            () if slips.contains(&place) => 6,
            () if has_accent || letter(place).is_none() || is_trap(place) => 5,
            () if neighbours.iter().any(|&it| small.get(it) == Some(&small[place])) => 4,
            () if is_vowel(place) && neighbours.into_iter().any(is_vowel) => 3,
            () if is_vowel(place) => 2,
            () => u8::from(place > 0),
        }
    };
    (0..letters.len()).map(hardness).collect()
}
