use super::Occasion;
use crate::games::{Session, Taped};
use crate::records::{Moment, SavedGame, Store, StoreError, Tape};

/// What is stored of a game in progress, beside its tape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// When it was dealt.
    pub began: Moment,
    /// The id of its result, for a finished daily or lesson, which is shown again on a visit.
    pub result: Option<String>,
}

impl Saved {
    /// What is saved for an occasion, without playing it.
    pub fn load(store: Store, occasion: &Occasion) -> Option<Self> {
        SavedGame::load(store, &occasion.to_current()).map(Self::of)
    }

    /// The saved game, where it was left.
    pub fn resume<G: Taped>(store: Store, occasion: &Occasion) -> Option<(Self, Session<G>)> {
        let (saved, session) = SavedGame::resume(store, &occasion.to_current())?;
        Some((Self::of(saved), session))
    }

    /// Saves a game, unless another tab has already finished this one for good.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store, occasion: &Occasion, tape: &Tape) -> Result<(), StoreError> {
        let Self { began, result } = self.clone();
        SavedGame { began, result, tape: tape.clone() }.save(store, &occasion.to_current())
    }

    /// Whether the occasion has an ending to show.
    pub fn is_finished(store: Store, occasion: &Occasion) -> bool {
        SavedGame::is_finished(store, &occasion.to_current())
    }

    /// Drops what is saved for an occasion.
    pub fn discard(store: Store, occasion: &Occasion) {
        SavedGame::discard(store, &occasion.to_current());
    }

    fn of(SavedGame { began, result, .. }: SavedGame) -> Self {
        Self { began, result }
    }
}
