//! Dates and lengths of time. The examples are British; each browser writes its own region's.

use super::locale::finish;
use crate::browser::calendar;
use crate::browser::intl::{self, Options};
use crate::games::Millis;
use crate::records::Day;

const UTC: (&str, &str) = ("timeZone", "UTC");
const DAY: (&str, &str) = ("day", "numeric");
const YEAR: (&str, &str) = ("year", "numeric");

/// As in "25 Dec 2026".
pub fn short(day: Day) -> String {
    date(day, &[UTC, DAY, ("month", "short"), YEAR])
}

/// As in "25 Dec", with the year unless it is this one.
pub fn brief(day: Day) -> String {
    let is_this_year = day.parts()[0] == calendar::now().day.parts()[0];
    if is_this_year { date(day, &[UTC, DAY, ("month", "short")]) } else { short(day) }
}

/// As in "Friday 25 December".
pub fn long(day: Day) -> String {
    date(day, &[UTC, ("weekday", "long"), DAY, ("month", "long")])
}

/// As in "December 2026".
pub fn month_and_year(day: Day) -> String {
    date(day, &[UTC, ("month", "long"), YEAR])
}

/// As in "Dec".
pub fn month(day: Day) -> String {
    date(day, &[UTC, ("month", "short")])
}

/// As in "Fri".
pub fn weekday(day: Day) -> String {
    let short = date(day, &[UTC, ("weekday", "short")]);
    // Arabic's short names are its whole ones, for which a calendar has no room.
    if short.chars().count() > 4 { date(day, &[UTC, ("weekday", "narrow")]) } else { short }
}

/// As in "2:05".
pub fn duration(time: Millis) -> String {
    let minutes = intl::number((time / 60_000).into(), &[]);
    let seconds = intl::number((time / 1_000 % 60).into(), &[("minimumIntegerDigits", "2")]);
    format!("{minutes}:{seconds}")
}

fn date(day: Day, options: Options) -> String {
    finish(intl::date(day, options))
}
