//! Letters, words and the word data.
//!
//! A [`Word`] is a row of [`Tile`]s, each found by guessing a [`Letter`] or shown from the start.
//! The data arrives in [`Pack`]s: the [`Answers`] that games set, their [`Clues`], each
//! [`DailyPool`], and the [`Lexicon`] of all that is accepted.

mod alphabet;
mod answers;
mod clues;
mod daily;
mod language;
mod letter;
mod lexicon;
pub mod list;
mod orthography;
mod pack;
mod pictures;
mod ready_made;
mod speller;
pub(crate) mod spelling;
mod word;

pub use alphabet::{Alphabet, KeyLayout};
pub use answers::{Answer, Answers, Category, Difficulty};
pub use clues::Clues;
pub use daily::DailyPool;
pub(crate) use daily::DailyWord;
pub(crate) use language::Language;
pub use letter::{Letter, Matching};
pub use lexicon::Lexicon;
pub(crate) use lexicon::{anagram_hash, can_spell};
#[cfg(test)]
pub(crate) use orthography::tests as orthography_tests;
pub(crate) use orthography::{Alphabets, Graphemes, KnownWords, Orthography, Typing};
pub(crate) use pack::lines;
pub use pack::{FOLDER, Pack, PackError};
pub(crate) use pictures::Drawing;
pub(crate) use ready_made::{ReadyList, ReadyMade};
pub(crate) use speller::{IN_ANY_LANGUAGE, IN_ENGLISH, Opener, Spelled};
pub(crate) use word::tidied;
pub use word::{Tile, Word, WordError};
