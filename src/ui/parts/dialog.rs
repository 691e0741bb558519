//! Modal dialogs. The browser traps the focus in one, and gives it back afterwards.

use leptos::prelude::*;

use super::{button, refocus};
use crate::browser::page;
use crate::ui::reactive::{Action, Text, action, derived, when};

/// A dialog whose content is built each time that it opens, and the action that opens it.
pub fn dialog(
    id: &'static str,
    label: &'static str,
    content: impl Fn() -> AnyView + Send + 'static,
) -> (Action, AnyView) {
    fn boxed(
        id: &'static str,
        label: &'static str,
        content: Box<dyn Fn() -> AnyView + Send>,
    ) -> (Action, AnyView) {
        let is_open = RwSignal::new(false);
        let open = action(move || {
            is_open.set(true);
            page::open_dialog(&format!("#{id}"));
        });
        let content = when(derived(move || is_open.get()), move || {
            refocus();
            content()
        });
        let view = view! {
            <dialog id=id aria-label=label on:close=move |_| is_open.set(false)>{content}</dialog>
        };
        (open, view.into_any())
    }
    boxed(id, label, Box::new(content))
}

/// A dialog's heading, with the button that closes it.
pub fn dialog_head(title: Text) -> AnyView {
    view! {
        <div class="spread">
            <h2 tabindex="-1">{title}</h2>
            {button("Close", "", action(page::close_dialog))}
        </div>
    }
    .into_any()
}
