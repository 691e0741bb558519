//! What was understood of the text in the editor, and what was not.

use leptos::prelude::*;
use recess::words::list::{Entry, Reading, Skipped};

use super::desk::Desk;
use crate::ui::parts::{counted, menu, notice};
use crate::ui::reactive::{derived, dynamic, nothing};

const MOST_SKIPPED_SHOWN: usize = 200;

pub fn view(desk: Desk) -> AnyView {
    let tally = derived(move || match &*desk.reading.read() {
        Ok(Reading { entries, skipped, .. }) if !skipped.is_empty() => {
            format!("{}, {} skipped", counted(entries.len(), "word"), skipped.len())
        }
        Ok(reading) if !reading.entries.is_empty() => counted(reading.entries.len(), "word"),
        _ => "Your words will show here".into(),
    });
    let answer = Callback::new(move |(name, id): (&'static str, String)| {
        desk.layout.write().choose(name, &id);
    });
    let content = dynamic(move || match &*desk.reading.read() {
        Ok(Reading { entries, skipped, questions, .. }) => view! {
            {questions.iter().map(|question| menu(question.clone(), answer)).collect::<Vec<_>>()}
            <div class="preview" tabindex="0" role="region" aria-label="Preview">
                <ol>{entries.iter().map(entry).collect::<Vec<_>>()}</ol>
            </div>
            {skipped_lines(skipped)}
        }
        .into_any(),
        Err(error) => notice(error.to_string()),
    });
    view! { <h3 aria-live="polite">{tally}</h3> {content} }.into_any()
}

fn entry(Entry { word, clue }: &Entry) -> AnyView {
    view! {
        <li><b data-testid="list-word" translate="no">{word.to_string()}</b> " " {clue.clone().unwrap_or_default()}</li>
    }
    .into_any()
}

fn skipped_lines(skipped: &[Skipped]) -> AnyView {
    if skipped.is_empty() {
        return nothing();
    }
    let line =
        |Skipped { line, text, reason }: &Skipped| format!("Line {line}, “{text}”, {reason}.");
    let mut lines: Vec<String> = skipped.iter().take(MOST_SKIPPED_SHOWN).map(line).collect();
    if skipped.len() > lines.len() {
        lines.push(format!("And {} more.", skipped.len() - lines.len()));
    }
    let items = lines
        .into_iter()
        .map(|line| view! { <li data-testid="skipped-line">{line}</li> }.into_any());
    view! { <ul class="skipped" tabindex="0" aria-label="Skipped">{items.collect::<Vec<_>>()}</ul> }
        .into_any()
}
