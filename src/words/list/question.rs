//! What the reader asks where a text could mean two things.

/// A doubt about a text, and how it was settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    /// In the order offered.
    pub answers: Vec<Answer>,
    /// The teacher's answer, or else the reader's guess. It is one of `answers`.
    pub chosen: Answer,
}

/// What a question is about. A text raises each at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What two lines in a row are.
    Lines,
    /// What the list opens with.
    Opening,
    /// What a line that is unlike the others is.
    Notes,
    /// What a line in several parts is.
    Cells,
    /// What a line with spaces is.
    Spaces,
    /// What a line with a colon or dash is.
    Label,
    /// Which column holds the words.
    Words,
    /// Which column holds the clues.
    Clues,
    /// What the capital of i is.
    Capital,
}

/// One way to read the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    WordToPlay,
    Heading,
    Note,
    TwoWords,
    WordAndClue,
    SeveralWords,
    OnePhrase,
    TitleThenWords,
    WordThenClue,
    ClueThenWord,
    Column {
        /// From 0, at the left.
        place: usize,
        /// The teacher's own text: the column's name or first cell, cut short.
        start: String,
    },
    NoColumn,
    /// I, as in English.
    PlainCapital,
    /// İ, as in Turkish.
    DottedCapital,
}

impl Topic {
    /// Its name for [`Layout::choose`](super::Layout::choose).
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Opening => "opening",
            Self::Notes => "notes",
            Self::Cells => "cells",
            Self::Spaces => "spaces",
            Self::Label => "label",
            Self::Words => "words",
            Self::Clues => "clues",
            Self::Capital => "capital",
        }
    }
}

impl Answer {
    /// Its id for [`Layout::choose`](super::Layout::choose), unique within a question.
    pub fn id(&self) -> String {
        let id = match self {
            Self::WordToPlay | Self::WordThenClue => "word",
            Self::Heading => "heading",
            Self::Note => "note",
            Self::WordAndClue | Self::ClueThenWord => "clue",
            Self::SeveralWords | Self::TwoWords => "words",
            Self::OnePhrase => "phrase",
            Self::TitleThenWords => "title",
            Self::Column { place, .. } => return place.to_string(),
            Self::NoColumn => "none",
            Self::PlainCapital => "plain",
            Self::DottedCapital => "dotted",
        };
        id.into()
    }

    pub(super) fn column(&self) -> Option<usize> {
        if let Self::Column { place, .. } = self { Some(*place) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::{Answer, Question, Topic};
    use crate::words::list::{Layout, read_with_questions};

    #[test]
    fn a_question_carries_the_teachers_text_and_takes_its_own_answers() {
        let text = "gato,cat\nperro,dog\npez,fish";
        let column = |place, start: &str| Answer::Column { place, start: start.into() };
        let question = |chosen| Question {
            topic: Topic::Words,
            answers: vec![column(0, "gato"), column(1, "cat")],
            chosen,
        };
        let (_, questions) = read_with_questions(text, Layout::default()).unwrap();
        assert!(questions.contains(&question(column(0, "gato"))), "{questions:?}");

        let mut layout = Layout::default();
        layout.choose(Topic::Words.name(), &column(1, "cat").id());
        let (reading, questions) = read_with_questions(text, layout).unwrap();
        assert!(questions.contains(&question(column(1, "cat"))), "{questions:?}");
        assert_eq!(reading.entries[0].word.to_string(), "CAT");
    }
}
