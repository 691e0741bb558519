//! What was understood, and the reader that gathers it.

use super::turkish::{Capital, SIGNS};
use super::{
    Answer, Entry, LONGEST_CLUE, Layout, ListError, MOST_ENTRIES, MOST_ITEMS, Question, Reason,
    Topic, tidy,
};
use crate::choice::Menu;
use crate::words::Word;

/// What [`read`](super::read) made of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Each word once, in the order given.
    pub entries: Vec<Entry>,
    /// The title above the words, cut to the length of a phrase.
    pub title: Option<String>,
    /// Whatever gave no entry, in order of line. Titles and headings are here; empty lines are not.
    pub skipped: Vec<Skipped>,
    /// Where the text could mean two things, the choice made. [`Layout::choose`] changes it.
    pub questions: Vec<Menu>,
}

/// A line, or one of several words on a line, that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The line's number, from 1.
    pub line: usize,
    /// How it begins.
    pub text: String,
    /// Why it was skipped.
    pub reason: Reason,
}

/// Where a word was first met.
struct Seen {
    spelling: String,
    line: usize,
    entry: usize,
}

/// A [`Reading`] in the making.
pub(super) struct Reader {
    layout: Layout,
    reading: Reading,
    questions: Vec<Question>,
    /// Sorted by spelling, and never longer than [`MOST_ENTRIES`].
    seen: Vec<Seen>,
    capital: Capital,
    pub has_small_i: bool,
    pub has_turkish_word: bool,
}

impl Reader {
    pub fn new(layout: Layout, capital: Capital) -> Self {
        Self {
            layout,
            reading: Reading::default(),
            questions: Vec::new(),
            seen: Vec::new(),
            capital,
            has_small_i: false,
            has_turkish_word: false,
        }
    }

    /// Raises a question, and gives the answer that holds: the teacher's, or else the guess.
    pub fn ask(&mut self, topic: Topic, answers: Vec<Answer>, guess: Answer) -> Answer {
        let given = self.layout.answer(topic.name());
        let given = given.and_then(|id| answers.iter().find(|answer| answer.id() == id));
        let chosen = given.cloned().unwrap_or(guess);
        self.questions.push(Question { topic, answers, chosen: chosen.clone() });
        chosen
    }

    /// Like [`Self::ask`], among the values of an enum.
    pub fn choose<V: Copy + Into<Answer>>(&mut self, topic: Topic, values: &[V], guess: V) -> V {
        let answers = values.iter().map(|&value| value.into()).collect();
        let chosen = self.ask(topic, answers, guess.into());
        values.iter().copied().find(|&value| value.into() == chosen).unwrap_or(guess)
    }

    /// Takes the first title offered, and any other as a heading.
    pub fn entitle(&mut self, line: usize, text: &str) {
        let title = tidy::squeezed(text.trim_matches(|c| " \t#*=:,;\"".contains(c)));
        if self.reading.title.is_some() || !tidy::has_letters(&title) {
            return self.skip(line, text, Reason::Heading);
        }
        self.reading.title = Some(title.chars().take(Word::MAX_CHARACTERS).collect());
        self.skip(line, text, Reason::Title);
    }

    pub fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        // Headings are set aside before the words are read, so lines do not come in order.
        let skipped = &mut self.reading.skipped;
        let place = skipped.partition_point(|earlier| earlier.line <= line);
        skipped.insert(place, Skipped { line, text: tidy::excerpt(text), reason });
    }

    /// Adds an entry, or records why not.
    pub fn add(&mut self, line: usize, word: &str, clue: &str) -> Result<(), ListError> {
        self.has_small_i |= word.contains('i');
        self.has_turkish_word |= word.contains(SIGNS);
        if let Err(reason) =
            entry(word, clue, self.capital).and_then(|entry| self.insert(line, entry))
        {
            self.skip(line, if word.is_empty() { clue } else { word }, reason);
        }
        let is_over = self.seen.len() > MOST_ENTRIES || self.reading.skipped.len() > MOST_ITEMS;
        if is_over { Err(ListError::TooManyEntries) } else { Ok(()) }
    }

    pub fn finish(self) -> (Reading, Vec<Question>) {
        (self.reading, self.questions)
    }

    fn insert(&mut self, line: usize, entry: Entry) -> Result<(), Reason> {
        let entries = &mut self.reading.entries;
        let spelling = entry.word.to_string();
        match self.seen.binary_search_by(|seen| seen.spelling.cmp(&spelling)) {
            Ok(place) => {
                let first = &self.seen[place];
                let clue = &mut entries[first.entry].clue;
                *clue = clue.take().or(entry.clue);
                Err(Reason::Repeats(first.line))
            }
            Err(place) => {
                self.seen.insert(place, Seen { spelling, line, entry: entries.len() });
                entries.push(entry);
                Ok(())
            }
        }
    }
}

fn entry(word: &str, clue: &str, capital: Capital) -> Result<Entry, Reason> {
    if word.is_empty() {
        return Err(Reason::NoWord);
    }
    if word.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Reason::LostLetter);
    }
    let word = Word::parse(&capital.apply(word)).map_err(Reason::Unplayable)?.typed_as(word);
    let clue = tidy::squeezed(clue);
    if clue.chars().count() > LONGEST_CLUE {
        return Err(Reason::LongClue);
    }
    Ok(Entry { word, clue: (!clue.is_empty()).then_some(clue) })
}
