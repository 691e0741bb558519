//! What was understood of the text in the editor, and what was not.

use leptos::prelude::*;

use super::editor_state::EditorState;
use crate::ui::components::{Menu, Notice};
use crate::ui::messages::{list, t};
use crate::words::list::{
    Answer, Entry, LARGEST_FILE, LONGEST_CLUE, ListError, MOST_ENTRIES, Question, Reading, Reason,
    Skipped, Topic,
};
use crate::words::{Word, WordError};

const MOST_SKIPPED_SHOWN: usize = 200;
const MOST_UNMIXABLE_NAMED: usize = 10;

/// Its children come before the reader's own questions.
#[component]
pub fn Preview(children: Children) -> impl IntoView {
    let EditorState { reading, .. } = expect_context();
    let tally = Memo::new(move |_| match &*reading.read() {
        Ok((reading, _)) if !reading.skipped.is_empty() => {
            t!("preview-tally", count = reading.entries.len(), skipped = reading.skipped.len())
        }
        Ok((reading, _)) if !reading.entries.is_empty() => {
            t!("word-count", count = reading.entries.len())
        }
        _ => t!("preview-empty"),
    });
    let questions =
        Memo::new(move |_| reading.read().as_ref().map(|(_, all)| all.clone()).unwrap_or_default());
    // A key press changes one row, and a row that is unchanged is left alone.
    let rows = move || understood(reading, |it| it.entries.iter().map(Row::of).collect::<Vec<_>>());
    let skipped = Memo::new(move |_| understood(reading, |it| skipped_lines(&it.skipped)));
    let unmixable = Memo::new(move |_| understood(reading, unmixable));
    let error = Memo::new(move |_| reading.read().as_ref().err().copied());
    view! {
        <h3 aria-live="polite">{tally}</h3>
        {children()}
        <For
            each=move || questions.get()
            key=|question| (question.topic, question.answers.clone())
            let:question
        >
            <QuestionMenu topic=question.topic answers=question.answers questions />
        </For>
        <Show when=move || error.get().is_none()>
            <div class="preview" tabindex="0" role="region" aria-label=t!("preview")>
                <ol>
                    <For each=rows key=Row::clone let:row>
                        <EntryRow row />
                    </For>
                </ol>
            </div>
        </Show>
        {move || error.get().map(|error| view! { <Notice message=explain(error) /> })}
        {move || unmixable.get().map(|text| view! { <p class="skipped">{text}</p> })}
        {move || view! { <SkippedLines lines=skipped.get() /> }}
    }
}

/// Something about what was understood, if anything was.
fn understood<T: Default>(
    reading: Memo<Result<(Reading, Vec<Question>), ListError>>,
    look: impl FnOnce(&Reading) -> T,
) -> T {
    reading.read().as_ref().map(|(reading, _)| look(reading)).unwrap_or_default()
}

fn unmixable(reading: &Reading) -> Option<String> {
    let words = reading.entries.iter().map(|entry| &entry.word).filter(|word| !word.can_be_mixed());
    let words: Vec<String> = words.take(MOST_UNMIXABLE_NAMED).map(Word::to_string).collect();
    (!words.is_empty()).then(|| t!("preview-unmixable", words = list(&words), count = words.len()))
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    word: String,
    clue: Option<String>,
}

impl Row {
    fn of(entry: &Entry) -> Self {
        Self { word: entry.word.to_string(), clue: entry.clue.clone() }
    }
}

#[component]
fn EntryRow(row: Row) -> impl IntoView {
    view! {
        <li>
            <b data-testid="list-word" dir="auto" translate="no">
                {row.word}
            </b>
            " "
            <bdi>{row.clue}</bdi>
        </li>
    }
}

#[component]
fn QuestionMenu(
    topic: Topic,
    answers: Vec<Answer>,
    questions: Memo<Vec<Question>>,
) -> impl IntoView {
    let EditorState { draft, .. } = expect_context();
    let legend = match topic {
        Topic::Opening => t!("question-opening"),
        Topic::Lines => t!("question-lines"),
        Topic::Notes => t!("question-notes"),
        Topic::Cells => t!("question-cells"),
        Topic::Spaces => t!("question-spaces"),
        Topic::Label => t!("question-label"),
        Topic::Words => t!("question-words"),
        Topic::Clues => t!("question-clues"),
        Topic::Capital => t!("question-capital"),
    };
    let answers = answers.iter().map(|answer| (answer.id(), answer_label(answer))).collect();
    let chosen = Signal::derive(move || {
        let questions = questions.read();
        questions.iter().find(|it| it.topic == topic).map(|it| it.chosen.id()).unwrap_or_default()
    });
    let on_pick = move |id: String| draft.write().answer(topic.name(), &id);
    view! { <Menu name=topic.name() legend answers chosen on_pick /> }
}

fn skipped_lines(skipped: &[Skipped]) -> Vec<String> {
    let mut lines: Vec<String> =
        skipped.iter().take(MOST_SKIPPED_SHOWN).map(skipped_line).collect();
    if skipped.len() > lines.len() {
        lines.push(t!("skipped-more", count = skipped.len() - lines.len()));
    }
    lines
}

#[component]
fn SkippedLines(lines: Vec<String>) -> impl IntoView {
    let has_lines = !lines.is_empty();
    let items = lines.into_iter().map(|line| view! { <li data-testid="skipped-line">{line}</li> });
    has_lines.then(|| {
        view! {
            <ul class="skipped" tabindex="0" aria-label=t!("skipped")>
                {items.collect_view()}
            </ul>
        }
    })
}

fn answer_label(answer: &Answer) -> String {
    match answer {
        Answer::WordToPlay => t!("answer-word-to-play"),
        Answer::Heading => t!("answer-heading"),
        Answer::Note => t!("answer-note"),
        Answer::TwoWords => t!("answer-two-words"),
        Answer::WordAndClue => t!("answer-word-and-clue"),
        Answer::SeveralWords => t!("answer-several-words"),
        Answer::OnePhrase => t!("answer-one-phrase"),
        Answer::TitleThenWords => t!("answer-title-then-words"),
        Answer::WordThenClue => t!("answer-word-then-clue"),
        Answer::ClueThenWord => t!("answer-clue-then-word"),
        Answer::Column { start, .. } => t!("answer-column", start = start),
        Answer::NoColumn => t!("answer-no-column"),
        Answer::PlainCapital => t!("answer-plain-capital"),
        Answer::DottedCapital => t!("answer-dotted-capital"),
    }
}

fn skipped_line(Skipped { line, text, reason }: &Skipped) -> String {
    match reason {
        Reason::Title => t!("skipped-title", line = line, text = text),
        Reason::Heading => t!("skipped-heading", line = line, text = text),
        Reason::Note => t!("skipped-note", line = line, text = text),
        Reason::Repeats(first) => t!("skipped-repeat", line = line, text = text, first = first),
        Reason::NoWord => t!("skipped-no-word", line = line, text = text),
        Reason::Unplayable(WordError::NoLetters) => {
            t!("skipped-no-letters", line = line, text = text)
        }
        Reason::Unplayable(WordError::TooLong) => {
            t!("skipped-long-word", line = line, text = text, most = Word::MAX_CHARACTERS)
        }
        Reason::LongClue => t!("skipped-long-clue", line = line, text = text, most = LONGEST_CLUE),
        Reason::LostLetter => t!("skipped-lost-letter", line = line, text = text),
    }
}

/// Why a whole file or text is refused.
pub fn explain(error: ListError) -> String {
    match error {
        ListError::TooLarge => t!("list-too-large", megabytes = LARGEST_FILE >> 20),
        ListError::TooManyEntries => t!("list-too-many", most = MOST_ENTRIES),
        ListError::Document => t!("list-document"),
        ListError::NotText | ListError::UnknownEncoding => t!("list-not-text"),
    }
}
