//! The running game, for those who know its rules: a [`Session`] in a signal.

use leptos::prelude::*;

use super::launch::use_launch;
use super::state::{Command, Play, Status};
use crate::games::{Game, Millis, Phase, Session};
use crate::ui::components::Feedback;

pub struct LiveGame<G: Game + 'static> {
    pub session: RwSignal<Session<G>, LocalStorage>,
    pub play: Play,
    tick: StoredValue<Tick<G>, LocalStorage>,
}

type Tick<G> = Box<dyn FnMut(&mut Session<G>, Millis) -> bool>;

pub fn use_game<G: Game>() -> LiveGame<G> {
    expect_context()
}

impl<G: Game> Clone for LiveGame<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for LiveGame<G> {}

impl<G: Game> LiveGame<G> {
    /// Makes a game, with its [`Play`] and its [`Feedback`], for the calling component and all
    /// within it. It stands still until it is updated or ticked.
    pub(super) fn provide(opening: Session<G>) -> Self {
        let (status, ease) = (RwSignal::new(Status::of(&opening)), opening.record().ease);
        let session = RwSignal::new_local(opening);
        let score = Memo::new(move |_| session.read().game().score().to_string());
        let tick = StoredValue::new_local(Box::new(Session::tick) as Tick<G>);
        let commands = Callback::new(move |command| {
            update(session, status, &mut |session| {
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
        let game =
            Self { session, tick, play: Play::new(use_launch(), status, score, ease, commands) };
        provide_context(game);
        provide_context(game.play);
        Feedback::provide();
        game
    }

    /// Makes a move, if the game is under way.
    pub fn make(self, played: G::Move) -> Option<Result<G::Event, G::Refusal>> {
        let has_clock = self.peek(|game| game.pace().is_some());
        let thought = if has_clock { 0 } else { self.play.lap() };
        let (mut played, mut result) = (Some(played), None);
        self.update(|session| {
            session.think(thought);
            result = played.take().and_then(|played| session.play(played));
            matches!(result, Some(Ok(_)))
        });
        result
    }

    /// Acts on the session. `act` says whether it changed anything to be shown.
    pub fn update(self, mut act: impl FnMut(&mut Session<G>) -> bool) {
        update(self.session, self.play.status, &mut act);
    }

    /// Replaces the way that time is passed to the session, so that a computer player can steer
    /// between steps.
    pub fn set_tick(self, tick: impl FnMut(&mut Session<G>, Millis) -> bool + 'static) {
        self.tick.set_value(Box::new(tick));
    }

    /// Looks at the game once.
    pub fn peek<T>(self, look: impl FnOnce(&G) -> T) -> T {
        look(self.session.read_untracked().game())
    }

    /// Follows whether the game is in a phase, with no move made yet.
    pub fn is_untouched(self, phase: Phase) -> Memo<bool> {
        Memo::new(move |_| {
            self.session.read().record().moves.is_empty() && self.play.status.get().phase == phase
        })
    }

    /// Follows something about the game, and tells others only when that changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&G) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| look(self.session.read().game()))
    }
}

/// Wakes the game's views only if `act` says that it changed something, and the frame's only if
/// the status changed too. Most ticks wake nothing, and most steps not the frame.
fn update<G: Game + 'static>(
    session: RwSignal<Session<G>, LocalStorage>,
    status: RwSignal<Status>,
    act: &mut dyn FnMut(&mut Session<G>) -> bool,
) {
    session.maybe_update(act);
    let now = Status::of(&session.read_untracked());
    status.maybe_update(|status| std::mem::replace(status, now) != now);
}
