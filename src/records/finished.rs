//! The result of one game, as the history keeps it.

use std::fmt;

use super::lists::{Lesson, Purpose};
use super::{
    Day, Launch, Mark, Moment, Player, SavedGame, Series, Store, StoreError, Stored, Tape, day,
};
use crate::choice::Choice;
use crate::games::{Millis, Outcome, Session, Summary};

/// Ends the detail of a game that was not played to its end.
const GIVEN_UP: &str = " · given up";

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// When it ended and a random number, so ids sort by age and two tabs never share one.
    pub id: String,
    /// The day on which it began.
    pub day: Day,
    /// The path of its board, such as `snake?mode=wrap&size=medium&speed=fast`.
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
    /// The result of a game as it stands, to be [recorded](Self::record) once it is over.
    pub(crate) fn new<G: Summary>(session: &Session<G>, launch: &Launch, began: Day) -> Self {
        let game = session.game();
        let mut marks = launch.marks(began);
        let is_assisted = game.is_assisted() || session.record().ease.is_some();
        marks.extend((is_assisted && !marks.contains(&Mark::Assisted)).then_some(Mark::Assisted));
        let is_daily = launch.puzzle_day().is_some();
        Self {
            id: String::new(),
            day: began,
            board: launch.board_path(),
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
    pub(crate) fn record(
        &mut self,
        store: Store,
        launch: &Launch,
        tape: &Tape,
        now: Moment,
        luck: u32,
    ) {
        let id = |attempt: u32| now.id(luck.wrapping_add(attempt));
        self.id = (0..1_000).map(id).find(|id| !store.has::<Self>(id)).unwrap_or_default();
        // The next pupil on a shared tablet must not hand in under the last one's name.
        let is_set = |lesson: &Lesson| lesson.set.plan.purpose == Purpose::HandIn;
        self.player = if launch.lesson().is_some_and(is_set) {
            Player::default()
        } else {
            Player::current(store)
        };
        if let Some(saved) = SavedGame::load(store, launch).filter(|_| launch.keeps_its_ending()) {
            let is_late = launch.puzzle_day() == Some(self.day) && !saved.is_in_time(now);
            // Where there is a result already, this was not a first sight of the puzzle.
            let mark = saved.result.and(Some(Mark::Challenge)).or(is_late.then_some(Mark::Archive));
            self.marks.extend(mark);
        }

        // The result goes first, for another tab to find once it sees that the saved game has gone.
        let _ = self.save(store);
        let _ = store.put(&self.id, tape);
        if launch.is_a_series() {
            let _ = Series::add(store, launch, &self.id);
        }
        if launch.keeps_its_ending() && self.given_up().is_none() {
            let (began, result) = (Moment { day: self.day, ..now }, Some(self.id.clone()));
            let _ = SavedGame { began, result, tape: tape.clone() }.save(store, launch);
        } else {
            SavedGame::discard(store, launch);
        }
    }

    /// Notes that the player left the game unfinished.
    pub(crate) fn give_up(&mut self) {
        self.detail.push_str(GIVEN_UP);
    }

    /// Its detail without that note, if it has it.
    pub(crate) fn given_up(&self) -> Option<&str> {
        self.detail.strip_suffix(GIVEN_UP)
    }

    /// Takes it out of the history again, when the move that ended it is undone.
    pub fn forget(&self, store: Store) {
        store.delete::<Self>(&self.id);
        store.delete::<Tape>(&self.id);
    }

    /// The stored result with this id.
    pub fn load(store: Store, id: &str) -> Option<Self> {
        store.get(id)
    }

    /// Stores it again after a change.
    ///
    /// # Errors
    /// As [`Store::write`].
    pub fn save(&self, store: Store) -> Result<(), StoreError> {
        store.put(&self.id, self)
    }

    /// Its replay, unless that was dropped to make room.
    pub fn tape(&self, store: Store) -> Option<Tape> {
        store.get(&self.id)
    }

    /// The current player's best on this board. An assisted game is up against assisted ones too.
    pub(crate) fn score_to_beat(&self, store: Store) -> u32 {
        let (player, is_assisted) = (Player::current(store), self.marks.contains(&Mark::Assisted));
        let is_rival = |other: &Self| {
            (&other.board, &other.player) == (&self.board, &player)
                && (other.is_ordinary() || is_assisted && other.is_fair())
        };
        let results =
            store.ids_after(Self::KEY).into_iter().filter_map(|id| Self::load(store, &id));
        results.filter(is_rival).map(|other| other.score).max().unwrap_or(0)
    }

    /// When it ended, as `YYYY-MM-DD HH:MM:SS` in UTC.
    pub(crate) fn ended_utc(&self) -> String {
        day::utc(self.id.split('-').next().and_then(|millis| millis.parse().ok()).unwrap_or(0))
    }

    /// Whether it counts on the leaderboards.
    pub fn is_ordinary(&self) -> bool {
        self.marks.is_empty()
    }

    /// Whether it is ordinary but for an easier pace or terms, which need not cost a daily streak.
    pub fn is_fair(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Assisted)
    }
}

impl Stored for Finished {
    const KEY: &str = "result:";
    const IS_RESULT: bool = true;

    fn from_stored(id: &str, text: &str) -> Option<Self> {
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

    fn to_stored(&self) -> String {
        self.to_string()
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

/// The numbers in a stored detail, if it has this shape: `"3 of 5 words"` has `"# of # words"`.
pub fn numbers_in<const N: usize>(detail: &str, shape: &str) -> Option<[u32; N]> {
    let mut literals = shape.split('#');
    let mut rest = detail.strip_prefix(literals.next()?)?;
    let mut numbers = [0; N];
    for (number, literal) in numbers.iter_mut().zip(literals) {
        let after = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        *number = rest[..rest.len() - after.len()].parse().ok()?;
        rest = after.strip_prefix(literal)?;
    }
    rest.is_empty().then_some(numbers)
}
