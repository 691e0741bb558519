//! The offer to make a list of each week, when the editor holds a whole term.

use leptos::prelude::*;

use super::editor_state::EditorState;
use super::language::Languages;
use super::saved_lists::SavedLists;
use crate::browser::{calendar, compose, fresh_seed};
use crate::records::Moment;
use crate::records::lists::{Assignment, Draft, Folder, WordList};
use crate::ui::components::{Button, ButtonKind, Notice, Toast};
use crate::ui::context::use_storage;
use crate::ui::messages::t;
use crate::words::list::{self, Layout, MOST_WEEKS, Part};

#[component]
pub fn WeeksOffer() -> impl IntoView {
    let (editor, languages): (EditorState, Languages) = (expect_context(), expect_context());
    let (storage, saved, toast) =
        (use_storage(), expect_context::<SavedLists>(), expect_context::<Toast>());
    let weeks = Memo::new(move |_| {
        // The answers about the whole text's columns do not hold for a week's.
        let is_dotted = editor.language.get().dots_its_i();
        let layout = if is_dotted { Draft::default().dotted_layout() } else { Layout::default() };
        list::weeks(&compose(&editor.typing.text.read()), &layout)
    });
    let save = Callback::new(move |()| {
        editor.typing.catch_up();
        let (weeks, before) =
            (weeks.get_untracked().unwrap_or_default(), editor.draft.get_untracked());
        let (folder, now, count) = (untrack(|| editor.name()), calendar::now(), weeks.len());
        let is_a_week = weeks.iter().any(|week| week.name == folder);
        let folder = if is_a_week { t!("list-default-name") } else { folder };
        let all: Vec<_> = weeks.iter().flat_map(|week| week.entries.clone()).collect();
        let language = before.language().unwrap_or_else(|| languages.suggest(&all));
        let mut failure = None;
        storage.undoably(|| {
            // The latest list comes first, so the first week must seem the latest.
            for (Part { name, entries }, age) in weeks.into_iter().zip(0..) {
                let id = Moment { millis: now.millis.saturating_sub(age), ..now }.id(fresh_seed());
                let name = if name.is_empty() { &folder } else { &name };
                let name = name.chars().take(WordList::LONGEST_NAME).collect();
                storage.save(&id, &Assignment::new(name, entries, language));
                storage.save(&id, &Folder(folder.clone()));
                failure = failure.take().or_else(|| saved.failure_of(&id));
            }
        });
        let undo = storage.take_undo();
        storage.ask_to_persist();
        if failure.is_none() {
            editor.draft.set(Draft::default());
        }
        let news = failure.unwrap_or_else(|| t!("weeks-saved", count = count, folder = folder));
        toast.discarded(news, move || {
            undo();
            editor.draft.set(before.clone());
        });
    });
    move || match &*weeks.read() {
        Ok(weeks) if weeks.is_empty() => ().into_any(),
        Ok(weeks) => {
            let chip = |Part { name, entries }: &Part| {
                view! {
                    <li data-testid="week-found">
                        <bdi translate="no">{name.clone()}</bdi>
                        " "
                        <small>{t!("word-count", count = entries.len())}</small>
                    </li>
                }
            };
            view! {
                <div class="weeks-offer">
                    <ul class="ticks" tabindex="0" aria-label=t!("weeks-found")>
                        {weeks.iter().map(chip).collect_view()}
                    </ul>
                    <Button kind=ButtonKind::Primary label=t!("weeks-save", count = weeks.len()) on_press=save />
                </div>
            }
            .into_any()
        }
        Err(_) if editor.reading.read().is_err() => ().into_any(),
        Err(_) => view! { <Notice message=t!("weeks-too-many", most = MOST_WEEKS) /> }.into_any(),
    }
}
