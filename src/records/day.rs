use std::fmt;

use time::{Date, Month};

const DAY_MILLIS: u64 = 86_400_000;
/// The Julian day of the first of January of year 1.
const FIRST_JULIAN_DAY: i32 = 1_721_426;
/// The calendar repeats itself after this many.
const DAYS_IN_400_YEARS: u32 = 146_097;

/// A date on the player's own calendar. It has no time zone, so no change of clocks can shift it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

/// When something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The date where it happened.
    pub day: Day,
    /// Milliseconds since 1970 began in UTC.
    pub millis: u64,
}

impl Moment {
    /// A name for something made now. Such names sort by age, and `luck` keeps two tabs' apart.
    pub fn id(self, luck: u32) -> String {
        format!("{:013}-{}", self.millis, luck % 1_000_000)
    }
}

impl Day {
    /// The first of January 1970.
    pub const EPOCH: Self = Self(719_162);

    /// The date, if there is one, from year 1 to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?);
        (date.ok()?.to_julian_day() - FIRST_JULIAN_DAY).try_into().ok().map(Self)
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut part = |digits| parts.next().filter(|part| part.len() == digits)?.parse().ok();
        Self::new(part(4)?, part(2)?, part(2)?).filter(|_| parts.next().is_none())
    }

    /// The days since the first of January of year 1, which is what picks a daily's puzzle.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The year, the month from 1 and the day from 1.
    pub fn parts(self) -> [u32; 3] {
        // `plus` can lead past year 9999, where `Date` ends.
        let (cycles, days) = (self.0 / DAYS_IN_400_YEARS, self.0 % DAYS_IN_400_YEARS);
        let date = Date::from_julian_day(FIRST_JULIAN_DAY + days.cast_signed());
        let (year, month, day) = date.unwrap_or(Date::MAX).to_calendar_date();
        [400 * cycles + year.cast_unsigned(), u8::from(month).into(), day.into()]
    }

    /// The day of the week, counting Monday as 0.
    pub fn weekday(self) -> u32 {
        self.0 % 7
    }

    /// So many days later.
    #[must_use]
    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// So many days earlier.
    #[must_use]
    pub fn minus(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// The first day of its month.
    #[must_use]
    pub fn first_of_month(self) -> Self {
        self.minus(self.parts()[2] - 1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}

/// Milliseconds since 1970 as `YYYY-MM-DD HH:MM:SS` in UTC.
pub(super) fn utc(millis: u64) -> String {
    let day = Day::EPOCH.plus(u32::try_from(millis / DAY_MILLIS).unwrap_or(0));
    let seconds = millis % DAY_MILLIS / 1_000;
    format!("{day} {:02}:{:02}:{:02}", seconds / 3_600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn days_keep_their_numbers() {
        assert_eq!(Day::new(1, 1, 1).map(Day::number), Some(0));
        assert_eq!(Day::new(1970, 1, 1), Some(Day::EPOCH));
        assert_eq!(Day::new(9999, 12, 31).map(Day::number), Some(3_652_058));
    }

    #[test]
    fn no_date_is_made_outside_the_calendar() {
        let dates = [[0, 12, 31], [10_000, 1, 1], [u32::MAX, 1, 1], [2026, 257, 1], [2026, 1, 257]];
        for [year, month, day] in dates {
            assert_eq!(Day::new(year, month, day), None, "{year} {month} {day}");
        }
    }

    #[test]
    fn counting_goes_on_past_year_9999() {
        let last = Day::new(9999, 12, 31).unwrap();
        assert_eq!(last.plus(60).to_string(), "10000-02-29");
        assert_eq!(last.plus(u32::MAX).parts()[0], 11_759_222);
    }
}
