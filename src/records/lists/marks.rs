//! What a pupil's moves show of each word.

use super::{ListGame, Report};
use crate::codec::FormatError;
use crate::games::hangman::{Hangman, Round};
use crate::games::scramble::{Attempt, Scramble};
use crate::games::spell::{Rung, Spell};
use crate::games::{Game, Outcome, Session};
use crate::records::Player;
use crate::words::Word;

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

/// What a list was played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Game(ListGame),
    /// One rung, or all of them.
    Spelling(Option<Rung>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilResult {
    pub name: Player,
    pub played: Played,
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
}

impl Report {
    /// Plays the game again, and marks each word in the order played.
    pub(crate) fn mark(&self) -> Result<PupilResult, FormatError> {
        if let Ok(session) = self.tape.play::<Spell>() {
            let game = session.game();
            let result = self.result(&session, spelled(game), game.deal().words().len())?;
            let has_looked = game.marks().any(|mark| mark.has_looked);
            return Ok(PupilResult {
                played: Played::Spelling(game.deal().only),
                has_looked,
                ..result
            });
        }
        match self.game {
            ListGame::Hangman => {
                let session = self.tape.play::<Hangman>()?;
                let words = session.game().rounds().map(WordResult::from).collect();
                self.result(&session, words, session.game().deal().puzzles().len())
            }
            ListGame::Scramble => {
                let session = self.tape.play::<Scramble>()?;
                let words = session.game().attempts().iter().map(WordResult::from).collect();
                self.result(&session, words, session.game().deal().puzzles().len())
            }
        }
    }

    fn result<G: Game>(
        &self,
        session: &Session<G>,
        words: Vec<WordResult>,
        dealt: usize,
    ) -> Result<PupilResult, FormatError> {
        if words.len() < dealt || session.game().outcome().is_none() {
            return Err(FormatError::Damaged);
        }
        Ok(PupilResult {
            name: self.pupil.clone(),
            played: Played::Game(self.game),
            score: session.game().score(),
            words,
            is_eased: session.record().ease.is_some(),
            has_looked: false,
        })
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
        let had_help = slips >= SLIPS_OF_HELP || 2 * slips >= word.letters().count();
        Self {
            word,
            grade: Grade::of(attempt.solution().is_some(), had_help),
            slips,
            written: None,
        }
    }
}
