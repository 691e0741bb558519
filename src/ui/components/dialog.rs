//! Modal dialogs. The browser traps the focus in one, and gives it back afterwards.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use super::buttons::{Button, ButtonKind};
use crate::ui::context::{FocusRank, focus_target};
use crate::ui::messages::t;

/// The dialog that a component lies in.
#[derive(Clone, Copy)]
struct Enclosing {
    is_open: RwSignal<bool>,
}

/// Its content is built each time that it opens.
#[component]
pub fn Dialog(
    id: &'static str,
    label: String,
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    // The event comes late, so the dialog may have been opened again by then.
    let on_close = move |event| is_open.set(event_target::<HtmlDialogElement>(&event).open());
    let content = move || {
        is_open.get().then(|| {
            provide_context(Enclosing { is_open });
            untrack(|| children())
        })
    };
    view! {
        <dialog id=id aria-label=label use:modal=is_open on:close=on_close>
            {content}
        </dialog>
    }
}

/// A directive that opens and closes a dialog, which no attribute can do modally.
fn modal(element: Element, is_open: RwSignal<bool>) {
    let dialog: HtmlDialogElement = element.unchecked_into();
    Effect::new(move || if is_open.get() { drop(dialog.show_modal()) } else { dialog.close() });
}

#[component]
pub fn CloseButton(#[prop(default = t!("close"))] label: String) -> impl IntoView {
    let Enclosing { is_open } = expect_context();
    view! { <Button label on_press=move || is_open.set(false) /> }
}

/// The same, for a dialog in which closing is the safe answer, and so takes the focus.
#[component]
pub fn FocusedCloseButton(
    #[prop(default = t!("close"))] label: String,
    #[prop(optional)] kind: ButtonKind,
) -> impl IntoView {
    let Enclosing { is_open } = expect_context();
    view! {
        <button
            type="button"
            class=kind.class()
            on:click=move |_| is_open.set(false)
            use:focus_target=FocusRank::Dialog
        >
            {label}
        </button>
    }
}

/// The heading, which takes the focus.
#[component]
pub fn DialogTitle(title: String) -> impl IntoView {
    view! {
        <h2 tabindex="-1" use:focus_target=FocusRank::Dialog>
            {title}
        </h2>
    }
}

/// The heading, with the button that closes the dialog.
#[component]
pub fn DialogHead(title: String) -> impl IntoView {
    view! {
        <div class="spread">
            <DialogTitle title />
            <CloseButton />
        </div>
    }
}
