use super::{Day, Moment, Occasion, Store, StoreError, Tape, Taped};
use crate::games::Session;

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
        store.read(&occasion.slot(), |text| Some(Self::parse(text)?.0))
    }

    /// The saved game, where it was left.
    pub fn resume<G: Taped>(store: Store, occasion: &Occasion) -> Option<(Self, Session<G>)> {
        store.read(&occasion.slot(), |text| {
            let (saved, token) = Self::parse(text)?;
            Some((saved, Tape::from_token(token)?.play().ok()?))
        })
    }

    /// Saves a game, unless another tab has already finished this one for good.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store, occasion: &Occasion, tape: &Tape) -> Result<(), StoreError> {
        if Self::is_finished(store, occasion) {
            return Ok(());
        }
        let Moment { day, millis } = self.began;
        let result = self.result.as_deref().unwrap_or("");
        store.write(&occasion.slot(), &format!("{day}|{millis}|{result}|{}", tape.to_token()))
    }

    /// Whether the occasion has an ending to show.
    pub fn is_finished(store: Store, occasion: &Occasion) -> bool {
        occasion.keeps_its_ending()
            && Self::load(store, occasion).is_some_and(|saved| saved.result.is_some())
    }

    /// Drops what is saved for an occasion.
    pub fn discard(store: Store, occasion: &Occasion) {
        store.remove(&occasion.slot());
    }

    pub(super) fn parse(text: &str) -> Option<(Self, &str)> {
        let mut fields = text.splitn(4, '|');
        let day = Day::parse(fields.next()?)?;
        let began = Moment { day, millis: fields.next()?.parse().ok()? };
        let result = Some(fields.next()?).filter(|id| !id.is_empty()).map(String::from);
        Some((Self { began, result }, fields.next()?))
    }
}
