//! Finds a game where it was left, saves it as it goes, and keeps its result.

use leptos::prelude::*;

use super::launch::use_extras;
use super::live_game::LiveGame;
use super::state::{FinishedGame, Play};
use crate::browser::{calendar, fresh_seed, location, watch};
use crate::games::{Game, Millis, Phase, Session};
use crate::records::{Finished, Launch, Moment, SavedGame, Summary, Tape};
use crate::ui::context::{Storage, use_storage, use_visit_state};

/// How many moves have been made, and how much time has passed.
type Progress = (usize, Millis);

/// The id of the result whose ending was last shown.
#[derive(Default)]
struct LastEnding(Option<String>);

/// What is known of a game as it opens.
pub struct Opening {
    began: Moment,
    /// The id of its result, if it is already in the history.
    result: Option<String>,
    saved: Option<Progress>,
}

impl Opening {
    pub fn fresh() -> Self {
        Self { began: calendar::now(), result: None, saved: None }
    }
}

pub fn resume<G: Summary>(launch: &Launch) -> Option<(Opening, Session<G>)> {
    let storage = use_storage();
    let saved = SavedGame::resume(storage.store(), launch);
    let (began, result, session) = if let Some((saved, session)) = saved {
        (saved.began, saved.result, session)
    } else {
        let result = just_ended(storage, launch)?;
        let session = result.tape(storage.store())?.play().ok()?;
        (calendar::now(), Some(result.id), session)
    };
    Some((Opening { began, result, saved: Some(progress(&session)) }, session))
}

/// The game that had just ended here, if Back has led to it from its replay or from Stats.
fn just_ended(storage: Storage, launch: &Launch) -> Option<Finished> {
    let id = use_visit_state::<LastEnding>().read_value().0.clone();
    let id = id.filter(|id| location::note().as_ref() == Some(id))?;
    // An address without a level moves on to the next once one is cleared.
    Finished::load(storage.store(), &id)
        .filter(|result| result.board == launch.setup.board().path())
}

pub fn start<G: Summary>(game: LiveGame<G>, opening: Opening) {
    let finished = move |began: Moment| {
        let session = game.session.read_untracked();
        let (deal, ease) = (session.record().deal.clone(), session.record().ease);
        FinishedGame {
            result: Finished::new(&session, &game.play.launch(), began.day),
            tape: Tape::of(&session),
            deal: Tape::of(&Session::<G>::eased(deal, ease)),
        }
    };
    let saver = Saver {
        play: game.play,
        storage: use_storage(),
        last_ending: use_visit_state(),
        opening: StoredValue::new(opening),
        progress: Callback::new(move |()| game.session.with(progress)),
        tape: Callback::new(move |()| Tape::of(&game.session.read_untracked())),
    };
    saver.start(Callback::new(finished));
}

fn progress<G: Game>(session: &Session<G>) -> Progress {
    (session.record().moves.len(), session.record().elapsed)
}

/// The part that is the same for every game.
#[derive(Clone, Copy)]
struct Saver {
    play: Play,
    storage: Storage,
    last_ending: StoredValue<LastEnding>,
    opening: StoredValue<Opening>,
    progress: Callback<(), Progress>,
    tape: Callback<(), Tape>,
}

impl Saver {
    fn start(self, finished: Callback<Moment, FinishedGame>) {
        let milestone = Memo::new(move |_| {
            let (moves, elapsed) = self.progress.run(());
            (moves, elapsed / 1_000, self.play.status.get().phase)
        });
        Effect::new(move || match milestone.get() {
            (.., Phase::Ready) => {}
            _ if self.play.is_watched.get() => {}
            (.., Phase::Over) => {
                let began = self.opening.read_value().began;
                untrack(|| self.finish(finished.run(began)));
            }
            (.., Phase::Playing | Phase::Paused) => self.save(),
        });

        let has_moved = Memo::new(move |_| milestone.get().0 > 0);
        let result_actions = use_extras().result_actions;
        Effect::new(move || {
            if has_moved.get() {
                result_actions.prefetch();
            }
        });

        // A game that was given up, or finished in another tab, must not come back on the way out.
        let leave = move || {
            if SavedGame::load(self.storage.store(), &self.play.launch()).is_some() {
                self.save();
            }
        };
        StoredValue::new_local(watch::on_leave(leave));
        on_cleanup(leave);
    }

    fn save(self) {
        let (launch, now) = (self.play.launch(), untrack(|| self.progress.run(())));
        let is_under_way = matches!(self.play.phase(), Phase::Playing | Phase::Paused);
        let mut opening = self.opening.write_value();
        if is_under_way && launch.is_resumable() && opening.saved.replace(now) != Some(now) {
            let (began, result) = (opening.began, opening.result.clone());
            // A full store says so itself.
            let _ = SavedGame { began, result, tape: self.tape.run(()) }
                .save(self.storage.store(), &launch);
        }
    }

    fn finish(self, mut game: FinishedGame) {
        let (launch, store) = (self.play.launch(), self.storage.store());
        let mut opening = self.opening.write_value();
        match opening.result.take() {
            Some(id) => game.result = Finished::load(store, &id).unwrap_or(game.result),
            None => game.result.record(store, &launch, &game.tape, calendar::now(), fresh_seed()),
        }
        opening.saved = None;
        // Back cannot return to a duel, whose tally is gone by then.
        if launch.is_resumable() {
            location::leave_note(&game.result.id);
            self.last_ending.set_value(LastEnding(Some(game.result.id.clone())));
        }
        self.play.finished.set(Some(game));
    }
}
