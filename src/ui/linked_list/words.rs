//! A list of words to add to and search.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use recess::linked_list::LinkedList;

use super::{Node, chain, end_tag};
use crate::browser::compose;
use crate::ui::app::app;
use crate::ui::parts::counted;
use crate::ui::play::feedback::Feedback;
use crate::ui::reactive::renewed;

#[derive(Clone, Copy)]
enum LastAction {
    Added,
    Found(usize),
    NotFound,
}

pub fn lesson() -> AnyView {
    let state = RwSignal::new((LinkedList::<String>::default(), LastAction::Added));
    let feedback = Feedback::new(app());
    feedback.tell("The list is empty. Add a word.".into());

    let add = Callback::new(move |word: String| {
        feedback.tell(format!("Added {word} at the head."));
        let (list, last) = &mut *state.write();
        list.push_head(word);
        *last = LastAction::Added;
    });
    let find = Callback::new(move |word: String| {
        let (list, last) = &mut *state.write();
        *last = list.find(&word).map_or(LastAction::NotFound, LastAction::Found);
        feedback.tell(match *last {
            LastAction::Found(position) => format!("{word} is at position {position}."),
            _ => format!("{word} was not found, after looking at {}.", counted(list.len(), "node")),
        });
    });
    let drawing = renewed(move || {
        let (list, last) = &*state.read();
        let node = |(place, word): (usize, &String)| {
            let state = match *last {
                LastAction::Added if place == 0 => "new",
                LastAction::Found(position) if place + 1 == position => "found",
                LastAction::Found(position) if place < position => "passed",
                LastAction::NotFound => "passed",
                _ => "",
            };
            Node { text: word.clone(), state, tag: end_tag(place, list.len()) }
        };
        chain("The words, from head to tail", list.iter().enumerate().map(node).collect())
    });
    view! {
        <section class="card">
            <h2>"A list of words"</h2>
            <p>
                "Adding is one step, however long the list. "
                "Finding walks from the head to the first exact match, capitals and all."
            </p>
            {form("Word to add", "Add", "add-word", add, feedback)}
            {form("Word to find", "Find", "find-word", find, feedback)}
            {feedback.view()}
            {drawing}
        </section>
    }
    .into_any()
}

fn form(
    label: &'static str,
    verb: &'static str,
    hook: &'static str,
    submit: Callback<String>,
    feedback: Feedback,
) -> AnyView {
    let field = NodeRef::<Input>::new();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get_untracked() else { return };
        match compose(&field.value()).trim() {
            "" => feedback.tell("Type a word first.".into()),
            word => submit.run(word.into()),
        }
        field.set_value("");
    };
    view! {
        <form class="entry" on:submit=on_submit>
            <label class="field">
                {label}
                <input node_ref=field autocomplete="off" autocapitalize="none" data-testid=hook />
            </label>
            <button class="button">{verb}</button>
        </form>
    }
    .into_any()
}
