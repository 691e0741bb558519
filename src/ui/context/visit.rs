//! State that a screen leaves behind for its own return, until the page is closed.

use leptos::prelude::*;

/// Owns that state.
#[derive(Clone)]
pub struct Visit(Owner);

impl Visit {
    pub fn new() -> Self {
        Self(Owner::new())
    }
}

/// The one value of its type, which begins as the default.
pub fn use_visit_state<T: Default + Send + Sync + 'static>() -> StoredValue<T> {
    expect_context::<Visit>().0.with(|| {
        use_context().unwrap_or_else(|| {
            let state = StoredValue::default();
            provide_context(state);
            state
        })
    })
}
