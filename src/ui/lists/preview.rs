//! What was understood of the text in the editor, and what was not.

use leptos::prelude::*;

use super::editor_state::EditorState;
use crate::ui::components::{Menu, Notice};
use crate::ui::messages::t;
use crate::words::list::{
    Answer, Entry, LARGEST_FILE, LONGEST_CLUE, ListError, MOST_ENTRIES, Question, Reason, Skipped,
    Topic,
};
use crate::words::{Word, WordError};

const MOST_SKIPPED_SHOWN: usize = 200;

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
    let words = move || match &*reading.read() {
        Ok((reading, _)) => view! {
            <div class="preview" tabindex="0" role="region" aria-label=t!("preview")>
                <ol>{reading.entries.iter().map(entry_row).collect_view()}</ol>
            </div>
            <SkippedLines skipped=reading.skipped.clone() />
        }
        .into_any(),
        Err(error) => view! { <Notice message=explain(*error) /> }.into_any(),
    };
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
        {words}
    }
}

fn entry_row(Entry { word, clue }: &Entry) -> impl IntoView + use<> {
    view! {
        <li>
            <b data-testid="list-word" translate="no">
                {word.to_string()}
            </b>
            " "
            {clue.clone()}
        </li>
    }
}

#[component]
fn QuestionMenu(
    topic: Topic,
    answers: Vec<Answer>,
    questions: Memo<Vec<Question>>,
) -> impl IntoView {
    let EditorState { layout, .. } = expect_context();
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
    let on_pick = move |id: String| layout.write().choose(topic.name(), &id);
    view! { <Menu name=topic.name() legend answers chosen on_pick /> }
}

#[component]
fn SkippedLines(skipped: Vec<Skipped>) -> impl IntoView {
    let mut lines: Vec<String> =
        skipped.iter().take(MOST_SKIPPED_SHOWN).map(skipped_line).collect();
    if skipped.len() > lines.len() {
        lines.push(t!("skipped-more", count = skipped.len() - lines.len()));
    }
    let items = lines.into_iter().map(|line| view! { <li data-testid="skipped-line">{line}</li> });
    (!skipped.is_empty()).then(|| {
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
