use super::{Ease, Game, Millis, Pace};

/// A gap between ticks this long means that the device slept, not that the page was slow.
const SLEEP: Millis = 2_000;

/// Without a clock, a longer think than this is taken for a break.
const LONGEST_THINK: Millis = 180_000;

/// Where a session stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Dealt, and waiting for the player to start.
    Ready,
    /// Under way.
    Playing,
    /// Stopped, and accepting no moves.
    Paused,
    /// Finished.
    Over,
}

/// All there is to know about a game: playing it again gives the same state.
pub struct Record<G: Game> {
    /// What was fixed before play.
    pub deal: G::Deal,
    /// The change of pace that it was played with, if any.
    pub ease: Option<Ease>,
    /// Each move that changed something, with its play time.
    pub moves: Vec<(Millis, G::Move)>,
    /// The play time reached.
    pub elapsed: Millis,
}

/// A game being played: its rules, together with the clock, the pause and the moves so far.
///
/// ```
/// use recess::games::snake::{self, Cell, Direction, Size, Snake, Speed, Turn};
/// use recess::games::{Phase, Session};
///
/// let mut session = Session::<Snake>::new(snake::arcade(Size::Small, Speed::Medium, 1));
/// session.start();
/// session.play(Turn { player: 0, direction: Direction::Up });
/// session.tick(session.game().deal().step);
/// assert_eq!(session.game().field().bodies()[0].head().cell, Cell::new(4, 4));
///
/// // So long a gap means that the device slept.
/// session.tick(60_000);
/// assert_eq!(session.phase(), Phase::Paused);
/// ```
pub struct Session<G: Game> {
    game: G,
    record: Record<G>,
    /// Never [`Phase::Over`], which is the game's to say.
    phase: Phase,
    count_in: Millis,
}

impl<G: Game> Session<G> {
    /// Opens a game.
    pub fn new(deal: G::Deal) -> Self {
        Self::eased(deal, None)
    }

    /// Opens a game at another pace. One that the game has no use for is left out of the record.
    pub fn eased(deal: G::Deal, ease: Option<Ease>) -> Self {
        let mut game = G::new(deal.clone());
        let ease = ease.filter(|&ease| game.ease(ease));
        let waits = G::WAITS_FOR_START || game.pace().is_some();
        Self {
            game,
            record: Record { deal, ease, moves: Vec::new(), elapsed: 0 },
            phase: if waits { Phase::Ready } else { Phase::Playing },
            count_in: 0,
        }
    }

    /// Plays a record again. A timed game that had not ended is left paused.
    pub fn replay(record: &Record<G>) -> Self {
        let mut session = Self::eased(record.deal.clone(), record.ease);
        session.start();
        for (time, played) in &record.moves {
            session.advance_to(*time);
            session.play(played.clone());
        }
        session.advance_to(record.elapsed);
        session.interrupt();
        session
    }

    /// The state of the rules.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game so far.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Where the session stands.
    pub fn phase(&self) -> Phase {
        if self.game.outcome().is_some() { Phase::Over } else { self.phase }
    }

    /// What is left of the count-in that follows a pause.
    pub fn count_in(&self) -> Millis {
        self.count_in
    }

    /// The game's pace, while it needs the clock to run.
    pub fn running_pace(&self) -> Option<Pace> {
        self.game.pace().filter(|_| self.phase() == Phase::Playing && !self.is_by_move())
    }

    /// Whether time waits for the player's moves.
    pub fn is_by_move(&self) -> bool {
        self.record.ease == Some(Ease::ByMove)
    }

    /// Starts a game that is ready.
    pub fn start(&mut self) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Playing;
        }
    }

    /// Starts a game that is ready as if after a pause, for a player who has not yet seen it.
    pub fn start_with_count_in(&mut self) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Paused;
            self.resume();
        }
    }

    /// Pauses a game that is under way.
    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Paused;
        }
    }

    /// The player has looked away: pauses the game if it is timed.
    pub fn interrupt(&mut self) {
        if self.running_pace().is_some() {
            self.pause();
        }
    }

    /// Ends a pause.
    pub fn resume(&mut self) {
        if self.phase == Phase::Paused {
            self.phase = Phase::Playing;
            self.count_in = self.running_pace().map_or(0, |pace| pace.count_in);
        }
    }

    /// Strikes the last moves from the record. `undo` undoes them in the game, and counts them.
    pub(super) fn withdraw(&mut self, undo: fn(&mut G) -> usize) {
        let kept = self.record.moves.len().saturating_sub(undo(&mut self.game));
        self.record.moves.truncate(kept);
    }

    pub(super) fn resume_at_once(&mut self) {
        self.phase = Phase::Playing;
    }

    /// Tells the session that this much real time has passed since the last tick, and says
    /// whether that changed anything to be shown. Most ticks do not.
    pub fn tick(&mut self, passed: Millis) -> bool {
        let Some(pace) = self.running_pace() else { return false };
        if passed >= SLEEP {
            self.pause();
            return true;
        }
        let counted_in = passed.min(self.count_in);
        self.count_in -= counted_in;
        let played = (passed - counted_in).min(pace.longest_tick);
        self.advance_to(self.record.elapsed.saturating_add(played)) || counted_in > 0
    }

    /// Tells a game without a clock how long the player has thought, for its replay and review.
    pub fn think(&mut self, passed: Millis) {
        if self.phase == Phase::Playing && self.game.pace().is_none() {
            self.advance_to(self.record.elapsed.saturating_add(passed.min(LONGEST_THINK)));
        }
    }

    /// Makes a move and records it unless it is refused. Gives nothing unless the game is under way.
    pub fn play(&mut self, played: G::Move) -> Option<Result<G::Event, G::Refusal>> {
        if self.phase() != Phase::Playing {
            return None;
        }
        let result = self.game.play(&played);
        if result.is_ok() {
            self.record.moves.push((self.record.elapsed, played));
        }
        Some(result)
    }

    pub(crate) fn advance_to(&mut self, time: Millis) -> bool {
        if time <= self.record.elapsed || self.phase() == Phase::Over {
            return false;
        }
        self.game.advance(time - std::mem::replace(&mut self.record.elapsed, time))
    }
}
