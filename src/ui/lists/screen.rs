use std::sync::Arc;

use leptos::prelude::*;

use super::editor::Editor;
use super::editor_state::EditorState;
use super::language::Languages;
use super::library::Library;
use super::saved_lists::SavedLists;
use super::share::ShareDialog;
use crate::records::Route;
use crate::records::lists::Assignment;
use crate::ui::components::{Loaded, PageName, Section, TeacherPage, Toast, ToastLine};
use crate::ui::context::use_words;
use crate::ui::messages::t;
use crate::ui::results::WaitingResults;

#[component]
pub fn ListsScreen() -> impl IntoView {
    let (words, page) = (use_words(), PageName { screen: "lists", title: t!("lists-title") });
    view! {
        <Loaded fetch=move || Languages::fetch(words) page let:languages>
            <Lists languages />
        </Loaded>
    }
}

#[component]
fn Lists(languages: Languages) -> impl IntoView {
    provide_context(languages);
    Toast::provide();
    provide_context(SavedLists::new());
    let editor = EditorState::new();
    provide_context(editor);
    let (shared, is_sharing) = (StoredValue::new(String::new()), RwSignal::new(false));
    let on_share = Callback::new(move |id| {
        shared.set_value(id);
        is_sharing.set(true);
    });
    let on_edit = move |id: String, set: Arc<Assignment>| editor.edit(&id, &set.list);
    view! {
        <TeacherPage route=Route::Lists title=t!("lists-title")>
            <Section class="editor" heading=t!("editor-title")>
                <Editor on_share />
            </Section>
            <Library on_share on_edit />
            <WaitingResults />
            <ToastLine hook="feedback" />
            <ShareDialog id=shared is_open=is_sharing />
        </TeacherPage>
    }
}
