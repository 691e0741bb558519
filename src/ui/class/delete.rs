//! The button that deletes a class. It asks first if there are marks, as an Undo ends with the page.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::forget::use_forget;
use crate::records::class::Class;
use crate::ui::components::{
    Button, ButtonKind, Complaint, Dialog, FocusedCloseButton, class_name,
};
use crate::ui::context::{Classes, use_filing};
use crate::ui::messages::t;

#[component]
pub fn DeleteClass(classes: Classes, complaint: Complaint) -> impl IntoView {
    let (forget, filing, is_asking) = (use_forget(complaint), use_filing(), RwSignal::new(false));
    // The class that was asked about, whichever another tab has chosen since, and its results.
    let asked = StoredValue::new((Class::default(), 0));
    let name = move || class_name(&asked.read_value().0, &classes.all.read_untracked());
    let delete = move || {
        is_asking.set(false);
        forget.class(asked.get_value().0, name());
    };
    let ask = move || {
        let class = classes.in_use.get_untracked();
        spawn_local(async move {
            let Ok((filed, _)) = filing.of_class(&class.id).await else {
                return complaint.set(Some(t!("markbook-unavailable")));
            };
            match asked.try_set_value((class, filed.len())) {
                Some(_) => {}
                None if filed.is_empty() => delete(),
                None => is_asking.set(true),
            }
        });
    };
    let warning = move || {
        t!("class-delete-warning", results = t!("codes-results", count = asked.read_value().1))
    };
    view! {
        <Button kind=ButtonKind::Danger label=t!("class-delete") on_press=ask />
        <Dialog id="erase" label=t!("class-delete") is_open=is_asking>
            <h2>{t!("class-delete-question", name = name())}</h2>
            <p>{warning()}</p>
            <div class="buttons">
                <FocusedCloseButton kind=ButtonKind::Primary label=t!("erase-refuse") />
                <Button kind=ButtonKind::Danger label=t!("delete") on_press=delete />
            </div>
        </Dialog>
    }
}
