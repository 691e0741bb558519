//! The class page: names, groups, and the sharing of this device.

use leptos::prelude::*;

use super::delete::DeleteClass;
use super::forget::use_forget;
use crate::browser::{location, watch};
use crate::choice::Choice;
use crate::records::class::{Class, Pupil, RosterError};
use crate::records::lists::Group;
use crate::records::{Profile, Route};
use crate::ui::components::{
    Button, ButtonKind, ClassMenu, Complaint, Complaints, LinkButton, Remount, Section,
    TeacherPage, Toast, ToastLine, class_name,
};
use crate::ui::context::{Classes, use_changes, use_classes, use_focus, use_settings, use_storage};
use crate::ui::messages::{Label, list, sentences, t};
use crate::ui::pupils::NameTag;
use crate::ui::results::ExportReminder;

/// A toast has no room for a whole class's new surnames.
const MOST_RENAMES_TOLD: usize = 5;

#[component]
pub fn ClassScreen() -> impl IntoView {
    Toast::provide();
    let (classes, complaint) = (use_classes(), Complaint::default());
    let class = classes.in_use;
    let add = move || {
        let is_full = classes.all.read_untracked().len() >= Class::MOST;
        complaint.set(is_full.then(|| t!("class-too-many", most = Class::MOST)));
        if !is_full {
            classes.add();
        }
    };
    let rename = move |event| classes.change(|class| class.name = event_target_value(&event));
    let pupils = move || class.read().present().cloned().collect::<Vec<_>>();
    let has_pupils = move || class.read().present().next().is_some();
    // A first class gets its id only once something is typed, and is the same class still.
    let place = Memo::new(move |_| {
        classes.all.read().iter().position(|it| it.id == class.read().id).unwrap_or(0)
    });
    view! {
        <TeacherPage route=Route::Class title=t!("class-title")>
            <div class="card">
                <ClassMenu classes legend=t!("tab-class") />
                <label class="field">
                    {t!("class-name")}
                    <input
                        maxlength=Class::LONGEST_NAME.to_string()
                        autocomplete="off"
                        placeholder=move || class_name(&class.read(), &classes.all.read())
                        prop:value=Memo::new(move |_| class.read().name.clone())
                        on:change=rename
                    />
                </label>
                <Remount key=move || place.get()>
                    <Names classes complaint />
                </Remount>
                <Complaints complaint />
                <Show when=move || !class.read().id.is_empty()>
                    <div class="buttons">
                        <Button label=t!("class-new") on_press=add />
                        <DeleteClass classes complaint />
                    </div>
                </Show>
            </div>
            <Show when=has_pupils>
                <Sharing />
                <Section heading=t!("groups-title")>
                    <p>{t!("groups-lead")}</p>
                    <ul class="rows roster">
                        <For
                            each=pupils
                            key=|pupil| (pupil.id, pupil.name.clone())
                            let:pupil
                        >
                            <GroupRow classes pupil />
                        </For>
                    </ul>
                </Section>
            </Show>
            <Leavers classes complaint />
            <ExportReminder />
            <ToastLine />
        </TeacherPage>
    }
}

/// What is typed is kept when the field loses the focus, or the page is left. What is refused waits
/// with the browser's history, for Back or a reload.
#[component]
fn Names(classes: Classes, complaint: Complaint) -> impl IntoView {
    let (storage, toast) = (use_storage(), expect_context::<Toast>());
    let heading = move || storage.class_in_use().unwrap_or_default().id + "\n";
    let refused = location::note().and_then(|it| Some(it.strip_prefix(&heading())?.to_owned()));
    complaint
        .set(refused.as_ref().and_then(|it| Class::default().with_names(it).err()).map(explain));
    let typed = RwSignal::new(refused);
    let note_what_is_refused = move || {
        // The field also loses the focus when another screen has come.
        if location::fragment().starts_with(&Route::Class.to_string()) {
            let note = typed.try_get_untracked().flatten().map(|text| heading() + &text);
            location::leave_note(&note.unwrap_or_default());
        }
    };
    // Gives what the teacher should know of the change.
    let keep = move || {
        let text = typed.try_get_untracked().flatten()?;
        let before = storage.class_in_use().unwrap_or_default();
        if let Err(error) = before.with_names(&text) {
            complaint.set(Some(explain(error)));
            return None;
        }
        complaint.set(None);
        typed.set(None);
        classes.change(|class| *class = class.with_names(&text).unwrap_or_else(|_| class.clone()));
        news_of(&before, &storage.class_in_use()?)
    };
    let on_blur = move |_| {
        if let (Some(news), undo) = (storage.undoably(keep), storage.take_undo()) {
            toast.tell_with_undo(news, undo);
        }
        note_what_is_refused();
    };
    StoredValue::new_local(watch::on_leave(move || {
        keep();
        note_what_is_refused();
    }));
    StoredValue::new_local(location::on_change(move || drop(keep())));
    // It says that they are kept, which the banner would deny.
    let count = move || {
        let class = classes.in_use.read();
        let is_only_held = storage.troubles() > 0 && storage.is_held::<Class>(&class.id);
        (!is_only_held).then(|| t!("class-count", count = class.present().count()))
    };
    view! {
        <label class="field">
            {t!("class-names")}
            <textarea
                data-testid="pupil-names"
                rows="8"
                dir="auto"
                spellcheck="false"
                autocomplete="off"
                prop:value=Memo::new(move |_| typed.get().unwrap_or_else(|| classes.in_use.read().names()))
                on:input=move |event| typed.set(Some(event_target_value(&event)))
                on:blur=on_blur
            ></textarea>
        </label>
        <p class="menu-note" role="status" data-testid="feedback">
            {count}
        </p>
    }
}

/// Who was taken off the list, and who goes on under another name, if anyone.
fn news_of(before: &Class, after: &Class) -> Option<String> {
    let is_gone = |pupil: &&Pupil| after.present().all(|other| other.id != pupil.id);
    let gone: Vec<_> = before.present().filter(is_gone).map(|it| it.name.clone()).collect();
    let rename = |(old, new)| t!("class-rename", old = old, new = new);
    let mut renamed: Vec<_> = after.renamed_since(before).into_iter().map(rename).collect();
    if renamed.len() > MOST_RENAMES_TOLD {
        renamed.splice(MOST_RENAMES_TOLD.., ["…".into()]);
    }
    let news = [
        (!renamed.is_empty()).then(|| t!("class-renamed", changes = list(&renamed))),
        (!gone.is_empty()).then(|| t!("class-removed", names = list(&gone))),
    ];
    Some(sentences(news.map(Option::unwrap_or_default))).filter(|it| !it.is_empty())
}

fn explain(error: RosterError) -> String {
    match error {
        RosterError::TooMany => t!("class-too-many-names", most = Class::MOST_PUPILS),
        RosterError::TooLong(name) => {
            t!("class-name-too-long", name = name, most = Class::LONGEST_NAME)
        }
        RosterError::Twice(name) => t!("class-name-twice", name = name),
    }
}

#[component]
fn Sharing() -> impl IntoView {
    let (storage, settings, changes) = (use_storage(), use_settings(), use_changes::<Profile>());
    let focus = use_focus();
    let stop = move || {
        storage.store().delete::<Profile>("");
        storage.switch_to(Profile::default());
        settings.reload();
        focus.restore();
    };
    view! {
        <Section heading=t!("sharing-title")>
            <p>{t!("sharing-lead")}</p>
            <div class="buttons">
                <LinkButton to=Route::Who kind=ButtonKind::Primary label=t!("sharing-start") />
                <Show when=move || changes.with(|_| storage.store().has::<Profile>(""))>
                    <LinkButton to=Route::HandIn label=t!("codes-title") />
                    <Button label=t!("sharing-stop") on_press=stop />
                </Show>
            </div>
        </Section>
    }
}

#[component]
fn GroupRow(classes: Classes, pupil: Pupil) -> impl IntoView {
    let (id, label) = (pupil.id, t!("groups-of", name = pupil.name));
    let option = |&group: &Group| {
        let is_chosen =
            move || classes.in_use.read().pupils.iter().any(|it| (it.id, it.group) == (id, group));
        view! {
            <option value=group.id() prop:selected=is_chosen>
                {group.name()}
            </option>
        }
    };
    let on_change = move |event| {
        let group = Group::from_id(&event_target_value(&event)).unwrap_or_default();
        classes.change(|class| class.pupil_mut(id).into_iter().for_each(|it| it.group = group));
    };
    view! {
        <li>
            <span class="what signature">
                <NameTag pupil />
            </span>
            <select aria-label=label on:change=on_change>
                {Group::ALL.iter().map(option).collect_view()}
            </select>
        </li>
    }
}

#[component]
fn Leavers(classes: Classes, complaint: Complaint) -> impl IntoView {
    let forget = use_forget(complaint);
    let leavers = Memo::new(move |_| {
        classes.in_use.read().pupils.iter().filter(|it| it.has_left).cloned().collect::<Vec<_>>()
    });
    let row = move |pupil: Pupil| {
        let (name, tag) = (pupil.name.clone(), view! { <NameTag pupil=pupil.clone() /> });
        view! {
            <li>
                <span class="what signature">{tag}</span>
                <div role="group" aria-label=name>
                    <Button
                        kind=ButtonKind::Danger
                        label=t!("delete")
                        on_press=move || forget.pupil(classes.in_use.get_untracked(), pupil.clone())
                    />
                </div>
            </li>
        }
    };
    view! {
        <Show when=move || !leavers.read().is_empty()>
            <Section heading=t!("leavers-title")>
                <p>{t!("leavers-lead")}</p>
                <ul class="rows roster">
                    <For each=move || leavers.get() key=|pupil| pupil.id children=row />
                </ul>
            </Section>
        </Show>
    }
}
