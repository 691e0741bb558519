//! Shorthands for derived state.
//!
//! Leptos compiles its machinery once for each closure type that it meets. These box the closure
//! first, so that all text shares one copy, all flags another, and so on.

use std::any::Any;

use leptos::either::Either;
use leptos::prelude::*;

pub type Text = Memo<String>;
pub type Flag = Memo<bool>;
pub type Action = Callback<()>;

/// A value that follows the signals that it reads, and tells others only when it changes.
pub fn derived<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(
        compute: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| compute())
    }
    boxed(Box::new(compute))
}

/// Makes the running effect or view depend on a value that it has no other use for. `track` would
/// not do: a memo that has never been read has no sources yet, and so never changes.
pub fn follow<T: Send + Sync + 'static>(value: Memo<T>) {
    drop(value.read());
}

pub fn action(act: impl Fn() + Send + Sync + 'static) -> Action {
    fn boxed(act: Box<dyn Fn() + Send + Sync>) -> Action {
        Callback::new(move |()| act())
    }
    boxed(Box::new(act))
}

/// Runs once the screen is drawn, and again whenever a signal that it read changes.
pub fn effect(run: impl Fn() + 'static) {
    fn boxed(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// A view that is built again whenever a signal that it read changes. Elements of the same shape
/// are updated in place, and so keep their focus.
pub fn dynamic(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || build()).into_any()
    }
    boxed(Box::new(build))
}

/// Like [`dynamic`], but with new elements each time, so that their animations play again and
/// screen readers hear a message even if it repeats.
pub fn renewed(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_left = std::cell::Cell::new(false);
    dynamic(move || {
        is_left.set(!is_left.get());
        if is_left.get() { Either::Left(build()) } else { Either::Right(build()) }.into_any()
    })
}

/// A view that exists while a flag holds, built once each time that it comes true.
pub fn when(flag: Flag, build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    dynamic(move || if flag.get() { untrack(&build) } else { nothing() })
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Holds a listener or timer until the screen is left.
pub fn keep(guard: impl Any) {
    StoredValue::new_local(Box::new(guard) as Box<dyn Any>);
}
