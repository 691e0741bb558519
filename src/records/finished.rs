//! The result of one game, as the history keeps it.

use std::fmt;

use super::store::REPLAYS;
use super::{Day, Mark, Moment, Occasion, Player, Saved, Store, StoreError, Summary, Tape};
use crate::choice::Choice;
use crate::games::{Millis, Outcome, Session};

pub(super) const RESULTS: &str = "result:";

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// When it ended and a random number, so ids sort by age and two tabs never share one.
    pub id: String,
    /// The day on which it began.
    pub day: Day,
    /// The [path](super::Setup::path) of its [board](super::Setup::board).
    pub board: String,
    /// Who played.
    pub player: Player,
    /// The final score.
    pub score: u32,
    /// The play time.
    pub time: Millis,
    /// Empty for an ordinary game.
    pub marks: Vec<Mark>,
    /// How it went: in words or, for a daily, in squares.
    pub detail: String,
    /// Whether it was won.
    pub outcome: Outcome,
}

impl Finished {
    /// The result of a game as it stands, to be [kept](Self::keep) once it is over.
    pub fn of<G: Summary>(session: &Session<G>, occasion: &Occasion, began: Day) -> Self {
        let game = session.game();
        let mut marks = occasion.marks(began);
        let is_assisted = game.is_assisted() || session.record().ease.is_some();
        marks.extend((is_assisted && !marks.contains(&Mark::Assisted)).then_some(Mark::Assisted));
        let is_daily = occasion.puzzle_day().is_some();
        Self {
            id: String::new(),
            day: began,
            board: occasion.setup.board().path(),
            player: Player::default(),
            score: game.score(),
            time: session.record().elapsed,
            marks,
            detail: if is_daily { G::squares(session) } else { game.detail() },
            outcome: game.outcome().unwrap_or(Outcome::Lost),
        }
    }

    /// Gives it an id and a player, and stores it with its replay in place of the saved game.
    /// Whatever finds no room is held for this visit, and the backend has said so.
    pub fn keep(&mut self, store: Store, occasion: &Occasion, tape: &Tape, now: Moment, luck: u32) {
        let id = |attempt: u32| now.id(luck.wrapping_add(attempt));
        let is_free = |id: &String| store.raw(&format!("{RESULTS}{id}")).is_none();
        self.id = (0..1_000).map(id).find(is_free).unwrap_or_default();
        self.player = Player::current(store);
        // Another tab got there first, so this was not a first sight of the puzzle.
        self.marks.extend(Saved::is_finished(store, occasion).then_some(Mark::Challenge));

        if occasion.keeps_its_ending() {
            let began = Moment { day: self.day, ..now };
            let _ = Saved { began, result: Some(self.id.clone()) }.save(store, occasion, tape);
        } else {
            Saved::discard(store, occasion);
        }
        let _ = self.save(store);
        let _ = store.write(&format!("{REPLAYS}{}", self.id), &tape.to_token());
    }

    /// Takes it out of the history again, when the move that ended it is undone.
    pub fn forget(&self, store: Store) {
        store.remove(&format!("{RESULTS}{}", self.id));
        store.remove(&format!("{REPLAYS}{}", self.id));
    }

    /// The stored result with this id.
    pub fn load(store: Store, id: &str) -> Option<Self> {
        store.read(&[RESULTS, id].concat(), |text| Self::parse(id, text))
    }

    /// Stores it again after a change.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store) -> Result<(), StoreError> {
        store.write(&format!("{RESULTS}{}", self.id), &self.to_string())
    }

    /// Its replay, unless that was dropped to make room.
    pub fn tape(&self, store: Store) -> Option<Tape> {
        store.read(&format!("{REPLAYS}{}", self.id), Tape::from_token)
    }

    /// When it ended, in milliseconds since 1970.
    pub(super) fn ended(&self) -> u64 {
        self.id.split('-').next().and_then(|millis| millis.parse().ok()).unwrap_or(0)
    }

    /// Whether it counts on the leaderboards.
    pub fn is_ordinary(&self) -> bool {
        self.marks.is_empty()
    }

    /// Whether it is ordinary but for an easier pace or terms, which need not cost a daily streak.
    pub fn is_fair(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Assisted)
    }

    pub(super) fn parse(id: &str, text: &str) -> Option<Self> {
        let mut fields = text.split('\t');
        let mut field = || fields.next();
        Some(Self {
            id: id.into(),
            day: Day::parse(field()?)?,
            board: field()?.into(),
            player: Player(field()?.into()),
            score: field()?.parse().ok()?,
            time: field()?.parse().ok()?,
            marks: field()?.split_terminator(',').map(Mark::from_id).collect::<Option<_>>()?,
            detail: field()?.into(),
            outcome: match field()? {
                "won" => Outcome::Won,
                "lost" => Outcome::Lost,
                _ => return None,
            },
        })
    }
}

/// The stored form. The outcome comes last, so that a value cut short is noticed.
impl fmt::Display for Finished {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { day, board, player, score, time, detail, .. } = self;
        let marks: Vec<&str> = self.marks.iter().map(|mark| mark.id()).collect();
        let (player, marks, outcome) = (&player.0, marks.join(","), self.outcome.id());
        write!(formatter, "{day}\t{board}\t{player}\t{score}\t{time}\t{marks}\t{detail}\t{outcome}")
    }
}
