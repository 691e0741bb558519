//! The line at the foot of the window that says what was last done, and offers to undo it.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use crate::ui::context::use_focus;
use crate::ui::messages::t;

#[derive(Clone, Copy, Default)]
pub struct Toast {
    news: RwSignal<String>,
    undo: RwSignal<Option<Arc<dyn Fn() + Send + Sync>>>,
    wants_focus: RwSignal<bool>,
}

impl Toast {
    pub fn tell(self, news: String) {
        self.news.set(news);
        self.undo.set(None);
    }

    pub fn tell_with_undo(self, news: String, undo: impl Fn() + Send + Sync + 'static) {
        self.news.set(news);
        self.undo.set(Some(Arc::new(undo)));
    }

    /// For when the button that was pressed has gone.
    pub fn focus_undo(self) {
        self.wants_focus.set(true);
    }
}

#[component]
pub fn ToastLine() -> impl IntoView {
    let toast: Toast = expect_context();
    view! {
        <p class="toast" role="status" data-testid="feedback">
            <Show when=move || !toast.news.read().is_empty()>
                <span>{toast.news}</span>
            </Show>
            <Show when=move || toast.undo.read().is_some()>
                <UndoButton toast />
            </Show>
        </p>
    }
}

#[component]
fn UndoButton(toast: Toast) -> impl IntoView {
    let (button, focus) = (NodeRef::<html::Button>::new(), use_focus());
    Effect::new(move || {
        if let (Some(button), true) = (button.get(), toast.wants_focus.get()) {
            let _ = button.focus();
            toast.wants_focus.set(false);
        }
    });
    let undo = move |_| {
        if let Some(undo) = toast.undo.get_untracked() {
            undo();
        }
        toast.tell(t!("undone"));
        focus.restore();
    };
    view! {
        <button node_ref=button type="button" class="button" on:click=undo>
            {t!("undo")}
        </button>
    }
}
