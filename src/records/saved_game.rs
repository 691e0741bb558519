use super::lists::Lesson;
use super::progress::progress;
use super::token::checksum;
use super::{Day, Finished, Launch, Merge, Moment, Store, StoreError, Stored, Tape};
use crate::games::{Session, Taped};

/// How long a daily that was begun before midnight has in which to be finished.
const OVERTIME_MILLIS: u64 = 3 * 3_600_000;
const DAYS_OF_AN_ENDING: u32 = 28;

/// A game in progress, stored in its launch's slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// When it was dealt.
    pub began: Moment,
    /// The id of its result, for a finished daily or lesson, which is shown again on a visit.
    pub result: Option<String>,
    pub tape: Tape,
}

impl SavedGame {
    /// What is saved for a launch, without playing it.
    pub fn load(store: Store, launch: &Launch) -> Option<Self> {
        store.get(&launch.slot_id())
    }

    /// The saved game, where it was left.
    pub fn resume<G: Taped>(store: Store, launch: &Launch) -> Option<(Self, Session<G>)> {
        store.get_as(&launch.slot_id(), |saved: Self| {
            let session = saved.tape.play().ok()?;
            Some((saved, session))
        })
    }

    /// Saves it, unless another tab has already finished this game for good.
    pub fn save(&self, store: Store, launch: &Launch) -> Result<(), StoreError> {
        if Self::is_finished(store, launch) { Ok(()) } else { store.put(&launch.slot_id(), self) }
    }

    /// Whether the launch has an ending to show.
    pub fn is_finished(store: Store, launch: &Launch) -> bool {
        launch.keeps_its_ending()
            && Self::load(store, launch).is_some_and(|saved| saved.result.is_some())
    }

    /// Whether finishing it now is finishing it on the day that it began, or as good as.
    pub fn is_in_time(&self, now: Moment) -> bool {
        now.day <= self.began.day || now.millis.saturating_sub(self.began.millis) < OVERTIME_MILLIS
    }

    /// What the id of its result is to end in, by which another tab can find that result.
    pub fn luck(began: Moment, launch: &Launch) -> u32 {
        checksum(began.id(0).bytes().chain(launch.slot_id().bytes()))
    }

    /// The id of its result, if another tab has finished it or given it up.
    pub fn result_elsewhere(&self, store: Store, launch: &Launch) -> Option<String> {
        let earliest = self.began.id(Self::luck(self.began, launch));
        let luck = earliest.trim_start_matches(|digit| digit != '-');
        let ids = store.ids_after(Finished::KEY).into_iter();
        ids.filter(|id| id.ends_with(luck) && *id >= earliest).max()
    }

    /// Drops the last cards that were kept of lists played long ago, as a year of a whole class's
    /// would fill the storage. Their results stay, and so does any that waits to be handed in.
    pub fn drop_old_endings(store: Store, today: Day) {
        for id in store.ids::<Self>().iter().filter(|id| id.starts_with(Lesson::SLOT)) {
            let is_old = |saved: Self| {
                saved.result.is_some() && saved.began.day.plus(DAYS_OF_AN_ENDING) < today
            };
            if store.get(id).is_some_and(is_old) {
                store.delete::<Self>(id);
            }
        }
    }

    pub fn discard(store: Store, launch: &Launch) {
        store.delete::<Self>(&launch.slot_id());
    }
}

impl Stored for SavedGame {
    const KEY: &str = "game:";
    const MERGE: Merge<Self> =
        Merge::KeepFurthest(
            |saved| {
                if saved.result.is_some() { u64::MAX } else { progress(&saved.tape) }
            },
        );

    fn from_stored(id: &str, text: &str) -> Option<Self> {
        let mut fields = text.splitn(4, '|');
        let day = Day::parse(fields.next()?)?;
        let began = Moment { day, millis: fields.next()?.parse().ok()? };
        let result = Some(fields.next()?).filter(|id| !id.is_empty()).map(String::from);
        Some(Self { began, result, tape: Tape::from_stored(id, fields.next()?)? })
    }

    fn to_stored(&self) -> String {
        let Moment { day, millis } = self.began;
        let result = self.result.as_deref().unwrap_or("");
        format!("{day}|{millis}|{result}|{}", self.tape.to_stored())
    }
}
