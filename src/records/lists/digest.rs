//! Results as their marks alone, without the moves: small enough for a code that a camera can read,
//! and for a year of them to be kept.

use super::{Grade, Played, PupilResult, WordResult};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, Writer};
use crate::games::tape::WORDS;
use crate::records::Player;
use crate::records::token::{Purpose, seal, unseal};
use crate::words::{Language, Word};

/// A list's words are written once, so a short token could otherwise ask for a great many.
const MARKS: Limit = Limit(20_000, Counted::Words);
const GRADES: [Grade; 3] = [Grade::Right, Grade::WithHelp, Grade::Missed];

/// Each result is [sorted](PupilResult::sorted).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub Vec<PupilResult>);

impl Digest {
    /// Shares results among tokens of at most so many characters, filling each in turn. Those of
    /// one list go together, in their order. One that is longer by itself gets a token of its own.
    pub fn pack(mut results: Vec<PupilResult>, longest: usize) -> Vec<Self> {
        let mut digests: Vec<Self> = Vec::new();
        while let Some(first) = results.first().cloned() {
            for result in results.extract_if(.., |it| it.is_of_same_list(&first)) {
                let grown = digests
                    .last()
                    .map(|it| Self([&it.0[..], std::slice::from_ref(&result)].concat()));
                match grown.filter(|it| it.token().len() <= longest).zip(digests.last_mut()) {
                    Some((grown, last)) => *last = grown,
                    None => digests.push(Self(vec![result])),
                }
            }
        }
        digests
    }

    pub fn token(&self) -> String {
        let (mut writer, mut previous) = (Writer::default(), None::<&PupilResult>);
        writer.count(self.0.len());
        for result in &self.0 {
            let listed = previous.filter(|it| it.is_of_same_list(result));
            writer.flag(listed.is_none());
            if listed.is_none() {
                write_list(&mut writer, result);
            }
            previous = listed.or(Some(result));
            write_marks(&mut writer, result, listed.unwrap_or(result));
        }
        seal(Purpose::Digest, &writer.finish())
    }

    pub fn parse(token: &str) -> Result<Self> {
        let digits = unseal(Purpose::Digest, token)?;
        let (mut reader, mut flawless, mut marks) = (Reader::new(&digits), None, 0);
        let mut results = Vec::new();
        for left in (0..reader.count(MARKS)?).rev() {
            if reader.flag()? {
                flawless = Some(read_list(&mut reader)?);
            }
            // The markbook reads thousands that hold one result each, and is spared a copy.
            let result = if left == 0 { flawless.take() } else { flawless.clone() };
            let result = result.ok_or(FormatError::Damaged)?;
            marks = MARKS.admit(marks + result.words.len())?;
            results.push(read_marks(&mut reader, result)?);
        }
        reader.finish()?;
        Ok(Self(results))
    }
}

fn write_list(writer: &mut Writer, result: &PupilResult) {
    writer.count(result.words.len());
    result.words.iter().for_each(|mark| writer.text(&mark.word.as_typed()));
    writer.text(result.language.tag());
    writer.text(&result.list);
    result.played.write(writer);
}

/// Gives the result of someone who made no slip.
fn read_list(reader: &mut Reader) -> Result<PupilResult> {
    let words = reader.list(WORDS, Reader::text)?;
    let language = Language::parse(&reader.text()?).filter(|_| !words.is_empty());
    let language = language.ok_or(FormatError::Damaged)?;
    let (list, played) = (reader.text()?, Played::read(reader)?);
    let mark = |text: &String| Some(flawless(Word::typed_in(language, text).ok()?, played));
    Ok(PupilResult {
        name: Player::default(),
        list,
        played,
        language,
        game: 0,
        score: 0,
        words: words.iter().map(mark).collect::<Option<_>>().ok_or(FormatError::Damaged)?,
        is_eased: false,
        has_looked: false,
    })
}

fn flawless(word: Word, played: Played) -> WordResult {
    let written = matches!(played, Played::Spelling(_)).then(|| word.as_typed());
    WordResult { word, grade: Grade::Right, slips: 0, written }
}

/// A word without a slip costs one bit. `listed` is the result whose words were written.
fn write_marks(writer: &mut Writer, result: &PupilResult, listed: &PupilResult) {
    writer.text(result.name.or(""));
    writer.seed(result.game);
    writer.number(result.score, 6);
    writer.flag(result.is_eased);
    writer.flag(result.has_looked);
    for (mark, listed) in result.words.iter().zip(&listed.words) {
        let usual = flawless(listed.word.clone(), result.played).written;
        let is_flawless = (mark.grade, mark.slips, &mark.written) == (Grade::Right, 0, &usual);
        writer.flag(!is_flawless);
        if !is_flawless {
            writer.index(mark.grade as usize, GRADES.len() - 1);
            writer.count(mark.slips);
            writer.clue(mark.written.as_deref().filter(|_| mark.written != usual));
        }
    }
}

fn read_marks(reader: &mut Reader, mut result: PupilResult) -> Result<PupilResult> {
    result.name = Player::new(&reader.text()?);
    (result.game, result.score) = (reader.seed()?, reader.number(6)?);
    (result.is_eased, result.has_looked) = (reader.flag()?, reader.flag()?);
    for mark in &mut result.words {
        if reader.flag()? {
            mark.grade = GRADES[reader.index(GRADES.len() - 1)?];
            mark.slips = reader.count(Limit(100_000, Counted::Moves))?;
            mark.written = reader.clue()?.or(mark.written.take());
        }
    }
    Ok(result)
}
