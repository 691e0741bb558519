//! The lists that are kept in this browser.

use std::sync::Arc;

use leptos::prelude::*;
use recess::choice::Choice;
use recess::records::lists::WordList;

use super::desk::Desk;
use crate::ui::parts::{button, counted, section};
use crate::ui::reactive::{action, derived, dynamic, when};

pub fn view(desk: Desk) -> AnyView {
    when(derived(move || !desk.lists.read().is_empty()), move || {
        let rows = dynamic(move || {
            desk.lists
                .get()
                .into_iter()
                .map(|(id, list)| row(desk, &id, &list))
                .collect::<Vec<_>>()
                .into_any()
        });
        section("shelf", "Your lists", view! { <ul class="rows">{rows}</ul> }.into_any())
    })
}

fn row(desk: Desk, id: &str, list: &Arc<WordList>) -> AnyView {
    let tool = |label, act: fn(Desk, &str, Arc<WordList>)| {
        let (id, list) = (id.to_owned(), Arc::clone(list));
        button(label, "", action(move || act(desk, &id, Arc::clone(&list))))
    };
    let about = format!("{} · {}", counted(list.entries.len(), "word"), list.terms.game.label());
    view! {
        <li data-testid="list-row">
            <span class="what">{list.name.clone()} " " <small>{about}</small></span>
            <div class="buttons" role="group" aria-label=list.name.clone()>
                {tool("Share", |desk, id, _| desk.share(id.into()))}
                {tool("Edit", |desk, id, list| desk.edit(id, &list))}
                {tool("Copy", |desk, _, list| desk.copy(&list))}
                {tool("Delete", Desk::delete)}
            </div>
        </li>
    }
    .into_any()
}
