//! The list reader with its questions worded in English.

use crate::choice::Menu;
use crate::words::list::{
    Answer, Layout, ListError, Question, Reading, Topic, read_with_questions,
};

/// Finds the entries in some text, in time proportional to its length.
///
/// # Errors
/// If the text is longer than [`LARGEST_FILE`](crate::words::list::LARGEST_FILE) or has more than
/// [`MOST_ENTRIES`](crate::words::list::MOST_ENTRIES).
pub fn read(text: &str, layout: Layout) -> Result<Reading, ListError> {
    let (reading, questions) = read_with_questions(text, layout)?;
    Ok(Reading { questions: questions.iter().map(in_english).collect(), ..reading })
}

fn in_english(question: &Question) -> Menu {
    Menu {
        name: question.topic.name(),
        legend: legend(question.topic),
        entries: question.answers.iter().map(|answer| (answer.id(), label(answer))).collect(),
        chosen: question.chosen.id(),
    }
}

fn legend(topic: Topic) -> &'static str {
    match topic {
        Topic::Opening => "The list opens with",
        Topic::Lines => "Two lines in a row are",
        Topic::Notes => "A line that is unlike the others is",
        Topic::Cells => "A line in several parts is",
        Topic::Spaces => "A line with spaces is",
        Topic::Label => "A line with a colon or dash is",
        Topic::Words => "The words are in",
        Topic::Clues => "The clues are in",
        Topic::Capital => "The capital of i is",
    }
}

fn label(answer: &Answer) -> String {
    let label = match answer {
        Answer::WordToPlay => "A word to play",
        Answer::Heading => "A title or heading",
        Answer::Note => "A note to leave out",
        Answer::TwoWords => "Two words to play",
        Answer::WordAndClue => "A word and its clue",
        Answer::SeveralWords => "Several words",
        Answer::OnePhrase => "One phrase",
        Answer::TitleThenWords => "A title, then words",
        Answer::WordThenClue => "A word, then its clue",
        Answer::ClueThenWord => "A clue, then its word",
        Answer::Column { start, .. } => return format!("The column that starts “{start}”"),
        Answer::NoColumn => "No column",
        Answer::PlainCapital => "I, as in English",
        Answer::DottedCapital => "İ, as in Turkish",
    };
    label.into()
}
