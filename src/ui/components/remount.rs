use leptos::prelude::*;

/// Builds its children afresh, elements and state alike, whenever a signal that `key` reads
/// changes. So animations play again, and a screen reader hears a message even if it repeats.
#[component]
pub fn Remount(#[prop(into)] key: Callback<(), usize>, children: ChildrenFn) -> impl IntoView {
    move || {
        key.run(());
        let children = children.clone();
        // Leptos updates elements in place where it can, but always replaces a closure.
        move || untrack(|| children())
    }
}
