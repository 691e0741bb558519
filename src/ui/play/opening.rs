//! Finds a game where it was left.

use super::launch::use_launch;
use crate::browser::{calendar, location};
use crate::games::{Game, Millis, Session};
use crate::records::{Finished, Launch, Moment, SavedGame, Taped};
use crate::ui::context::{use_navigator, use_storage};

/// How many moves have been made, and how much time has passed.
pub type Progress = (usize, Millis);

pub fn progress<G: Game>(session: &Session<G>) -> Progress {
    (session.record().moves.len(), session.record().elapsed)
}

/// What is known of a game as it opens.
pub struct Opening {
    pub began: Moment,
    /// The id of its result, if it is already in the history.
    pub result: Option<String>,
    /// What its slot holds, and the progress that this stands for.
    pub stored: Option<SavedGame>,
    pub saved: Option<Progress>,
}

impl Opening {
    pub fn fresh() -> Self {
        location::leave_note("");
        Self { began: calendar::now(), result: None, stored: None, saved: None }
    }

    /// The saved game or else the one that ended here, if there is either.
    pub fn resume<G: Taped>(launch: &Launch) -> Option<(Self, Session<G>)> {
        let storage = use_storage();
        if let Some((stored, session)) = SavedGame::resume(storage.store(), launch) {
            let (began, result) = (stored.began, stored.result.clone());
            let saved = Some(progress(&session));
            return Some((Self { began, result, stored: Some(stored), saved }, session));
        }
        let result = ended_here(launch).filter(|result| result.board == launch.board_path())?;
        let session = result.tape(storage.store())?.play().ok()?;
        let (began, result) = (calendar::now(), Some(result.id));
        Some((Self { began, result, stored: None, saved: None }, session))
    }
}

/// The game that ended at this entry of the browser's history. A reload deals afresh instead,
/// unless there is only the one deal.
pub fn ended_here(launch: &Launch) -> Option<Finished> {
    let is_reloaded = use_navigator().screen_number() == 1;
    let id = location::note().filter(|_| !is_reloaded || !launch.is_dealt())?;
    Finished::load(use_storage().store(), &id).filter(|result| result.given_up().is_none())
}

/// Drops the saved game if no move has been made in it, and it is not what would be dealt now.
pub fn drop_if_untouched<G: Taped>(is_outdated: impl FnOnce(&G) -> bool) {
    let (launch, storage) = (use_launch(), use_storage());
    if let Some((_, saved)) = SavedGame::resume::<G>(storage.store(), &launch)
        && saved.record().moves.is_empty()
        && is_outdated(saved.game())
    {
        SavedGame::discard(storage.store(), &launch);
    }
}
