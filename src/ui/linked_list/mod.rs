//! A page for people learning how the snake works.

mod chain;
mod stepper;
mod words;

use leptos::prelude::*;

use self::stepper::SnakeLesson;
use self::words::WordsLesson;
use super::components::{Page, SLOT, Sentence};
use super::messages::t;

#[component]
pub fn LinkedListScreen() -> impl IntoView {
    view! {
        <Page screen="linked-list" title=t!("linked-list-title")>
            <p class="lead">
                <Sentence text=t!("linked-list-lead", term = SLOT)>
                    <b>{t!("linked-list-term")}</b>
                </Sentence>
            </p>
            <div class="lessons">
                <WordsLesson />
                <SnakeLesson />
            </div>
        </Page>
    }
}
