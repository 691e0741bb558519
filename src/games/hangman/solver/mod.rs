//! Chooses letters, from nothing but a word list and what a player can see.
//!
//! The app reaches it through the [coach](super::coach) and [reverse](crate::games::reverse)
//! Hangman. The guessers are public so that they can be measured on their own.
//!
//! ```
//! use recess::games::hangman::Pattern;
//! use recess::games::hangman::solver::{Guesser, Task};
//!
//! let guesser = Guesser::new(Pattern::blank(3).unwrap(), &["cat", "cot", "cut", "horse"], 7);
//! assert_eq!(guesser.unwrap().finish().as_char(), 'C');
//! ```

mod candidates;
mod context;
mod family;
mod greedy;
mod guesser;
mod memo;
mod node;
mod search;
mod sieve;

pub(crate) use candidates::Candidates;
pub use candidates::Source;
pub(crate) use context::Context;
pub(super) use family::{Candidate, Tally, families};
pub use greedy::greedy_misses;
pub use guesser::{Guesser, fewest_losses};
pub(crate) use sieve::Sieve;

/// Long work, done in slices so that the page stays responsive between them.
///
/// A slice is bounded by a count, never by a clock, so the result is the same on every device.
pub trait Task {
    /// What the work finds out.
    type Output;

    /// Does one slice, and gives the result if it is ready. Further calls give it again.
    fn work(&mut self) -> Option<Self::Output>;

    /// Does all that is left at once.
    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        loop {
            if let Some(output) = self.work() {
                return output;
            }
        }
    }
}
