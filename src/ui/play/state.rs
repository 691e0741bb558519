//! The running game, as seen by whatever does not know its rules.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::clock;
use crate::games::{Ease, Game, Millis, Outcome, Phase, Session};
use crate::records::{Finished, Launch, Tape, Taped};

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
    pub tick: Option<Millis>,
}

impl Status {
    pub fn of<G: Game>(session: &Session<G>) -> Self {
        Self {
            phase: session.phase(),
            outcome: session.game().outcome(),
            tick: session.running_pace().map(|pace| pace.tick),
        }
    }
}

/// A game that is over and in the history.
#[derive(Clone)]
pub struct FinishedGame {
    pub result: Finished,
    pub tape: Tape,
    /// The tape of the game before its first move.
    pub deal: Tape,
}

impl FinishedGame {
    pub fn new<G: Taped>(result: Finished, session: &Session<G>) -> Self {
        let (deal, ease) = (session.record().deal.clone(), session.record().ease);
        Self { result, tape: Tape::of(session), deal: Tape::of(&Session::<G>::eased(deal, ease)) }
    }
}

#[derive(Clone, Copy)]
pub struct Play {
    pub status: RwSignal<Status>,
    /// In bare digits, for its page hook.
    pub score: Memo<String>,
    /// The change of pace that it is played with.
    pub ease: Option<Ease>,
    pub finished: RwSignal<Option<FinishedGame>>,
    /// Takes the place of a card's title, where teams play or a challenge is decided.
    pub headline: RwSignal<Option<String>>,
    /// A game that is only watched is neither saved nor kept.
    pub is_watched: RwSignal<bool>,
    /// A game that is only being tried out leaves no result.
    pub is_trial: RwSignal<bool>,
    /// What Enter does. It lapses with the button that set it.
    pub main_action: StoredValue<Option<Callback<()>>>,
    launch: StoredValue<Arc<Launch>>,
    /// The steady clock's reading at the last tick or move.
    ticked_at: StoredValue<f64>,
    commands: Callback<Command>,
}

pub fn use_play() -> Play {
    expect_context()
}

impl Play {
    pub(super) fn new(
        launch: Arc<Launch>,
        status: RwSignal<Status>,
        score: Memo<String>,
        ease: Option<Ease>,
        commands: Callback<Command>,
    ) -> Self {
        Self {
            status,
            score,
            ease,
            finished: RwSignal::new(None),
            headline: RwSignal::new(None),
            is_watched: RwSignal::new(false),
            is_trial: RwSignal::new(false),
            main_action: StoredValue::new(None),
            launch: StoredValue::new(launch),
            ticked_at: StoredValue::new(clock::precise_now()),
            commands,
        }
    }

    pub fn launch(self) -> Arc<Launch> {
        self.launch.get_value()
    }

    pub fn run(self, command: Command) {
        self.lap();
        self.commands.run(command);
    }

    pub fn toggle_pause(self) {
        self.run(if self.phase() == Phase::Paused { Command::Resume } else { Command::Pause });
    }

    /// The phase, without following it.
    pub fn phase(self) -> Phase {
        self.status.get_untracked().phase
    }

    /// Follows whether the game is in a phase.
    pub fn is(self, phase: Phase) -> Memo<bool> {
        Memo::new(move |_| self.status.get().phase == phase)
    }

    pub fn is_by_move(self) -> bool {
        self.ease == Some(Ease::ByMove)
    }

    /// The real time since the last tick or move, in milliseconds.
    pub fn since_tick(self) -> f64 {
        clock::precise_now() - self.ticked_at.get_value()
    }

    /// Gives that time, and starts it again.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "meant to saturate"
    )]
    pub(super) fn lap(self) -> Millis {
        let now = clock::precise_now();
        (now - std::mem::replace(&mut *self.ticked_at.write_value(), now)) as Millis
    }
}
