//! The rules, words and records of Recess, in plain Rust.
//!
//! A game is a *deal* (everything fixed before play) plus a list of *timed moves*, and the rules
//! are pure functions of the two. Nothing here reads a clock, draws entropy or knows a browser.
//!
//! Start at [`games::Session`], which plays any game. Imports point one way: [`records`] keeps and
//! sends what [`games`] plays with [`words`], and [`choice`] and [`linked_list`] serve them.
//!
//! ```
//! use recess::games::hangman::{Deal, Hangman, Move};
//! use recess::games::{Game, Session};
//! use recess::words::{Letter, Word};
//!
//! let mut session = Session::<Hangman>::new(Deal::of_word(Word::parse("contradiction")?));
//! for letter in "teisnr".chars().filter_map(Letter::new) {
//!     session.play(Move::Guess(letter));
//! }
//! assert_eq!(session.game().round().word_so_far(), "_ _ N T R _ _ I _ T I _ N ");
//!
//! let again = Session::replay(session.record());
//! assert_eq!(again.game(), session.game());
//! # Ok::<(), recess::words::WordError>(())
//! ```
#![warn(missing_docs)]
#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(
        dead_code,
        unused_imports,
        reason = "much serves only the page, whose build checks these"
    )
)]

#[cfg(target_arch = "wasm32")]
mod browser;
pub mod choice;
mod codec;
mod compat;
pub mod games;
pub mod linked_list;
mod paper;
pub mod records;
#[cfg(target_arch = "wasm32")]
mod ui;
pub mod words;

/// For `main.rs` alone. It promises nothing.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use ui::start;
