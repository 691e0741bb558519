//! The keys for a word, which must not give it away.

use super::Orthography;
use crate::words::{KeyLayout, Letter, Matching, Word};

const KEYS_IN_A_ROW: usize = 11;
/// How many keys hide a word's own among the characters of a script with no small alphabet.
const KEYS_WITH_DECOYS: usize = 22;
/// A prime, so that these steps through the decoys miss none.
const STRIDE: usize = 7_919;
/// Up to here, a run of 32 code points holds letters that look at home together.
const LAST_SMALL_ALPHABET: char = '\u{52F}';

pub(crate) struct Keys {
    pub rows: Vec<Vec<Letter>>,
    /// Whether some were picked from too many to show.
    pub has_decoys: bool,
}

impl Orthography {
    /// The whole alphabet and, if any word of the deal has a letter from outside it, enough others
    /// to hide that one among.
    pub fn keys(&self, word: &Word, deal: &[&Word], layout: KeyLayout) -> Keys {
        let rows = match layout {
            KeyLayout::Alphabetical => Vec::new(),
            _ if self.rows.is_empty() => layout.rows().into(),
            _ => self.rows.split(' ').collect(),
        };
        let own = |key: &Letter| self.alphabet.contains(key);
        let row = |row: &str| {
            row.chars().filter_map(|it| Matching::Exact.letter(it)).filter(own).collect()
        };
        let mut rows: Vec<Vec<Letter>> = rows.into_iter().map(row).collect();
        rows.retain(|row| !row.is_empty());
        let placed = rows.concat();
        let mut rest: Vec<Letter> =
            self.alphabet.iter().copied().filter(|it| !placed.contains(it)).collect();

        let strays = deal.iter().flat_map(|word| self.strays(word));
        let has_decoys = !self.decoys.is_empty() && strays.clone().next().is_some();
        rest.extend(if has_decoys {
            self.among_decoys(word)
        } else {
            self.with_neighbours(strays)
        });
        let even_row = rest.len().div_ceil(rest.len().div_ceil(KEYS_IN_A_ROW).max(1));
        rows.extend(rest.chunks(even_row.max(1)).map(<[Letter]>::to_vec));
        Keys { rows, has_decoys }
    }

    fn strays<'a>(&'a self, word: &'a Word) -> impl Iterator<Item = Letter> + Clone + 'a {
        word.tiles()
            .iter()
            .filter_map(|tile| tile.letter().filter(|it| !self.alphabet.contains(it)))
    }

    /// The same for each word, so that a reload does not show which keys stay.
    fn among_decoys(&self, word: &Word) -> Vec<Letter> {
        let (mut keys, decoys) = (Vec::new(), self.decoys.chars().collect::<Vec<_>>());
        self.strays(word).for_each(|letter| insert(&mut keys, letter));
        let count = KEYS_WITH_DECOYS.max(keys.len() + KEYS_IN_A_ROW)
            + KEYS_IN_A_ROW * usize::from(self.alphabet.is_empty());
        let start = word.letters().map(|letter| letter.as_char() as usize).sum::<usize>();
        for step in 0..decoys.len() {
            if let (true, Some(decoy)) =
                (keys.len() < count, self.letter(decoys[(start + step * STRIDE) % decoys.len()]))
            {
                insert(&mut keys, decoy);
            }
        }
        keys
    }

    /// So a Q in a Polish word brings V and X too.
    fn with_neighbours(&self, strays: impl Iterator<Item = Letter>) -> Vec<Letter> {
        let mut keys = Vec::new();
        for stray in strays {
            if keys.binary_search(&stray).is_err() && stray.as_char() <= LAST_SMALL_ALPHABET {
                let first = u32::from(stray.as_char()) & !31;
                let run = (first..first + 32).filter_map(|code| self.letter(char::from_u32(code)?));
                run.filter(|it| !self.alphabet.contains(it)).for_each(|it| insert(&mut keys, it));
            }
            insert(&mut keys, stray);
        }
        keys
    }
}

/// In order, because their order in a word would spell it out.
fn insert(keys: &mut Vec<Letter>, key: Letter) {
    if let Err(place) = keys.binary_search(&key) {
        keys.insert(place, key);
    }
}
