//! The level editor. The draft's text is all its state: the map, the settings and the verdict follow from it.

mod draft;
mod easel;
mod faults;
mod proof;
mod settings;
mod shelf;
mod tools;
mod verdict;

use leptos::ev;
use leptos::prelude::*;

use self::draft::Draft;
use self::easel::Easel;
use self::settings::{Settings, Sources, begin};
use self::shelf::Shelf;
use self::tools::Tools;
use self::verdict::{Sharing, VerdictLine};
use super::made::take_copy;
use crate::games::snake::sketch::Stroke;
use crate::ui::components::{Page, Section, Toast, ToastLine};
use crate::ui::messages::t;

#[component]
pub fn EditorScreen() -> impl IntoView {
    let (toast, draft) = (Toast::provide(), Draft::new());
    let (proof, stroke) = (proof::of(draft), RwSignal::new(Stroke::default()));
    if let Some(copy) = take_copy() {
        begin(draft, toast, copy);
    }
    let on_key = move |event: ev::KeyboardEvent| {
        let is_in_field =
            event_target::<web_sys::Element>(&event).matches("textarea, [type=text]") == Ok(true);
        if (event.ctrl_key() || event.meta_key()) && !is_in_field {
            match (letter(&event).as_str(), event.shift_key()) {
                ("z", false) => draft.undo(),
                ("z" | "y", _) => draft.redo(),
                _ => return,
            }
            event.prevent_default();
        }
    };
    view! {
        <Page screen="editor" title=t!("maker-title") attr:data-game="snake" on:keydown=on_key>
            <div class="drawing-board">
                <VerdictLine draft proof />
                <Easel draft stroke />
                <Tools draft stroke />
            </div>
            <div class="beside-the-board">
                <Section heading=t!("maker-text")>
                    <textarea
                        class="level-text"
                        dir="ltr"
                        wrap="off"
                        spellcheck="false"
                        autocapitalize="off"
                        translate="no"
                        aria-label=t!("maker-text")
                        data-testid="level-text"
                        prop:value=move || draft.text.get()
                        on:input=move |event| draft.type_over(event_target_value(&event))
                    ></textarea>
                    <p class="menu-note">{t!("maker-text-help")}</p>
                </Section>
                <Sharing draft proof />
            </div>
            <Settings draft />
            <Sources draft />
            <Shelf draft />
            <ToastLine />
        </Page>
    }
}

/// The letter on a key or, on a layout with another alphabet, the one that QWERTY has there.
fn letter(event: &ev::KeyboardEvent) -> String {
    let name = if event.key().is_ascii() { event.key() } else { event.code() };
    name.trim_start_matches("Key").to_ascii_lowercase()
}
