//! The line that says what was last done, and the one way to discard anything: with an Undo.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use crate::ui::context::{Storage, use_focus, use_storage};
use crate::ui::messages::{sentences, t};

type Undo = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Toast {
    news: RwSignal<String>,
    /// Each thing that can be undone, as it was told, the latest last.
    undos: RwSignal<Vec<(String, Undo)>>,
    wants_focus: RwSignal<bool>,
    storage: Storage,
}

impl Toast {
    /// Makes the toast for the calling component and all within it.
    pub fn provide() -> Self {
        let toast = Self {
            news: RwSignal::default(),
            undos: RwSignal::default(),
            wants_focus: RwSignal::default(),
            storage: use_storage(),
        };
        provide_context(toast);
        toast
    }

    pub fn tell(self, news: String) {
        self.news.set(news);
        self.undos.write().clear();
    }

    pub fn tell_with_undo(self, news: String, undo: impl Fn() + Send + Sync + 'static) {
        self.news.set(news.clone());
        self.undos.write().push((news, Arc::new(undo)));
    }

    /// Deletes something stored. The button that asked goes with it, so Undo takes the focus.
    pub fn discard(self, news: String, delete: impl FnOnce()) {
        self.storage.undoably(delete);
        self.discarded(news, self.storage.take_undo());
    }

    /// The same, for what took a while to delete. By then the screen may have gone.
    pub fn discarded(self, news: String, undo: impl Fn() + Send + Sync + 'static) {
        if self.wants_focus.try_set(true).is_none() {
            self.tell_with_undo(news, undo);
        }
    }

    /// Undoes the latest thing, and offers the one before it.
    fn undo(self) {
        let Some((_, undo)) = self.undos.write().pop() else { return };
        let refused = self.storage.undos_refused();
        undo();
        let outcome =
            if self.storage.undos_refused() > refused { t!("not-undone") } else { t!("undone") };
        let earlier = self.undos.read_untracked().last().map(|(news, _)| news.clone());
        self.news.set(sentences([outcome, earlier.unwrap_or_default()]));
    }
}

#[component]
pub fn ToastLine(#[prop(default = "toast")] hook: &'static str) -> impl IntoView {
    let toast: Toast = expect_context();
    view! {
        <p class="toast" role="status" data-testid=hook>
            <Show when=move || !toast.news.read().is_empty()>
                <span class="toast-news">{toast.news}</span>
            </Show>
            <Show when=move || !toast.undos.read().is_empty()>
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
        toast.undo();
        if toast.undos.read_untracked().is_empty() {
            focus.restore();
        }
    };
    view! {
        <button node_ref=button type="button" class="button" on:click=undo>
            {t!("undo")}
        </button>
    }
}
