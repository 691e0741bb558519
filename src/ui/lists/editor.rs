//! The fields in which a list is typed, pasted or loaded from a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess::records::lists::WordList;
use recess::words::list::{self, LARGEST_FILE, ListError};
use web_sys::File;

use super::desk::{Desk, Draft};
use super::preview;
use crate::browser::files;
use crate::ui::app::app;
use crate::ui::parts::{button, notice};
use crate::ui::reactive::{action, derived, keep, nothing, renewed, when};

const EXAMPLE: &str =
    "planet - It goes round a star\ncomet - A ball of ice with a tail\nblack hole";

pub fn view(desk: Desk) -> AnyView {
    let complaint = RwSignal::new(None::<String>);
    let take = move |file: File| {
        spawn_local(async move {
            complaint.try_set(load(desk, &file).await.err());
        });
    };
    keep(files::on_drop(take));

    let save = move || {
        let id = desk.save();
        let is_readable = desk.reading.read_untracked().is_ok();
        complaint.set((id.is_none() && is_readable).then(|| "Add at least one word first.".into()));
        id
    };
    let share = action(move || save().into_iter().for_each(|id| desk.share(id)));
    let save = action(move || {
        if save().is_some() {
            desk.toast.tell(format!("Saved “{}”.", untrack(|| desk.name())));
        }
    });
    let clear = action(move || desk.replace_draft(Draft::default(), "Started a new list.".into()));
    let is_begun = derived(move || *desk.draft.read() != Draft::default());

    view! {
        <div class="panes">
            <div class="pane">
                <label class="field">
                    "Words, each with a clue if you like"
                    <textarea
                        data-testid="list-text"
                        rows="8"
                        placeholder=EXAMPLE
                        autocapitalize="off"
                        prop:value=derived(move || desk.draft.read().text.clone())
                        on:input=move |event| {
                            desk.draft.write().text = event_target_value(&event);
                            complaint.set(None);
                        }
                    ></textarea>
                </label>
                <p class="spread from-file">
                    <label class="button file">
                        "Choose a file"
                        <input
                            type="file"
                            data-testid="list-file"
                            on:change=move |event| files::chosen(&event).into_iter().for_each(take)
                        />
                    </label>
                    <small>"or drop one here: .txt, .csv or .tsv"</small>
                </p>
                {renewed(move || complaint.get().map_or_else(nothing, notice))}
            </div>
            <div class="pane">{preview::view(desk)}</div>
        </div>
        <div class="spread wrapping">
            <label class="field">
                "List name"
                <input
                    maxlength=WordList::LONGEST_NAME.to_string()
                    placeholder=derived(move || desk.name())
                    prop:value=derived(move || desk.draft.read().name.clone())
                    on:input=move |event| desk.draft.write().name = event_target_value(&event)
                />
            </label>
            <div class="buttons">
                {button("Share", "primary", share)}
                {button("Save", "", save)}
                {when(is_begun, move || button("New list", "", clear))}
            </div>
        </div>
    }
    .into_any()
}

/// Puts a file's text in the editor or, if it is a list sent as a file, plays it.
async fn load(desk: Desk, file: &File) -> Result<(), String> {
    // A list that was read at the limit is a little larger once it is packed for sending.
    if files::size(file) > 2 * LARGEST_FILE {
        return Err(ListError::TooLarge.to_string());
    }
    let bytes = files::bytes(file).await.map_err(|error| error.to_string())?;
    if desk.draft.is_disposed() {
        return Ok(());
    }
    if let Some(address) = WordList::address_in(&bytes) {
        app().go(address);
        return Ok(());
    }
    let text = list::decode(&bytes).map_err(|error| error.to_string())?;
    let name = file.name();
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    let has_title = list::read(&text, list::Layout::default())
        .map_err(|error| error.to_string())?
        .title
        .is_some();
    let draft = Draft { id: String::new(), name: if has_title { "" } else { stem }.into(), text };
    desk.replace_draft(draft, format!("Read {name}."));
    Ok(())
}
