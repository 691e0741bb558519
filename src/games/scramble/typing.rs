//! Keys that the rules would charge for, but that are no mistake in spelling. They never become
//! moves, so a record is judged as it always was.

use super::{Attempt, Scramble, Slot};
use crate::words::{Letter, Matching, Tile};

/// Why a key costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FreeKey {
    /// The player is typing the whole word, and this letter of it is already there.
    AlreadyThere,
    /// It is most likely from a keyboard left in another language.
    OtherAlphabet,
}

impl Scramble {
    /// The letter that typing this one means now: the first L of a Welsh LL is all of it, and
    /// so is the first S of the SS that stands for ß.
    pub(crate) fn meant(&self, typed: Letter) -> Letter {
        let word = &self.attempt().puzzle().word;
        let begins = |tile: &&Tile| {
            let initial =
                if tile.is_sharp_s() { Some('S') } else { tile.letter().map(Letter::as_char) };
            initial == Some(typed.as_char())
        };
        let wanted = self.attempt().cursor().map(|slot| &word.tiles()[slot]);
        wanted.filter(begins).and_then(Tile::letter).unwrap_or(typed)
    }

    /// Why typing this letter now should change nothing, if it should not.
    pub(crate) fn free_key(&self, letter: Letter) -> Option<FreeKey> {
        let attempt = self.attempt();
        if attempt.wanted_tile(letter).is_some() {
            return None;
        }
        let typed = attempt.slots().iter().filter(|slot| is_typed(slot)).count();
        // Hints can finish a word before its typing does.
        let solved = self.last_finished().filter(|last| last.solution().is_some());
        let left_over = solved.map(given).unwrap_or_default();
        let is_left_over = left_over.contains(&letter) && typed <= left_over.len();
        if is_left_over || given(attempt).contains(&letter) {
            return Some(FreeKey::AlreadyThere);
        }
        let is_native = attempt.puzzle().word.letters().any(|own| own.shares_alphabet(letter));
        (!is_native).then_some(FreeKey::OtherAlphabet)
    }
}

fn is_typed(slot: &Slot) -> bool {
    matches!(slot, Slot::Typed { .. })
}

/// The letters before the cursor that the player has not had to type: the hinted
/// ones, and the rest of a tile that is typed as several.
fn given(attempt: &Attempt) -> Vec<Letter> {
    let mut letters = Vec::new();
    for slot in 0..attempt.cursor().unwrap_or(attempt.slots().len()) {
        let Some(tile) = attempt.shown(slot) else { continue };
        if !is_typed(&attempt.slots()[slot]) {
            letters.extend(tile.letter());
        }
        letters.extend(tile.face().chars().skip(1).filter_map(|it| Matching::Exact.letter(it)));
        letters.extend(match tile.face() {
            _ if tile.is_sharp_s() => Letter::new('S'),
            "Œ" | "Æ" => Letter::new('E'),
            _ => None,
        });
    }
    letters
}

#[cfg(test)]
mod tests {
    use crate::games::scramble::{Deal, Move, Puzzle, Scramble};
    use crate::games::{Game, Outcome};
    use crate::words::{Letter, Word};

    /// Takes so many hints in the first word, types these keys, and gives each word's mistakes.
    fn mistakes(words: &[&str], seed: u32, hints: usize, keys: &str) -> Vec<usize> {
        let puzzle = |text: &&str| {
            let word = Word::parse(text).unwrap();
            Puzzle {
                order: (0..word.tiles().len()).collect(),
                word,
                anagrams: vec![],
                category: None,
            }
        };
        let mut game =
            Scramble::new(Deal::new(words.iter().map(puzzle).collect(), None, seed).unwrap());
        for _ in 0..hints {
            game.play(&Move::Hint).unwrap();
        }
        for letter in keys.chars().filter_map(Letter::new) {
            if game.outcome().is_none() && game.free_key(letter).is_none() {
                game.play(&Move::Type(letter)).unwrap();
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Won), "{words:?}, seed {seed}");
        game.attempts().iter().map(super::Attempt::mistakes).collect()
    }

    #[test]
    fn typing_whole_words_costs_nothing_wherever_the_hints_fall() {
        for words in [["respond", "cat"], ["respond", "dog"], ["balloon", "no"], ["banana", "ant"]]
        {
            for (seed, hints) in (0..50).flat_map(|seed| [(seed, 1), (seed, 2)]) {
                assert_eq!(mistakes(&words, seed, hints, &words.concat()), [0, 0], "seed {seed}");
            }
        }
    }

    #[test]
    fn a_tile_that_is_two_letters_can_be_typed_as_both() {
        assert_eq!(mistakes(&["straße", "fuß", "cœur"], 0, 0, "strassefusscoeur"), [0, 0, 0]);
    }

    #[test]
    fn only_a_wrong_letter_of_the_word_s_own_alphabet_is_a_mistake() {
        assert_eq!(mistakes(&["кот", "cat"], 0, 0, "rюкотжxcat"), [1, 1]);
    }
}
