//! A pupil's way through a list or a week: from its link to the result that they hand in.

mod hand_in;
mod last_card;
mod lms;
mod missed;
mod screen;
mod week;

pub use screen::{LAST_CARD, PupilScreen};
pub use week::WeekScreen;
