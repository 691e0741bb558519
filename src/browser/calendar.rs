//! The date where the player is.

use crate::games::Millis;
use crate::records::{Day, Moment};
use js_sys::Date;

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "whole milliseconds")]
pub fn now() -> Moment {
    let date = Date::new_0();
    let day = Day::new(date.get_full_year(), date.get_month() + 1, date.get_date());
    Moment { day: day.unwrap_or(Day::EPOCH), millis: date.get_time() as u64 }
}

/// The time until the next minute begins. Every day begins with one, whatever the clocks do.
pub fn until_next_minute() -> Millis {
    60_000 - Millis::try_from(now().millis % 60_000).unwrap_or(0)
}
