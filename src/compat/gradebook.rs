//! A class's results as they were before a word could be reached "with help", or spelled.

use crate::games::hangman::Round;
use crate::games::scramble::Attempt;
use crate::records::lists::{
    Checked, ClassResults, Grade, ListGame, ListResults, Played, PupilResult, Report, Unread,
    WordResult,
};
use crate::records::{FormatError, Player};
use crate::words::Word;

/// All that some text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    /// One for each list, in the order first met.
    pub sheets: Vec<Sheet>,
    /// The links that could not be checked.
    pub unread: Vec<Unread>,
}

/// The results for one list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The list's name.
    pub list: String,
    /// The game that it was played in.
    pub game: ListGame,
    /// Its words, the hardest first: by how many missed them, and then by slips.
    pub words: Vec<String>,
    /// In order of name. Two games under one name are two rows. Marks follow the words' order.
    pub pupils: Vec<Pupil>,
}

/// How a pupil did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// The name that they typed.
    pub name: Player,
    /// What their moves earned.
    pub score: u32,
    /// One for each word.
    pub marks: Vec<WordMark>,
    /// Whether they lengthened or removed the teacher's clock.
    pub is_eased: bool,
}

/// How one word went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordMark {
    /// The word that was set.
    pub word: Word,
    /// Whether the pupil got it.
    pub is_right: bool,
    /// Their wrong letters, hints and bought clue together.
    pub slips: usize,
}

impl Gradebook {
    /// Reads any text. A link that is pasted twice counts once.
    pub fn read(text: &str) -> Self {
        let ClassResults { lists, unread, .. } = ClassResults::read(text, &mut Checked::default());
        Self { sheets: lists.into_iter().map(Sheet::of).collect(), unread }
    }
}

impl Sheet {
    /// How many pupils got the word in this column.
    pub fn right(&self, column: usize) -> usize {
        self.pupils
            .iter()
            .filter(|pupil| pupil.marks.get(column).is_some_and(|it| it.is_right))
            .count()
    }

    fn of(ListResults { list, played, words, pupils }: ListResults) -> Self {
        let game = if let Played::Game(game) = played { game } else { ListGame::default() };
        Self { list, game, words, pupils: pupils.into_iter().map(Pupil::of).collect() }
    }
}

impl Report {
    /// Plays the game again, and gives the pupil's score and a mark for each word in the order played.
    ///
    /// # Errors
    /// If the tape cannot be played, or stops before its last word.
    pub fn check(&self) -> Result<Pupil, FormatError> {
        self.mark().map(Pupil::of)
    }
}

impl Pupil {
    /// How many words they got.
    pub fn right(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_right).count()
    }

    fn of(PupilResult { name, score, words, is_eased, .. }: PupilResult) -> Self {
        Self { name, score, marks: words.into_iter().map(WordMark::of).collect(), is_eased }
    }
}

impl WordMark {
    fn of(WordResult { word, grade, slips, .. }: WordResult) -> Self {
        Self { word, is_right: grade != Grade::Missed, slips }
    }
}

impl From<&Round> for WordMark {
    fn from(round: &Round) -> Self {
        Self::of(round.into())
    }
}

impl From<&Attempt> for WordMark {
    fn from(attempt: &Attempt) -> Self {
        Self::of(attempt.into())
    }
}
