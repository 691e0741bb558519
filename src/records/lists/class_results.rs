//! Finds pupils' result links in whatever was pasted, and sets them out by list.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use percent_encoding::percent_decode_str;

use super::{Digest, Grade, Played, PupilResult, Report};
use crate::records::FormatError;
use crate::records::token::token_length;
use crate::words::Letter;

/// Every result link holds this, whichever site it points at.
const MARKER: &str = "/result/";
/// A token's version, dot and length.
const HEAD: usize = 6;
/// Mail filters put a link inside one of their own, percent-encoded, and again when it is forwarded.
const MOST_WRAPPINGS: usize = 4;

/// What came of each token met so far, so that no game is played twice.
#[derive(Default)]
pub struct Checked(HashMap<String, Result<Received, FormatError>>);

/// What one link or code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    /// Each is [sorted](PupilResult::sorted).
    pub results: Vec<PupilResult>,
    /// Whether its marks were worked out here, from the pupil's moves.
    pub is_replayed: bool,
}

/// All that some text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassResults {
    /// One for each list, in the order first met.
    pub lists: Vec<ListResults>,
    /// Each link, with the line that it starts on.
    pub found: Vec<(usize, Received)>,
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
pub struct ListResults {
    /// The list's name.
    pub list: String,
    pub played: Played,
    /// Its words, the hardest first: by how many missed them, and then by slips.
    pub words: Vec<String>,
    /// In order of name. Two games under one name are two rows. Marks follow the words' order.
    pub pupils: Vec<PupilResult>,
}

impl ClassResults {
    /// Reads any text. A result that is there twice counts once.
    pub fn read(text: &str, checked: &mut Checked) -> Self {
        let (mut book, mut line) = (Self::default(), 1);
        let (mut tokens, mut results) = (HashSet::new(), HashSet::new());
        for (index, piece) in unwrapped(text).split(MARKER).enumerate() {
            if let Some(token) = token_at(piece).filter(|_| index > 0) {
                let is_new = tokens.insert(token.clone());
                match checked.0.entry(token).or_insert_with_key(|token| Received::read(token)) {
                    Ok(received) if is_new => book.found.push((line, received.clone())),
                    Err(cause) if is_new => book.unread.push(Unread { line, cause: *cause }),
                    _ => {}
                }
            }
            line += piece.matches('\n').count();
        }
        let is_new = |it: &&PupilResult| {
            results.insert((it.game, it.list.clone(), it.name.or("").to_owned()))
        };
        book.lists = ListResults::all(book.results().filter(is_new));
        book
    }

    /// In the order met.
    pub fn results(&self) -> impl Iterator<Item = &PupilResult> {
        self.found.iter().flat_map(|(_, received)| &received.results)
    }
}

impl Received {
    /// Reads the token of a pupil's game, or of a digest.
    pub fn read(token: &str) -> Result<Self, FormatError> {
        match Report::parse(token) {
            Ok(report) => Ok(Self { results: vec![report.mark()?.sorted()], is_replayed: true }),
            Err(FormatError::Damaged) => {
                Digest::parse(token).map(|Digest(results)| Self { results, is_replayed: false })
            }
            Err(cause) => Err(cause),
        }
    }

    /// The token in the text of a code, if that is a result's link.
    pub fn token_in(link: &str) -> Option<String> {
        token_at(link.split_once(MARKER)?.1)
    }
}

/// The text without its percent-encoding, and with each line where it was.
fn unwrapped(text: &str) -> String {
    let unwrap = |line: &str| {
        let decode = |line: String, _| percent_decode_str(&line).decode_utf8_lossy().into_owned();
        (0..MOST_WRAPPINGS).fold(line.into(), decode).replace('\n', " ")
    };
    text.lines().map(unwrap).collect::<Vec<_>>().join("\n")
}

/// The token that this text starts with, even if a mail program has wrapped and quoted it. Text
/// that has no version and dot there is some other site's address.
fn token_at(text: &str) -> Option<String> {
    let (version, _) = text.split_once('.')?;
    version.parse::<u32>().ok()?;
    let joined = || text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '>');
    let length = token_length(&joined().take(HEAD).collect::<String>()).unwrap_or(HEAD);
    let whole: String = joined().take(length).collect();
    // If what follows a break does not complete it, the fault to report is that it stops there.
    let is_whole = Report::parse(&whole).is_ok() || Digest::parse(&whole).is_ok();
    Some(if is_whole { whole } else { text.split_whitespace().next()?.into() })
}

impl ListResults {
    /// Sets out [sorted](PupilResult::sorted) results by list, in the order first met.
    pub fn all<'a>(results: impl Iterator<Item = &'a PupilResult>) -> Vec<Self> {
        let mut lists: Vec<Self> = Vec::new();
        for pupil in results.cloned() {
            if let Some(sheet) = lists.iter_mut().find(|it| it.pupils[0].is_of_same_list(&pupil)) {
                sheet.pupils.push(pupil);
            } else {
                let words = pupil.words.iter().map(|mark| mark.word.to_string()).collect();
                let (list, played) = (pupil.list.clone(), pupil.played);
                lists.push(Self { list, played, words, pupils: vec![pupil] });
            }
        }
        lists.iter_mut().for_each(Self::arrange);
        lists
    }

    /// How many pupils have this grade in a column.
    pub fn count(&self, column: usize, grade: Grade) -> usize {
        self.pupils.iter().filter(|pupil| pupil.words[column].grade == grade).count()
    }

    fn arrange(&mut self) {
        let mut columns: Vec<usize> = (0..self.words.len()).collect();
        columns.sort_by_cached_key(|&column| {
            let slips: usize = self.pupils.iter().map(|pupil| pupil.words[column].slips).sum();
            Reverse((self.count(column, Grade::Missed), slips))
        });
        self.words = columns.iter().map(|&column| self.words[column].clone()).collect();
        for pupil in &mut self.pupils {
            pupil.words = columns.iter().map(|&column| pupil.words[column].clone()).collect();
        }
        self.pupils.sort_by_cached_key(|pupil| {
            let plain = |character| Letter::new(character).map_or(character, Letter::as_char);
            pupil.name.or("").chars().map(plain).collect::<String>()
        });
    }
}
