//! The line at the foot of the window that says what was last done, and offers to undo it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::ui::parts::{button, refocus};
use crate::ui::reactive::{action, dynamic, nothing};

type Undo = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, Default)]
pub struct Toast(RwSignal<Option<(String, Option<Undo>)>>);

impl Toast {
    pub fn tell(self, news: String) {
        self.0.set(Some((news, None)));
    }

    pub fn tell_with_undo(self, news: String, undo: impl Fn() + Send + Sync + 'static) {
        self.0.set(Some((news, Some(Arc::new(undo)))));
    }

    pub fn view(self) -> AnyView {
        let line = dynamic(move || {
            let Some((text, undo)) = self.0.get() else { return nothing() };
            let undo = undo.map_or_else(nothing, |undo| {
                let press = action(move || {
                    undo();
                    self.tell("Undone.".into());
                    refocus();
                });
                button("Undo", "", press)
            });
            view! { <span>{text}</span> {undo} }.into_any()
        });
        view! { <p class="toast" role="status" data-testid="feedback">{line}</p> }.into_any()
    }
}
