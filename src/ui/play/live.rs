//! A [`Session`] in a signal, wired to the clock.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use recess::games::{Game, Millis, Session};
use recess::records::Occasion;

use super::controls::Status;
use super::{Command, Play};
use crate::browser::{clock, watch};
use crate::ui::reactive::{derived, effect, keep};

/// A running game of known rules.
pub struct Live<G: Game + 'static> {
    pub session: RwSignal<Session<G>, LocalStorage>,
    pub play: Play,
    /// Passes time to the session. A computer player takes this over, to steer between steps.
    pub tick: StoredValue<Tick<G>, LocalStorage>,
}

type Tick<G> = Box<dyn FnMut(&mut Session<G>, Millis) -> bool>;

impl<G: Game> Clone for Live<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Live<G> {}

impl<G: Game> Live<G> {
    /// A game that stands still until it is [changed](Self::change) or given [the clock](wind_up).
    pub fn new(occasion: &Occasion, opening: Session<G>) -> Self {
        let (status, ease) = (RwSignal::new(Status::of(&opening)), opening.record().ease);
        let session = RwSignal::new_local(opening);
        let score = derived(move || session.read().game().score().to_string());
        let tick = StoredValue::new_local(Box::new(Session::tick) as Tick<G>);
        let commands = Callback::new(move |command| {
            change(session, status, &mut |session| {
                match command {
                    Command::Start => session.start(),
                    Command::CountIn => session.start_with_count_in(),
                    Command::Pause => session.pause(),
                    Command::Interrupt => session.interrupt(),
                    Command::Resume => session.resume(),
                    Command::Tick(passed) => return tick.write_value()(session, passed),
                }
                true
            });
        });
        Self { session, tick, play: Play::new(occasion, status, score, ease, commands) }
    }

    /// Makes a move, if the game is under way.
    pub fn make(self, played: G::Move) -> Option<Result<G::Event, G::Refusal>> {
        let has_clock = self.peek(|game| game.pace().is_some());
        let thought = if has_clock { 0 } else { self.play.lap() };
        let (mut played, mut result) = (Some(played), None);
        self.change(&mut |session| {
            session.think(thought);
            result = played.take().and_then(|played| session.play(played));
            matches!(result, Some(Ok(_)))
        });
        result
    }

    /// Acts on the session. `act` says whether it changed anything to be shown.
    pub fn change(self, act: &mut dyn FnMut(&mut Session<G>) -> bool) {
        change(self.session, self.play.status, act);
    }

    /// Looks at the game once.
    pub fn peek<T>(self, look: impl FnOnce(&G) -> T) -> T {
        look(self.session.read_untracked().game())
    }

    /// Follows something about the game.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&G) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        derived(move || look(self.session.read().game()))
    }
}

/// Wakes the game's views only if `act` says that it changed something, and the frame's only if
/// the status changed too. Most ticks wake nothing, and most steps not the frame.
fn change<G: Game + 'static>(
    session: RwSignal<Session<G>, LocalStorage>,
    status: RwSignal<Status>,
    act: &mut dyn FnMut(&mut Session<G>) -> bool,
) {
    session.maybe_update(act);
    let now = Status::of(&session.read_untracked());
    status.maybe_update(|status| std::mem::replace(status, now) != now);
}

/// Runs the clock whenever the game needs it, and stops it when the player looks away.
pub(super) fn wind_up(play: Play) {
    let ticker = StoredValue::new_local(None::<Interval>);
    effect(move || {
        let tick = move |passed| play.run(Command::Tick(passed));
        ticker.set_value(play.status.get().tick.map(|period| clock::ticker(period, tick)));
    });
    keep(watch::on_look_away(move || play.run(Command::Interrupt)));
}
