use super::{Candidates, Task};
use crate::games::hangman::Pattern;
use crate::words::Lexicon;

const WORDS_IN_A_SLICE: usize = 10_000;

/// Finds the dictionary's words that fit a pattern.
#[derive(Clone, Debug)]
pub(crate) struct Sieve<'a> {
    unread: std::slice::Chunks<'a, Box<str>>,
    found: Candidates<'a>,
}

impl<'a> Sieve<'a> {
    pub fn new(pattern: Pattern, dictionary: &'a Lexicon) -> Self {
        let unread = dictionary.accepted().chunks(WORDS_IN_A_SLICE);
        Self { unread, found: Candidates::new(pattern, []) }
    }
}

impl<'a> Task for Sieve<'a> {
    type Output = Candidates<'a>;

    fn work(&mut self) -> Option<Candidates<'a>> {
        let Some(spellings) = self.unread.next() else { return Some(self.found.clone()) };
        for spelling in spellings {
            self.found.offer(spelling);
        }
        None
    }
}
