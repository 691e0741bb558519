use super::{Game, Millis, Record, Session};

/// How long a replay waits before a move that was made without a clock.
const SHORTEST_WAIT: Millis = 500;
const LONGEST_WAIT: Millis = 1_500;

/// A record to be watched: it can show the game as it stood at any moment.
pub struct Playback<G: Game>(Record<G>);

impl<G: Game> Playback<G> {
    /// Time against a clock is kept as it was. Other waits are evened out, which changes no rule.
    pub fn new(record: &Record<G>) -> Self {
        let mut session = Session::<G>::eased(record.deal.clone(), record.ease);
        session.start();
        let mut moves = Vec::new();
        let mut before = 0;
        for (time, played) in &record.moves {
            let mut wait = time.saturating_sub(std::mem::replace(&mut before, *time));
            if session.game().pace().is_none() {
                wait = wait.clamp(SHORTEST_WAIT, LONGEST_WAIT);
            }
            session.advance_to(session.record().elapsed.saturating_add(wait));
            session.play(played.clone());
            moves.push((session.record().elapsed, played.clone()));
        }
        let elapsed =
            session.record().elapsed.saturating_add(record.elapsed.saturating_sub(before));
        Self(Record { deal: record.deal.clone(), ease: record.ease, moves, elapsed })
    }

    /// How long it lasts.
    pub fn length(&self) -> Millis {
        self.0.elapsed
    }

    /// The game before its first move.
    pub fn opening(&self) -> Session<G> {
        let mut session = Session::eased(self.0.deal.clone(), self.0.ease);
        session.start();
        session
    }

    /// Brings a session that began as [`Self::opening`] to a moment, and gives what the last move
    /// on the way did. Going forward costs only the time gone by.
    pub fn seek(&self, session: &mut Session<G>, moment: Millis) -> Option<G::Event> {
        if moment < session.record().elapsed {
            *session = self.opening();
        }
        session.resume_at_once();
        let mut last = None;
        let to_come = self.0.moves.iter().skip(session.record().moves.len());
        for (time, played) in to_come.take_while(|(time, _)| *time <= moment) {
            session.advance_to(*time);
            last = session.play(played.clone()).and_then(Result::ok);
        }
        session.advance_to(moment.min(self.length()));
        last
    }
}
