//! A list as a SCORM 1.2 package, and what it tells the school's system.

mod bookmark;
mod package;
mod report;
#[cfg(test)]
mod tests;

pub use bookmark::Bookmark;
pub use package::{OnePage, package};
pub use report::{is_finished, learner_name, report, session_time, would_lower};
