//! The fields in which a list is typed, pasted or loaded from a file.

use leptos::prelude::*;

use super::editor_state::EditorState;
use super::file::{EncodingMenu, FileLoader};
use super::preview::Preview;
use super::toast::Toast;
use crate::browser::files;
use crate::records::ListDraft;
use crate::records::lists::WordList;
use crate::ui::components::{Button, ButtonKind, Complaint, Complaints, FileButton};
use crate::ui::messages::t;

#[component]
pub fn Editor(on_share: Callback<String>) -> impl IntoView {
    let (editor, complaint) = (expect_context::<EditorState>(), Complaint::default());
    let loader = FileLoader::new(complaint);
    StoredValue::new_local(files::on_drop(move |file| loader.load(file)));
    let on_input = move |event| {
        editor.draft.write().text = event_target_value(&event);
        complaint.set(None);
    };
    view! {
        <div class="panes">
            <div class="pane">
                <label class="field">
                    {t!("editor-words")}
                    <textarea
                        node_ref=editor.text_area
                        data-testid="list-text"
                        rows="8"
                        placeholder=t!("editor-example")
                        autocapitalize="off"
                        prop:value=Memo::new(move |_| editor.draft.read().text.clone())
                        on:input=on_input
                    ></textarea>
                </label>
                <p class="spread from-file">
                    <FileButton
                        label=t!("editor-choose-file")
                        hook="list-file"
                        on_choose=move |file| loader.load(file)
                    />
                    <small>{t!("editor-drop-file")}</small>
                </p>
                <Complaints complaint />
            </div>
            <div class="pane">
                <Preview>
                    <EncodingMenu loader />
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
fn EditorButtons(complaint: Complaint, on_share: Callback<String>) -> impl IntoView {
    let (editor, toast): (EditorState, Toast) = (expect_context(), expect_context());
    let try_save = move || {
        let id = editor.save();
        let is_readable = editor.reading.read_untracked().is_ok();
        complaint.set((id.is_none() && is_readable).then(|| t!("editor-no-words")));
        id
    };
    let share = move || try_save().into_iter().for_each(|id| on_share.run(id));
    let save = move || {
        if try_save().is_some() {
            toast.tell(t!("list-saved", name = editor.name()));
        }
    };
    let clear = move || editor.replace_draft(ListDraft::default(), t!("list-started"));
    view! {
        <div class="buttons">
            <Button kind=ButtonKind::Primary label=t!("share") on_press=share />
            <Button label=t!("save") on_press=save />
            <Show when=move || *editor.draft.read() != ListDraft::default()>
                <Button label=t!("editor-new-list") on_press=clear />
            </Show>
        </div>
    }
}
