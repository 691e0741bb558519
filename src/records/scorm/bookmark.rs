//! Where a pupil has got to, in a form that the school's system keeps between visits.

use crate::codec::{Reader, Writer};
use crate::games::tape::WORDS;
use crate::records::lists::{Assignment, Grade, Lesson, Report, WordResult};
use crate::records::token::{Purpose, seal, unseal};
use crate::records::{Player, SavedGame, Stored};

/// The standard's limit on `cmi.suspend_data`.
const LONGEST: usize = 4_096;

/// A saved game is kept whole while it fits. When it does not, only the verdicts of its finished
/// words are, and the next visit plays the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// Whether each word of the list was right, if it was finished before `game` began.
    pub settled: Vec<Option<bool>>,
    pub game: Option<SavedGame>,
}

impl Bookmark {
    /// Anything that is not a bookmark of this list stands for its beginning.
    pub fn read(text: &str, set: &Assignment) -> Self {
        let words = set.list.entries.len();
        let read = || {
            let (token, game) = text.split_once('|')?;
            let digits = unseal(Purpose::Bookmark, token).ok()?;
            let verdict = |reader: &mut Reader| reader.flag()?.then(|| reader.flag()).transpose();
            let settled = Reader::new(&digits).list(WORDS, verdict).ok()?;
            (settled.len() == words)
                .then(|| Self { settled, game: SavedGame::from_stored("", game) })
        };
        read().unwrap_or_else(|| Self { settled: vec![None; words], game: None })
    }

    pub fn write(&self, set: &Assignment) -> String {
        let whole = self.text();
        if whole.len() <= LONGEST {
            return whole;
        }
        let verdict = |mark: Option<WordResult>| Some(mark?.grade == Grade::Right);
        Self { settled: self.marks(set).into_iter().map(verdict).collect(), game: None }.text()
    }

    /// The words that its game is of: those that are not settled or, once all are, all again.
    pub fn rest_of(&self, set: &Assignment) -> Assignment {
        let is_over = self.settled.iter().all(Option::is_some);
        set.with_only(|place| is_over || self.settled[place].is_none())
    }

    /// For each word of the list, if it is finished.
    pub fn marks(&self, set: &Assignment) -> Vec<Option<WordResult>> {
        let settled = set.list.entries.iter().zip(&self.settled).map(|(entry, is_right)| {
            let grade = if (*is_right)? { Grade::Right } else { Grade::Missed };
            Some(WordResult { word: entry.word.clone(), grade, slips: 0, written: None })
        });
        let mut marks: Vec<_> = settled.collect();
        let open: Vec<usize> = (0..marks.len()).filter(|&place| marks[place].is_none()).collect();
        let places = Lesson::of(self.rest_of(set), None).places();
        for mark in self.played(set) {
            if let Some(&place) = places.get(&mark.word.to_string()).and_then(|&at| open.get(at)) {
                marks[place] =
                    Some(WordResult { word: set.list.entries[place].word.clone(), ..mark });
            }
        }
        marks
    }

    fn played(&self, set: &Assignment) -> Vec<WordResult> {
        let Some(SavedGame { tape, .. }) = self.game.clone() else { return Vec::new() };
        let (game, pupil) = (set.list.terms.game, Player::default());
        let report = Report { list: String::new(), game, pupil, tape };
        report.mark_so_far().map(|(result, _)| result.words).unwrap_or_default()
    }

    fn text(&self) -> String {
        let mut writer = Writer::default();
        writer.count(self.settled.len());
        for verdict in &self.settled {
            writer.flag(verdict.is_some());
            verdict.inspect(|&is_right| writer.flag(is_right));
        }
        let game = self.game.as_ref().map(SavedGame::to_stored).unwrap_or_default();
        format!("{}|{game}", seal(Purpose::Bookmark, &writer.finish()))
    }
}
