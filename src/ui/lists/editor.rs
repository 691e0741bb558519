//! The fields in which a list is typed, pasted or loaded from a file.

use leptos::ev::ClipboardEvent;
use leptos::prelude::*;

use super::draft_keeper::DraftKeeper;
use super::editor_state::{Destination, EditorState};
use super::file::{EncodingMenu, FileLoader, WorkbookInHand};
use super::handout::save_as_file;
use super::language::ListLanguageMenu;
use super::preview::Preview;
use super::weeks::WeeksOffer;
use crate::browser::files;
use crate::records::lists::{Draft, WordList};
use crate::ui::components::{Button, ButtonKind, Complaint, Complaints, FileButton};
use crate::ui::messages::t;

/// Past any of these, laying a text out in a text area would stall the page.
const MOST_BYTES_SHOWN: usize = 600_000;
const MOST_LINES_SHOWN: usize = 20_000;
const LONGEST_LINE_SHOWN: usize = 60_000;

#[component]
pub fn Editor(on_share: Callback<String>) -> impl IntoView {
    let (editor, complaint) = (expect_context::<EditorState>(), Complaint::default());
    let loader = FileLoader::new(complaint);
    StoredValue::new_local(files::on_drop(move |file| loader.load(file)));
    let edited = Memo::new(move |_| editor.edited_list());
    let editing = move || {
        let (_, name) = edited.get()?;
        Some(view! { <p class="editing">{t!("list-editing", name = name)}</p> })
    };
    view! {
        {editing}
        <div class="panes">
            <div class="pane">
                <WordsField loader complaint />
                <p class="spread from-file">
                    <FileButton
                        label=t!("editor-choose-file")
                        hook="list-file"
                        on_choose=move |file| loader.load(file)
                    />
                    <small>{t!("editor-drop-file")}</small>
                </p>
                <WorkbookInHand loader />
                <Complaints complaint />
                <ListLanguageMenu draft=editor.draft language=editor.language />
            </div>
            <div class="pane">
                <Preview>
                    <EncodingMenu loader />
                    <WeeksOffer />
                </Preview>
            </div>
        </div>
        <div class="spread wrapping">
            <label class="field">
                {t!("editor-name")}
                <input
                    maxlength=WordList::LONGEST_NAME.to_string()
                    placeholder=move || editor.name()
                    prop:value=Memo::new(move |_| editor.draft.read().name.clone())
                    on:input=move |event| editor.draft.write().name = event_target_value(&event)
                />
            </label>
            <EditorButtons complaint on_share />
        </div>
    }
}

#[component]
fn WordsField(loader: FileLoader, complaint: Complaint) -> impl IntoView {
    let EditorState { draft, typing, text_area, .. } = expect_context();
    let is_shown = Memo::new(move |_| can_be_shown(&draft.read().text));
    let on_input = move |event| {
        typing.type_in(event_target_value(&event));
        complaint.set(None);
    };
    let on_paste = move |event: ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !can_be_shown(text)) {
            event.prevent_default();
            loader.paste(text);
        }
    };
    view! {
        <label class="field">
            {t!("editor-words")}
            <textarea
                node_ref=text_area
                data-testid="list-text"
                rows="8"
                dir="auto"
                placeholder=move || {
                    if is_shown.get() { t!("editor-example") } else { t!("editor-too-long") }
                }
                readonly=move || !is_shown.get()
                autocapitalize="off"
                prop:value=Memo::new(move |_| {
                    if is_shown.get() { draft.read().text.clone() } else { String::new() }
                })
                on:input=on_input
                on:paste=on_paste
            ></textarea>
        </label>
        <Show when=move || !DraftKeeper::can_keep(&draft.read())>
            <p class="notice" role="status" data-testid="notice">
                {t!("editor-not-kept")}
            </p>
        </Show>
    }
}

#[component]
fn EditorButtons(complaint: Complaint, on_share: Callback<String>) -> impl IntoView {
    let editor: EditorState = expect_context();
    let save = move |destination| {
        let id = untrack(|| editor.save(destination));
        let is_readable = editor.reading.read_untracked().is_ok();
        complaint.set((id.is_none() && is_readable).then(|| t!("editor-no-words")));
        id
    };
    let share = move || save(Destination::Usual).into_iter().for_each(|id| on_share.run(id));
    let other_way = Memo::new(move |_| match editor.edited_list() {
        Some(_) => Some((t!("editor-save-as-new"), Destination::NewList)),
        None => editor
            .replaceable_list()
            .map(|(id, name)| (t!("editor-replace", name = name), Destination::InPlaceOf(id))),
    });
    let other_button = move || {
        let (label, destination) = other_way.get()?;
        Some(view! { <Button label on_press=move || drop(save(destination.clone())) /> })
    };
    let download = move || untrack(|| editor.unstored_list()).inspect(|list| save_as_file(list));
    let clear = move || editor.replace_draft(Draft::default(), t!("list-started"));
    view! {
        <div class="buttons">
            <Button kind=ButtonKind::Primary label=t!("share") on_press=share />
            <Button label=t!("save") on_press=move || drop(save(Destination::Usual)) />
            <Show when=move || editor.unstored_list().is_some()>
                <Button label=t!("handout-save") on_press=move || drop(download()) />
            </Show>
            {other_button}
            <Show when=move || *editor.draft.read() != Draft::default()>
                <Button label=t!("editor-new-list") on_press=clear />
            </Show>
        </div>
    }
}

fn can_be_shown(text: &str) -> bool {
    text.len() <= MOST_BYTES_SHOWN
        && text.lines().count() <= MOST_LINES_SHOWN
        && text.lines().all(|line| line.len() <= LONGEST_LINE_SHOWN)
}
