//! The two kinds of page: a pupil's sheet, and the teacher's key to it.

use leptos::prelude::*;

use crate::ui::messages::{facts, t};

#[component]
pub fn PupilPage(
    class: &'static str,
    /// What kind of sheet it is.
    kind: String,
    list: String,
    task: String,
    /// The number that its key has too.
    #[prop(optional)]
    edition: Option<u32>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("paper {class}")>
            <p class="fill-in">
                <span>{t!("worksheet-name")}</span>
                <span>{t!("worksheet-date")}</span>
            </p>
            <Heading title=list kind edition />
            <p>{task}</p>
            {children()}
        </section>
    }
}

#[component]
pub fn KeyPage(
    class: &'static str,
    kind: String,
    list: String,
    #[prop(optional)] edition: Option<u32>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("paper {class}")>
            <Heading title=t!("worksheet-key-of", list = list) kind edition />
            {children()}
        </section>
    }
}

#[component]
fn Heading(title: String, kind: String, edition: Option<u32>) -> impl IntoView {
    let edition = edition.map(|number| t!("paper-edition", number = number.to_string()));
    view! {
        <header>
            <h2 dir="auto">{title}</h2>
            <span data-testid="sheet-kind">{facts([kind, edition.unwrap_or_default()])}</span>
        </header>
    }
}
