//! A teacher's word lists: kept, sent to pupils, played, and marked.

mod gradebook;
mod lesson;
mod report;
mod terms;
mod word_list;

pub use gradebook::{Gradebook, Sheet, Unread};
pub use lesson::Lesson;
pub use report::{Pupil, Report, WordMark};
pub use terms::{Accents, Anagrams, ClueTerms, Gentle, ListGame, Order, Terms, WordClock};
pub use word_list::WordList;
