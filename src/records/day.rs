use std::fmt;

const DAY_MILLIS: u64 = 86_400_000;
const MONTH_LENGTHS: [u32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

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
    pub const EPOCH: Self = Self(days_before(1970));

    /// The date, if there is one, from year 1 to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_real = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        let earlier_months = || (1..month).map(|month| month_length(year, month)).sum::<u32>();
        is_real.then(|| Self(days_before(year) + earlier_months() + day - 1))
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
        let mut year = self.0 / 366 + 1;
        while days_before(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut day) = (1, self.0 - days_before(year));
        while day >= month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        [year, month, day + 1]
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

const fn days_before(year: u32) -> u32 {
    let past = year - 1;
    365 * past + past / 4 - past / 100 + past / 400
}

fn month_length(year: u32, month: u32) -> u32 {
    let is_leap_month = month == 2 && days_before(year + 1) - days_before(year) == 366;
    MONTH_LENGTHS[month as usize - 1] + u32::from(is_leap_month)
}
