//! A teacher's word lists: kept, sent to pupils, played, and marked.

mod assignment;
mod class_results;
mod digest;
mod draft;
mod folder;
mod hand_in;
mod lesson;
mod marks;
mod plan;
mod played;
pub(crate) mod posting;
mod report;
mod terms;
#[cfg(test)]
mod tests;
mod week;
mod word_list;

pub(crate) use assignment::Assignment;
pub use class_results::Unread;
pub(crate) use class_results::{Checked, ClassResults, ListResults, Received};
pub(crate) use digest::Digest;
pub(crate) use draft::{Draft, OnlyDraft, Original, ResultsDraft, WorksheetMix};
pub(crate) use folder::Folder;
pub(crate) use hand_in::HandIn;
pub use lesson::Lesson;
pub(crate) use marks::{Grade, PupilResult, WordResult};
pub(crate) use plan::{Plan, Purpose};
pub(crate) use played::Played;
pub use report::Report;
pub use terms::{Accents, Anagrams, ClueTerms, Gentle, ListGame, Order, Terms, WordClock};
pub(crate) use week::{Group, Week, WeekPlan, WeekProgress};
pub use word_list::WordList;

pub use crate::compat::{Gradebook, Pupil, Sheet, WordMark};
