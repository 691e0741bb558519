//! A file's way into the editor, and the choice of its encoding where that had to be guessed.

use encoding_rs::Encoding;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::editor_state::EditorState;
use super::preview::explain;
use crate::browser::files;
use crate::records::lists::{Draft, WordList};
use crate::ui::components::{Complaint, Menu, OnDemand, lazy};
use crate::ui::context::{Navigator, use_navigator};
use crate::ui::messages::t;
use crate::words::list::{self, Decoded, ENCODINGS, LARGEST_FILE, Layout, ListError};

/// A file that was not evidently Unicode, kept so that it can be read another way.
#[derive(Clone)]
struct DoubtfulFile {
    name: String,
    bytes: Vec<u8>,
    /// The encoding in which it is in the editor. It has none if it did not look like text.
    encoding: Option<&'static Encoding>,
    /// What the editor held once the file had been tried.
    editor_text: String,
}

#[derive(Clone, Copy)]
enum Refusal {
    Unreadable(ListError),
    NoWords,
}

impl From<ListError> for Refusal {
    fn from(error: ListError) -> Self {
        Self::Unreadable(error)
    }
}

#[derive(Clone, Copy)]
pub struct FileLoader {
    editor: EditorState,
    navigator: Navigator,
    complaint: Complaint,
    doubtful: RwSignal<Option<DoubtfulFile>>,
    /// The name and bytes of one that waits for the code that reads it.
    workbook: RwSignal<Option<(String, Vec<u8>)>>,
}

impl FileLoader {
    pub fn new(complaint: Complaint) -> Self {
        Self {
            editor: expect_context(),
            navigator: use_navigator(),
            complaint,
            doubtful: RwSignal::new(None),
            workbook: RwSignal::new(None),
        }
    }

    /// Puts a file's text in the editor or, if it is a list sent as a file, plays it.
    pub fn load(self, file: File) {
        spawn_local(async move {
            // A list that was read at the limit is a little larger once it is packed for sending.
            if files::size(&file) > 2 * LARGEST_FILE {
                return self.complaint.set(Some(explain(ListError::TooLarge)));
            }
            match files::bytes(&file).await {
                _ if self.doubtful.is_disposed() => {}
                Err(_) => self.complaint.set(Some(t!("file-unreadable"))),
                Ok(bytes) if list::is_workbook(&bytes) => {
                    self.workbook.set(Some((file.name(), bytes)));
                }
                Ok(bytes) => match WordList::route_in(&bytes) {
                    Some(route) => self.navigator.go(route),
                    None => self.open(file.name(), bytes, None),
                },
            }
        });
    }

    /// Takes a text that is too long to go through the text area.
    pub fn paste(self, text: String) {
        let refusal = match list::read_with_questions(&text, Layout::default()) {
            Ok((reading, _)) if reading.entries.is_empty() => Some(t!("list-paste-no-words")),
            read => read.err().map(explain),
        };
        if refusal.is_none() {
            let draft = Draft { text, ..self.editor.draft.get_untracked() };
            self.editor.replace_draft(draft, t!("list-pasted"));
        }
        self.complaint.set(refusal);
    }

    fn open(self, name: String, bytes: Vec<u8>, chosen: Option<&'static Encoding>) {
        let read = self.read(&name, &bytes, chosen);
        // UTF-16 without its mark looks like no text at all.
        let is_doubtful = chosen.is_some()
            || matches!(read, Ok(Some(_)) | Err(Refusal::Unreadable(ListError::NotText)));
        let (encoding, editor_text) =
            (read.ok().flatten(), self.editor.draft.read_untracked().text.clone());
        let complaint = read.err().map(|refusal| match refusal {
            Refusal::Unreadable(error) => explain(error),
            Refusal::NoWords => t!("list-file-no-words", file = name),
        });
        self.doubtful.set(is_doubtful.then_some(DoubtfulFile {
            name,
            bytes,
            encoding,
            editor_text,
        }));
        self.complaint.set(complaint);
    }

    /// Gives the encoding that it was read in, unless that was evident.
    fn read(
        self,
        name: &str,
        bytes: &[u8],
        chosen: Option<&'static Encoding>,
    ) -> Result<Option<&'static Encoding>, Refusal> {
        let Decoded { text, legacy_encoding } = list::decode_file(bytes, chosen)?;
        let (reading, _) = list::read_with_questions(&text, Layout::default())?;
        if reading.entries.is_empty() {
            return Err(Refusal::NoWords);
        }
        let is_in_editor =
            self.doubtful.read_untracked().as_ref().is_some_and(|file| file.encoding.is_some());
        if chosen.is_some() && is_in_editor {
            // Undo still brings back what was there before the file.
            self.editor.draft.write().text = text;
        } else {
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            // The first heading of a whole term is no name for it.
            let is_a_term = list::weeks(&text, &Layout::default()).is_ok_and(|it| !it.is_empty());
            let list_name = if reading.title.is_some() && !is_a_term { "" } else { stem };
            let draft = Draft { name: list_name.into(), text, ..Draft::default() };
            self.editor.replace_draft(draft, t!("list-file-read", file = name));
        }
        Ok(chosen.or(legacy_encoding))
    }
}

#[component]
pub fn WorkbookInHand(loader: FileLoader) -> impl IntoView {
    provide_context(loader);
    move || {
        loader
            .workbook
            .read()
            .is_some()
            .then(|| view! { <OnDemand view=lazy!(lists_workbook, <WorkbookReader />) /> })
    }
}

#[component]
fn WorkbookReader() -> impl IntoView {
    let loader: FileLoader = expect_context();
    Effect::new(move || {
        let Some((name, bytes)) = loader.workbook.write().take() else { return };
        untrack(|| match list::workbook_text(&bytes) {
            Ok(text) => loader.open(name, text.into_bytes(), None),
            Err(error) => loader.complaint.set(Some(explain(error))),
        });
    });
}

/// It goes once the text is edited, since another encoding would then undo the edits.
#[component]
pub fn EncodingMenu(loader: FileLoader) -> impl IntoView {
    let FileLoader { doubtful, editor, .. } = loader;
    let is_offered = move || {
        doubtful.read().as_ref().is_some_and(|file| file.editor_text == editor.draft.read().text)
    };
    let answers = || {
        let answer = |name: &str| (name.to_owned(), t!("encoding-name", encoding = name));
        let encodings = ENCODINGS.iter().map(|encoding| answer(encoding.name()));
        [(String::new(), t!("encoding-none"))].into_iter().chain(encodings).collect()
    };
    let chosen = Signal::derive(move || {
        doubtful
            .read()
            .as_ref()
            .and_then(|file| file.encoding)
            .map_or("", Encoding::name)
            .to_owned()
    });
    let on_pick = move |id: String| {
        let encoding = ENCODINGS.iter().find(|encoding| encoding.name() == id);
        if let Some((&encoding, file)) = encoding.zip(doubtful.get_untracked()) {
            loader.open(file.name, file.bytes, Some(encoding));
        }
    };
    view! {
        <Show when=is_offered>
            <Menu name="encoding" legend=t!("encoding-question") answers=answers() chosen on_pick />
        </Show>
    }
}
