use crate::games::ModeSpec;
use crate::records::{Day, Finished, Launch, SavedGame};
use crate::ui::context::Storage;

/// How a day's puzzle stands.
#[derive(Clone, PartialEq)]
pub enum DailyProgress {
    Fresh,
    Begun,
    Done(Finished),
}

impl DailyProgress {
    pub fn of(storage: Storage, mode: &'static ModeSpec, day: Day) -> Self {
        let Some(saved) = SavedGame::load(storage.store(), &Launch::daily(mode, day)) else {
            return Self::Fresh;
        };
        saved
            .result
            .and_then(|id| Finished::load(storage.store(), &id))
            .map_or(Self::Begun, Self::Done)
    }

    pub fn result(&self) -> Option<&Finished> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}
