use super::{Ease, Millis, Pace, Stretch};

/// Time running out, as the timed word games show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    length: Millis,
    left: Millis,
    /// How many times as long as usual it runs.
    stretch: u32,
}

impl Countdown {
    /// A slow page must not slow the countdown, so a tick is never cut short.
    pub(super) const PACE: Pace = Pace { tick: 100, longest_tick: Millis::MAX, count_in: 0 };

    pub(super) fn new(length: Millis) -> Self {
        Self { length, left: length, stretch: 1 }
    }

    /// Lengthens or removes a clock that has not yet run, and says whether there was any to ease.
    pub(super) fn ease(clock: &mut Option<Self>, ease: Ease) -> bool {
        let (Some(usual), Ease::Stretched(stretch)) = (*clock, ease) else { return false };
        *clock = stretch
            .times()
            .map(|stretch| Self { stretch, ..Self::new(usual.length.saturating_mul(stretch)) });
        stretch != Stretch::Usual
    }

    pub(super) fn restarted(self) -> Self {
        Self { left: self.length, ..self }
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

    /// The seconds that a clock of the usual length would show, which are the ones that score.
    pub(super) fn usual_seconds(self) -> u32 {
        self.left.div_ceil(1_000 * self.stretch)
    }

    /// What a penalty of so many seconds takes off this clock: the same share, however long it is.
    pub fn price(self, seconds: u32) -> u32 {
        seconds * self.stretch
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
