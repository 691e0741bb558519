//! A keyboard has no key for a digraph, so a letter that may begin one waits to see what follows.

use super::Orthography;
use crate::words::Letter;

/// The characters that are waiting.
#[derive(Clone, Debug, Default)]
pub(crate) struct Typing(String);

impl Typing {
    /// Takes a character, and gives the letters that are now settled.
    pub fn add(&mut self, character: char, orthography: &Orthography) -> Vec<Letter> {
        let mut settled = Vec::new();
        for letter in orthography.letters(character) {
            let is_begun = |text: &str| orthography.digraphs().any(|it| it.starts_with(text));
            if !is_begun(&format!("{}{letter}", self.0)) {
                settled.extend(self.finish());
            }
            self.0 += &letter.to_string();
            if !orthography.digraphs().any(|it| it.starts_with(&self.0) && it != self.0) {
                settled.extend(self.finish());
            }
        }
        settled
    }

    /// The letter that was waiting, now that no more of it is coming.
    pub fn finish(&mut self) -> Option<Letter> {
        Letter::written(&std::mem::take(&mut self.0))
    }
}

impl Orthography {
    pub fn digraphs(&self) -> impl Iterator<Item = String> {
        self.alphabet.iter().filter(|letter| letter.is_digraph()).map(Letter::to_string)
    }
}
