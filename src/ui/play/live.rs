//! A [`Session`] in a signal, wired to the clock.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use recess::games::{Game, Millis, Outcome, Phase, Session};
use recess::records::{Address, Setup};

use super::feedback::Feedback;
use crate::browser::{clock, page};
use crate::ui::app::{App, app};
use crate::ui::reactive::{Flag, Text, derived, effect, keep};

/// What can be asked of any game.
#[derive(Clone, Copy)]
pub enum Command {
    Start,
    CountIn,
    Pause,
    Interrupt,
    Resume,
    Tick(Millis),
}

/// What can be said of any game.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub phase: Phase,
    pub outcome: Option<Outcome>,
    /// How often the clock must tick, if it must run at all.
    tick: Option<Millis>,
}

impl Status {
    fn of<G: Game>(session: &Session<G>) -> Self {
        Self {
            phase: session.phase(),
            outcome: session.game().outcome(),
            tick: session.running_pace().map(|pace| pace.tick),
        }
    }
}

/// A running game, whichever it is.
#[derive(Clone, Copy)]
pub struct Play {
    pub app: App,
    pub setup: StoredValue<Setup>,
    pub status: RwSignal<Status>,
    pub score: Text,
    pub feedback: Feedback,
    /// The steady clock's reading at the last tick.
    pub ticked_at: StoredValue<f64>,
    commands: Callback<Command>,
}

impl Play {
    fn new(
        setup: &Setup,
        status: RwSignal<Status>,
        score: Text,
        commands: Callback<Command>,
    ) -> Self {
        let app = app();
        let play = Self {
            app,
            setup: StoredValue::new(setup.clone()),
            status,
            score,
            feedback: Feedback::new(app),
            ticked_at: StoredValue::new(0.0),
            commands,
        };
        let ticker = StoredValue::new_local(None::<Interval>);
        effect(move || {
            let tick = move |passed| play.run(Command::Tick(passed));
            ticker.set_value(status.get().tick.map(|period| clock::ticker(period, tick)));
        });
        keep(page::on_look_away(move || play.run(Command::Interrupt)));
        play
    }

    pub fn run(self, command: Command) {
        self.ticked_at.set_value(clock::precise_now());
        self.commands.run(command);
    }

    /// The phase, without following it.
    pub fn phase(self) -> Phase {
        self.status.get_untracked().phase
    }

    pub fn is(self, phase: Phase) -> Flag {
        derived(move || self.status.get().phase == phase)
    }

    /// Starts a new game of the same kind.
    pub fn again(self) {
        self.app.go(Address::Game(self.setup.read_value().afresh()));
    }
}

/// A running game of known rules.
pub struct Live<G: Game + 'static> {
    pub session: RwSignal<Session<G>, LocalStorage>,
    pub play: Play,
}

impl<G: Game> Clone for Live<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Live<G> {}

impl<G: Game> Live<G> {
    pub fn new(setup: &Setup, deal: G::Deal) -> Self {
        let opening = Session::<G>::new(deal);
        let status = RwSignal::new(Status::of(&opening));
        let session = RwSignal::new_local(opening);
        let score = derived(move || session.read().game().score().to_string());
        let commands = Callback::new(move |command| {
            Self::change(session, status, &mut |session| {
                match command {
                    Command::Start => session.start(),
                    Command::CountIn => session.start_with_count_in(),
                    Command::Pause => session.pause(),
                    Command::Interrupt => session.interrupt(),
                    Command::Resume => session.resume(),
                    Command::Tick(passed) => return session.tick(passed),
                }
                true
            });
        });
        Self { session, play: Play::new(setup, status, score, commands) }
    }

    /// Makes a move, if the game is under way.
    pub fn make(self, played: G::Move) -> Option<Result<G::Event, G::Refusal>> {
        let (mut played, mut result) = (Some(played), None);
        Self::change(self.session, self.play.status, &mut |session| {
            result = played.take().and_then(|played| session.play(played));
            matches!(result, Some(Ok(_)))
        });
        result
    }

    /// Wakes the game's views only if `act` says that it changed something, and the frame's only if
    /// the status changed too. Most ticks wake nothing, and most steps not the frame.
    fn change(
        session: RwSignal<Session<G>, LocalStorage>,
        status: RwSignal<Status>,
        act: &mut dyn FnMut(&mut Session<G>) -> bool,
    ) {
        session.maybe_update(act);
        let now = Status::of(&session.read_untracked());
        status.maybe_update(|status| std::mem::replace(status, now) != now);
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
