//! Opens a game where it was left, saves it as it goes, and keeps its result.

use leptos::prelude::*;
use recess::games::{Game, Millis, Phase, Session};
use recess::records::{Finished, Occasion, Saved, Setup, Source, Summary, Tape};

use super::controls::Kept;
use super::ending::closing_part;
use super::live::wind_up;
use super::{Live, Play};
use crate::browser::storage::store;
use crate::browser::{calendar, fresh_seed, location, watch};
use crate::ui::app::app;
use crate::ui::parts::{bad_address, bad_link};
use crate::ui::reactive::{derived, effect, keep};

/// How many moves have been made, and how much time has passed.
type Progress = (usize, Millis);

/// A game's screen. It shows the saved game if there is one, and otherwise a challenge's deal or
/// else a new one. `table` is also given the game of the challenge's sender.
pub fn open<G: Summary + 'static>(
    occasion: &Occasion,
    deal: impl FnOnce() -> Option<G::Deal>,
    table: impl FnOnce(Live<G>, Option<Session<G>>) -> AnyView,
) -> AnyView {
    let (theirs, target) = match &occasion.source {
        Source::Challenge(challenge) => match challenge.play::<G>() {
            Ok((theirs, target)) => (Some(theirs), target),
            Err(error) => return bad_link(error),
        },
        Source::Dealer | Source::Lesson(_) => (None, None),
    };
    let resumed = Saved::resume(store(), occasion).or_else(|| revisited(occasion));
    let last_saved = resumed.as_ref().map(|(_, session)| progress(session));
    let opening = resumed.or_else(|| {
        let deal = theirs.as_ref().map(|theirs| theirs.record().deal.clone()).or_else(deal)?;
        let ease = app().settings.get_untracked().ease(&occasion.setup);
        Some((Saved { began: calendar::now(), result: None }, Session::eased(deal, ease)))
    });
    let Some((saved, session)): Option<(Saved, _)> = opening else {
        return bad_address(&"There are no such words.");
    };

    let live = Live::<G>::new(occasion, session);
    live.play.target.set_value(target);
    wind_up(live.play);
    let saved = StoredValue::new(saved);
    let keeper = Keeper {
        play: live.play,
        saved,
        last_saved: StoredValue::new(last_saved),
        progress: Callback::new(move |()| live.session.with(progress)),
        tape: Callback::new(move |()| Tape::of(&live.session.read_untracked())),
    };
    keeper.start(Box::new(move || {
        let session = live.session.read_untracked();
        let began = saved.read_value().began.day;
        Kept {
            result: Finished::of(&session, &live.play.occasion.read_value(), began),
            tape: Tape::of(&session),
            deal: Tape::of(&Session::<G>::eased(
                session.record().deal.clone(),
                session.record().ease,
            )),
        }
    }));
    table(live, theirs)
}

/// The game that had just ended here, if Back has led to it from its replay or from Stats.
fn revisited<G: Summary>(occasion: &Occasion) -> Option<(Saved, Session<G>)> {
    let id = app().last_result.get_value().filter(|id| location::note().as_ref() == Some(id))?;
    // An address without a level moves on to the next once one is cleared.
    let result =
        Finished::load(store(), &id).filter(|it| it.board == occasion.setup.board().path())?;
    let session = result.tape(store())?.play().ok()?;
    Some((Saved { began: calendar::now(), result: Some(id) }, session))
}

/// The seed that a setup asks for, or else a fresh one.
pub fn seed(setup: &Setup) -> u32 {
    setup.seed.unwrap_or_else(fresh_seed)
}

fn progress<G: Game>(session: &Session<G>) -> Progress {
    (session.record().moves.len(), session.record().elapsed)
}

/// The part that is the same for every game, and so is compiled once.
#[derive(Clone, Copy)]
struct Keeper {
    play: Play,
    saved: StoredValue<Saved>,
    last_saved: StoredValue<Option<Progress>>,
    progress: Callback<(), Progress>,
    tape: Callback<(), Tape>,
}

impl Keeper {
    fn start(self, kept: Box<dyn Fn() -> Kept>) {
        let milestone = derived(move || {
            let (moves, elapsed) = self.progress.run(());
            (moves, elapsed / 1_000, self.play.status.get().phase)
        });
        effect(move || match milestone.get() {
            (.., Phase::Ready) => {}
            _ if !self.play.is_own.get() => {}
            (.., Phase::Over) => untrack(|| self.finish(kept())),
            (.., Phase::Playing | Phase::Paused) => self.save(),
        });

        let has_moved = derived(move || milestone.get().0 > 0);
        let aftermath = closing_part(self.play);
        effect(move || {
            if has_moved.get() {
                aftermath.prefetch();
            }
        });

        // A game that was given up, or finished in another tab, must not come back on the way out.
        let leave = move || {
            if Saved::load(store(), &self.play.occasion.read_value()).is_some() {
                self.save();
            }
        };
        keep(watch::on_leave(leave));
        on_cleanup(leave);
    }

    fn save(self) {
        let (occasion, now) = (self.play.occasion.read_value(), untrack(|| self.progress.run(())));
        let is_under_way = matches!(self.play.phase(), Phase::Playing | Phase::Paused);
        if is_under_way
            && occasion.is_resumable()
            && self.last_saved.write_value().replace(now) != Some(now)
        {
            // A full store says so itself.
            let _ = self.saved.read_value().save(store(), &occasion, &self.tape.run(()));
        }
    }

    fn finish(self, mut kept: Kept) {
        let earlier = self.saved.write_value().result.take();
        if let Some(id) = earlier {
            kept.result = Finished::load(store(), &id).unwrap_or(kept.result);
        } else {
            let occasion = self.play.occasion.read_value();
            kept.result.keep(store(), &occasion, &kept.tape, calendar::now(), fresh_seed());
        }
        // Back cannot return to a duel, whose tally is gone by then.
        if self.play.occasion.read_value().is_resumable() {
            location::leave_note(&kept.result.id);
            app().last_result.set_value(Some(kept.result.id.clone()));
        }
        self.last_saved.set_value(None);
        self.play.kept.set(Some(kept));
    }
}
