//! Changes to what is stored, for a screen that reads a whole kind.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::storage::use_storage;
use crate::browser::clock;
use crate::records::Stored;

/// Rises after values of a kind change, in any tab. A burst such as an import counts once.
pub fn use_changes<T: Stored>() -> RwSignal<usize> {
    let (changes, is_due) = (RwSignal::new(0), StoredValue::new(false));
    use_storage().follow::<T>(move |_| {
        if !std::mem::replace(&mut *is_due.write_value(), true) {
            spawn_local(async move {
                clock::breathe().await;
                is_due.try_set_value(false);
                changes.try_update(|changes| *changes += 1);
            });
        }
    });
    changes
}
