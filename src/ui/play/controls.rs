//! A running game as seen by whatever does not know its rules.

use std::sync::Arc;

use leptos::prelude::*;
use recess::games::{Ease, Game, Millis, Outcome, Phase, Session};
use recess::records::lists::Lesson;
use recess::records::{Finished, Occasion, Setup, Source, Tape, Target};

use super::feedback::Feedback;
use crate::browser::clock;
use crate::ui::app::{App, app};
use crate::ui::reactive::{Flag, Text, derived};
use crate::ui::usual::usual_setup;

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
    pub(super) tick: Option<Millis>,
}

impl Status {
    pub(super) fn of<G: Game>(session: &Session<G>) -> Self {
        Self {
            phase: session.phase(),
            outcome: session.game().outcome(),
            tick: session.running_pace().map(|pace| pace.tick),
        }
    }
}

/// A game that is over and kept.
#[derive(Clone)]
pub struct Kept {
    pub result: Finished,
    pub tape: Tape,
    /// The tape of the game before its first move.
    pub deal: Tape,
}

/// A running game, whichever it is.
#[derive(Clone, Copy)]
pub struct Play {
    pub app: App,
    pub occasion: StoredValue<Occasion>,
    pub status: RwSignal<Status>,
    pub score: Text,
    pub feedback: Feedback,
    /// The change of pace that it is played with.
    pub ease: Option<Ease>,
    /// The steady clock's reading at the last tick or move.
    pub ticked_at: StoredValue<f64>,
    /// The score to beat, in a challenge.
    pub target: StoredValue<Option<Target>>,
    pub kept: RwSignal<Option<Kept>>,
    /// Takes the place of the last card's title, where teams have played.
    pub headline: RwSignal<String>,
    /// Whether a person is playing. A game that is only watched is neither saved nor kept.
    pub is_own: RwSignal<bool>,
    commands: Callback<Command>,
}

impl Play {
    pub(super) fn new(
        occasion: &Occasion,
        status: RwSignal<Status>,
        score: Text,
        ease: Option<Ease>,
        commands: Callback<Command>,
    ) -> Self {
        Self {
            app: app(),
            occasion: StoredValue::new(occasion.clone()),
            status,
            score,
            feedback: Feedback::new(app()),
            ease,
            ticked_at: StoredValue::new(clock::precise_now()),
            target: StoredValue::new(None),
            kept: RwSignal::new(None),
            headline: RwSignal::default(),
            is_own: RwSignal::new(true),
            commands,
        }
    }

    pub fn setup(self) -> Setup {
        self.occasion.read_value().setup.clone()
    }

    pub fn lesson(self) -> Option<Arc<Lesson>> {
        match &self.occasion.read_value().source {
            Source::Lesson(lesson) => Some(Arc::clone(lesson)),
            _ => None,
        }
    }

    pub fn run(self, command: Command) {
        self.lap();
        self.commands.run(command);
    }

    /// The real time since the last tick or move.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "meant to saturate"
    )]
    pub fn lap(self) -> Millis {
        let now = clock::precise_now();
        (now - std::mem::replace(&mut *self.ticked_at.write_value(), now)) as Millis
    }

    /// The phase, without following it.
    pub fn phase(self) -> Phase {
        self.status.get_untracked().phase
    }

    pub fn is(self, phase: Phase) -> Flag {
        derived(move || self.status.get().phase == phase)
    }

    pub fn is_by_move(self) -> bool {
        self.ease == Some(Ease::ByMove)
    }

    /// Starts a new game of the same kind or, after a daily, of the usual kind.
    pub fn again(self) {
        let Setup { mode, .. } = self.setup();
        let next =
            if mode.is_daily() { usual_setup(mode.classic()) } else { self.setup().afresh() };
        self.app.start_over(&self.occasion.get_value(), next);
    }
}
