use super::{Millis, Pace};

/// Time running out, as the timed word games show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    length: Millis,
    left: Millis,
}

impl Countdown {
    /// A slow page must not slow the countdown, so a tick is never cut short.
    pub(super) const PACE: Pace = Pace { tick: 100, longest_tick: Millis::MAX, count_in: 0 };

    pub(super) fn new(length: Millis) -> Self {
        Self { length, left: length }
    }

    /// Takes time off, and says whether the seconds shown have changed.
    pub(super) fn spend(&mut self, time: Millis) -> bool {
        let shown = self.seconds();
        self.left = self.left.saturating_sub(time);
        self.seconds() != shown
    }

    pub(super) fn left(self) -> Millis {
        self.left
    }

    /// The whole seconds left, rounded up.
    pub fn seconds(self) -> u32 {
        self.left.div_ceil(1_000)
    }

    /// The seconds that it began with.
    pub fn full_seconds(self) -> u32 {
        self.length.div_ceil(1_000)
    }

    /// Whether it has reached zero.
    pub fn is_out(self) -> bool {
        self.left == 0
    }
}
