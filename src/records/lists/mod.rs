//! A teacher's word lists: kept, sent to pupils, played, and marked.

mod draft;
mod gradebook;
mod hand_in;
mod lesson;
mod report;
mod terms;
mod word_list;

pub(crate) use draft::{Draft, OnlyDraft, Original, ResultsDraft, WorksheetMix};
pub(crate) use gradebook::Checked;
pub use gradebook::{Gradebook, Sheet, Unread};
pub(crate) use hand_in::HandIn;
pub use lesson::Lesson;
pub use report::{Pupil, Report, WordMark};
pub use terms::{Accents, Anagrams, ClueTerms, Gentle, ListGame, Order, Terms, WordClock};
pub use word_list::WordList;
