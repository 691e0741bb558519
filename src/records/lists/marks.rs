//! What a pupil's moves show of each word.

use super::{ListGame, Played, Report};
use crate::codec::FormatError;
use crate::games::hangman::{Hangman, Round};
use crate::games::scramble::{Attempt, Scramble};
use crate::games::snake::spelling::WordSnake;
use crate::games::spell::Spell;
use crate::games::{Game, Outcome, Session};
use crate::records::Player;
use crate::records::token::checksum;
use crate::words::{Language, Word};

/// So many bad guesses are more than a reader needs, and more than half of those allowed.
const BAD_GUESSES_OF_HELP: usize = 4;
/// So many wrong letters and hints give a word away, as does one for every second letter.
const SLIPS_OF_HELP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    Right,
    /// It was reached, but by many slips or hints.
    WithHelp,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordResult {
    pub word: Word,
    pub grade: Grade,
    /// Wrong letters, hints and a bought clue together; on the ladder, wrong tries.
    pub slips: usize,
    /// On the ladder, the try that is its mark.
    pub written: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilResult {
    pub name: Player,
    pub list: String,
    pub played: Played,
    pub language: Language,
    /// The checksum of its tape, which tells it from the pupil's other games.
    pub game: u32,
    pub score: u32,
    pub words: Vec<WordResult>,
    /// Whether they lengthened or removed the teacher's clock.
    pub is_eased: bool,
    /// Whether a test showed them a word, for want of a voice.
    pub has_looked: bool,
}

impl PupilResult {
    pub fn count(&self, grade: Grade) -> usize {
        self.words.iter().filter(|word| word.grade == grade).count()
    }

    /// With its words in the order of their spelling, whatever order they were played in.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.words.sort_by_cached_key(|mark| mark.word.to_string());
        self
    }

    /// Whether both are of the same words, played the same way. They must be [sorted](Self::sorted).
    pub fn is_of_same_list(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&WordResult, &WordResult)| {
            one.word == other.word || one.word.to_string() == other.word.to_string()
        };
        (&self.list, self.played, self.words.len())
            == (&other.list, other.played, other.words.len())
            && self.words.iter().zip(&other.words).all(is_same)
    }
}

impl Report {
    /// Plays the game again, and marks each word in the order played.
    pub(crate) fn mark(&self) -> Result<PupilResult, FormatError> {
        let (result, is_whole) = self.mark_so_far()?;
        if is_whole { Ok(result) } else { Err(FormatError::Damaged) }
    }

    /// The same for the words that are finished, and whether that is all of them.
    pub(crate) fn mark_so_far(&self) -> Result<(PupilResult, bool), FormatError> {
        if let Ok(session) = self.tape.play::<Spell>() {
            let (game, deal) = (session.game(), session.game().deal());
            let (result, is_whole) = self.result(&session, spelled(game), deal.words().len());
            let (played, language) = (Played::Spelling(deal.only), deal.marking.language);
            let has_looked = game.has_looked();
            return Ok((PupilResult { played, language, has_looked, ..result }, is_whole));
        }
        if let Ok(session) = self.tape.play::<WordSnake>() {
            let speller = session.game().referee();
            let words = speller.finished().map(WordResult::eaten).collect();
            let (result, is_whole) = self.result(&session, words, speller.words().len());
            return Ok((PupilResult { played: Played::Snake, ..result }, is_whole));
        }
        Ok(match self.game {
            ListGame::Hangman => {
                let session = self.tape.play::<Hangman>()?;
                let finished = session.game().rounds().filter(|round| round.outcome().is_some());
                let words = finished.map(WordResult::from).collect();
                self.result(&session, words, session.game().deal().puzzles().len())
            }
            ListGame::Scramble => {
                let session = self.tape.play::<Scramble>()?;
                let (game, attempts) = (session.game(), session.game().attempts());
                let finished = attempts.len() - usize::from(game.outcome().is_none());
                let words = attempts[..finished].iter().map(WordResult::from).collect();
                self.result(&session, words, game.deal().puzzles().len())
            }
        })
    }

    fn result<G: Game>(
        &self,
        session: &Session<G>,
        words: Vec<WordResult>,
        dealt: usize,
    ) -> (PupilResult, bool) {
        let is_whole = words.len() >= dealt && session.game().outcome().is_some();
        let result = PupilResult {
            name: self.pupil.clone(),
            list: self.list.clone(),
            played: Played::Game(self.game),
            language: words.first().and_then(|it| it.word.language()).unwrap_or(Language::ENGLISH),
            game: checksum(self.tape.0.iter().copied()),
            score: session.game().score(),
            words,
            is_eased: session.record().ease.is_some(),
            has_looked: false,
        };
        (result, is_whole)
    }
}

fn spelled(game: &Spell) -> Vec<WordResult> {
    let mut slips = vec![0; game.deal().words().len()];
    game.tries().iter().for_each(|each| slips[each.word] += usize::from(!each.is_right));
    let results = game.marks().filter_map(|mark| {
        Some(WordResult {
            word: Word::typed_in(game.deal().marking.language, &game.word(mark.word).typed).ok()?,
            grade: Grade::of(mark.is_right, false),
            slips: slips[mark.word],
            written: Some(mark.written.clone()),
        })
    });
    results.collect()
}

impl Grade {
    fn of(is_reached: bool, had_help: bool) -> Self {
        match (is_reached, had_help) {
            (false, _) => Self::Missed,
            (true, true) => Self::WithHelp,
            (true, false) => Self::Right,
        }
    }
}

impl WordResult {
    /// Word Snake always reaches a word, so a slip for every letter counts as missing it.
    pub fn eaten((word, slips): (&Word, usize)) -> Self {
        let is_reached = slips < word.letters().count().max(SLIPS_OF_HELP);
        let grade = Grade::of(is_reached, is_given_away(word, slips));
        Self { word: word.clone(), grade, slips, written: None }
    }
}

fn is_given_away(word: &Word, slips: usize) -> bool {
    slips >= SLIPS_OF_HELP || 2 * slips >= word.letters().count()
}

impl From<&Round> for WordResult {
    fn from(round: &Round) -> Self {
        let slips = round.bad_guesses().into();
        let grade = Grade::of(round.outcome() == Some(Outcome::Won), slips >= BAD_GUESSES_OF_HELP);
        Self { word: round.puzzle().word.clone(), grade, slips, written: None }
    }
}

impl From<&Attempt> for WordResult {
    fn from(attempt: &Attempt) -> Self {
        let (word, slips) = (attempt.puzzle().word.clone(), attempt.slips());
        let had_help = is_given_away(&word, slips);
        Self {
            word,
            grade: Grade::of(attempt.solution().is_some(), had_help),
            slips,
            written: None,
        }
    }
}
