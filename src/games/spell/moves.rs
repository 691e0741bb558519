/// In characters. No word is as long.
pub const LONGEST_ATTEMPT: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Hands in the word that is up. Nothing written is a pass.
    HandIn(String),
    /// Sees the word that is up in a test, for want of a voice.
    Look,
    /// Leaves a correction, or the rest between two rungs.
    GoOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Right,
    Wrong,
    /// In a test, which keeps its verdict.
    Taken,
    Looked,
    WentOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    TooLong,
}
