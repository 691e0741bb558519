//! Dates as they are shown, and the turn of the day.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess::records::Day;

use super::reactive::{derived, effect};
use crate::browser::calendar;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// Today, following it past midnight.
pub fn today() -> Memo<Day> {
    let minutes = RwSignal::new(false);
    let timer = StoredValue::new_local(None);
    effect(move || {
        minutes.track();
        timer
            .set_value(Some(Timeout::new(calendar::until_next_minute(), move || minutes.notify())));
    });
    derived(move || {
        minutes.track();
        calendar::now().day
    })
}

pub fn month(day: Day) -> &'static str {
    MONTHS[day.parts()[1] as usize - 1]
}

/// As in "25 Dec 2026".
pub fn short(day: Day) -> String {
    let [year, _, date] = day.parts();
    format!("{date} {} {year}", &month(day)[..3])
}

/// As in "25 Dec", with the year unless it is this one.
pub fn brief(day: Day) -> String {
    let [year, _, date] = day.parts();
    if year == calendar::now().day.parts()[0] {
        format!("{date} {}", &month(day)[..3])
    } else {
        short(day)
    }
}

/// As in "Friday 25 December".
pub fn long(day: Day) -> String {
    format!("{} {} {}", WEEKDAYS[day.weekday() as usize], day.parts()[2], month(day))
}
