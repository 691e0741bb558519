//! The wait for the results that have moved to the database.

use leptos::prelude::*;

use super::loaded::Loaded;
use super::page::Notice;
use crate::records::archive::LastVolume;
use crate::ui::context::{use_changes, use_storage};
use crate::ui::messages::t;

/// For children that read the history. With no archive, as on nearly every device, they show at once.
#[component]
pub fn WholeHistory(children: ChildrenFn) -> impl IntoView {
    let (storage, changes) = (use_storage(), use_changes::<LastVolume>());
    move || {
        changes.track();
        let children = children.clone();
        if storage.has_whole_history() {
            return untrack(|| children());
        }
        view! {
            <Loaded fetch=move || async move { Ok(storage.read_archive().await) } let:read>
                {read.is_err().then(|| view! { <Notice message=t!("history-unreadable") /> })}
                {children()}
            </Loaded>
        }
        .into_any()
    }
}
