use super::{Session, Taped};

/// A game whose results are kept.
pub trait Summary: Taped {
    /// How it went, in a few words.
    fn detail(&self) -> String;

    /// How it went, in squares that give nothing away. Games without a daily have none.
    fn squares(_session: &Session<Self>) -> String {
        String::new()
    }

    /// Whether its terms were easier than the usual ones.
    fn is_assisted(&self) -> bool {
        false
    }
}
