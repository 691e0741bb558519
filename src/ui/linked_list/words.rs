//! A list of words to add to and search.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

use super::chain::{Chain, Node, NodeState};
use crate::browser::compose;
use crate::linked_list::LinkedList;
use crate::ui::components::{Feedback, FeedbackLine, Remount, use_feedback};
use crate::ui::messages::t;

#[derive(Clone, Copy)]
enum LastAction {
    Added,
    /// At this position, counted from 1.
    Found(usize),
    NotFound,
}

#[component]
pub fn WordsLesson() -> impl IntoView {
    let list = StoredValue::new(LinkedList::<String>::default());
    let (last, actions) = (StoredValue::new(LastAction::Added), RwSignal::new(0_usize));
    let feedback = Feedback::provide();
    feedback.tell(t!("word-chain-empty"));
    let report = move |action, news| {
        last.set_value(action);
        *actions.write() += 1;
        feedback.tell(news);
    };

    let add = move |word: String| {
        report(LastAction::Added, t!("word-chain-added", word = word));
        list.write_value().push_head(word);
    };
    let find = move |word: String| {
        let list = list.read_value();
        match list.find(&word) {
            Some(position) => {
                report(
                    LastAction::Found(position),
                    t!("word-chain-found", word = word, position = position),
                );
            }
            None => report(
                LastAction::NotFound,
                t!("word-chain-not-found", word = word, count = list.len()),
            ),
        }
    };
    view! {
        <section class="card">
            <h2>{t!("word-chain-title")}</h2>
            <p>{t!("word-chain-lead")}</p>
            <WordForm
                label=t!("word-chain-to-add")
                verb=t!("word-chain-add")
                hook="add-word"
                on_submit=add
            />
            <WordForm
                label=t!("word-chain-to-find")
                verb=t!("word-chain-find")
                hook="find-word"
                on_submit=find
            />
            <FeedbackLine />
            <Remount key=move || actions.get()>
                <Chain label=t!("word-chain") nodes=nodes(&list.read_value(), last.get_value()) />
            </Remount>
        </section>
    }
}

#[component]
fn WordForm(
    label: String,
    verb: String,
    hook: &'static str,
    #[prop(into)] on_submit: Callback<(String,)>,
) -> impl IntoView {
    let (field, feedback) = (NodeRef::<Input>::new(), use_feedback());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get_untracked() else { return };
        match compose(&field.value()).trim() {
            "" => feedback.tell(t!("word-chain-type-first")),
            word => on_submit.run((word.into(),)),
        }
        field.set_value("");
    };
    view! {
        <form class="entry" on:submit=submit>
            <label class="field">
                {label}
                <input node_ref=field autocomplete="off" autocapitalize="none" data-testid=hook />
            </label>
            <button class="button">{verb}</button>
        </form>
    }
}

fn nodes(list: &LinkedList<String>, last: LastAction) -> Vec<Node> {
    let node = |(place, word): (usize, &String)| {
        let state = match last {
            LastAction::Added if place == 0 => NodeState::New,
            LastAction::Found(position) if place + 1 == position => NodeState::Found,
            LastAction::Found(position) if place < position => NodeState::Passed,
            LastAction::NotFound => NodeState::Passed,
            _ => NodeState::Untouched,
        };
        Node { text: word.clone(), state }
    };
    list.iter().enumerate().map(node).collect()
}
