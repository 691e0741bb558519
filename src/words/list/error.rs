use super::LONGEST_CLUE;
use crate::words::WordError;

/// Why a whole file or text is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// It is over [`LARGEST_FILE`](super::LARGEST_FILE).
    #[error("This is larger than 2 MB. Paste just the words and their clues instead.")]
    TooLarge,
    /// It has over [`MOST_ENTRIES`](super::MOST_ENTRIES), or several times as many lines.
    #[error("This list has more than 5,000 words. Split it into shorter lists.")]
    TooManyEntries,
    /// It belongs to a spreadsheet or a word processor, or is a PDF.
    #[error(
        "This is a workbook, document or PDF, not plain text. \
         Open it, copy the words, and paste its cells here instead."
    )]
    Document,
    /// It is some other binary file.
    #[error("This is not a text file. Choose a .txt, .csv or .tsv file, or paste the words here.")]
    NotText,
    /// It is in an old encoding that cannot be told from others.
    #[error(
        "The letters in this file are saved in an old format. \
         Save it as \"CSV UTF-8\", or paste its cells here instead."
    )]
    UnknownEncoding,
}

/// Why a line gave no entry. Each message follows a subject such as "Line 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// It is the list's title.
    #[error("is the title")]
    Title,
    /// It names the columns, or a part of the list.
    #[error("is a heading")]
    Heading,
    /// Its word is in the list already.
    #[error("repeats a word from line {0}")]
    Repeats(usize),
    /// The cell for its word is empty.
    #[error("has no word")]
    NoWord,
    /// Its word cannot be played.
    #[error("has a word that {0}")]
    Unplayable(WordError),
    /// Its clue is over [`LONGEST_CLUE`].
    #[error("has a clue that is longer than {LONGEST_CLUE} characters")]
    LongClue,
    /// Its word holds the mark that programs leave for a letter that they could not read.
    #[error("has a letter that was lost when the file was saved")]
    LostLetter,
    /// It describes the words, or says what to do with them.
    #[error("is a note")]
    Note,
}
