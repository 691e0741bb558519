//! Whether what a learner wrote is a word of their list, and if not, how it differs.

mod alignment;
mod headword;
mod marking;
mod sentence;
#[cfg(test)]
mod tests;

pub use alignment::{Edit, align};
pub use headword::Headword;
pub use marking::Marking;
pub use sentence::{blanked, holds, sentence_for};
