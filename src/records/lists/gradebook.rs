//! Finds pupils' result links in whatever was pasted, and sets them out by list.

use std::cmp::Reverse;

use super::{ListGame, Pupil, Report};
use crate::records::FormatError;
use crate::records::token::token_length;

/// Every result link holds this, whichever site it points at.
const MARKER: &str = "/result/";
/// A token's version, dot and length.
const HEAD: usize = 6;

/// All that some text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    /// One for each list, in the order first met.
    pub sheets: Vec<Sheet>,
    /// The links that could not be checked.
    pub unread: Vec<Unread>,
}

/// A link that could not be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unread {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// Why not.
    pub cause: FormatError,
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

impl Gradebook {
    /// Reads any text. A link that is pasted twice counts once.
    pub fn read(text: &str) -> Self {
        let (mut book, mut seen, mut line) = (Self::default(), Vec::new(), 1);
        for (index, piece) in text.split(MARKER).enumerate() {
            if let Some(token) = token_at(piece).filter(|token| index > 0 && !seen.contains(token))
            {
                if let Err(cause) = Report::parse(&token).and_then(|report| book.add(report)) {
                    book.unread.push(Unread { line, cause });
                }
                seen.push(token);
            }
            line += piece.matches('\n').count();
        }
        book.sheets.iter_mut().for_each(Sheet::arrange);
        book
    }

    fn add(&mut self, report: Report) -> Result<(), FormatError> {
        let mut pupil = report.check()?;
        pupil.marks.sort_by_cached_key(|mark| mark.word.to_string());
        let words: Vec<String> = pupil.marks.iter().map(|mark| mark.word.to_string()).collect();
        let Report { list, game, .. } = report;
        let is_its =
            |sheet: &&mut Sheet| (&sheet.list, sheet.game, &sheet.words) == (&list, game, &words);
        match self.sheets.iter_mut().find(is_its) {
            Some(sheet) => sheet.pupils.push(pupil),
            None => self.sheets.push(Sheet { list, game, words, pupils: vec![pupil] }),
        }
        Ok(())
    }
}

/// The token that this text starts with, even if a mail program has wrapped and quoted it. Text
/// that has no version and dot there is some other site's address.
fn token_at(text: &str) -> Option<String> {
    let (version, _) = text.split_once('.')?;
    version.parse::<u32>().ok()?;
    let unwrapped = || text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '>');
    let length = token_length(&unwrapped().take(HEAD).collect::<String>()).unwrap_or(HEAD);
    let whole: String = unwrapped().take(length).collect();
    // If what follows a break does not complete it, the fault to report is that it stops there.
    let is_whole = Report::parse(&whole).is_ok();
    Some(if is_whole { whole } else { text.split_whitespace().next()?.into() })
}

impl Sheet {
    /// How many pupils got the word in this column.
    pub fn right(&self, column: usize) -> usize {
        self.pupils
            .iter()
            .filter(|pupil| pupil.marks.get(column).is_some_and(|it| it.is_right))
            .count()
    }

    fn arrange(&mut self) {
        let mut columns: Vec<usize> = (0..self.words.len()).collect();
        columns.sort_by_cached_key(|&column| {
            let slips: usize = self.pupils.iter().map(|pupil| pupil.marks[column].slips).sum();
            (self.right(column), Reverse(slips))
        });
        self.words = columns.iter().map(|&column| self.words[column].clone()).collect();
        for pupil in &mut self.pupils {
            pupil.marks = columns.iter().map(|&column| pupil.marks[column].clone()).collect();
        }
        self.pupils.sort_by_cached_key(|pupil| pupil.name.or("").to_lowercase());
    }
}
