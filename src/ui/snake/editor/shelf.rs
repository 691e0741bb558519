//! The levels that the player has kept, a pack of them to send, and the drafts that were put aside.

use leptos::prelude::*;

use super::draft::Draft;
use super::settings::begin;
use crate::games::snake::sketch::Sketch;
use crate::records::level_drafts::{LevelDraft, Source, SpareDraft};
use crate::records::levels::{CheckedLevel, MadeLevel, Pack};
use crate::ui::components::{Button, Section, ShareRow, Shared, Toast};
use crate::ui::context::{use_changes, use_links, use_storage};
use crate::ui::messages::t;
use crate::ui::snake::made::LevelCard;
use crate::ui::snake::map::Thumbnail;

#[component]
pub fn Shelf(draft: Draft) -> impl IntoView {
    let (storage, links, changes) = (use_storage(), use_links(), use_changes::<MadeLevel>());
    let kept = Memo::new(move |before: Option<&Vec<CheckedLevel>>| {
        changes.track();
        // A run is played once, not again each time that another level comes or goes.
        let known = |level: &MadeLevel| before?.iter().find(|it| it.level == *level).cloned();
        let all = storage.store().get_all::<MadeLevel>().into_iter();
        let mut kept: Vec<_> =
            all.filter_map(|(_, level)| known(&level).or_else(|| level.check().ok())).collect();
        kept.sort_by(|one, other| one.level.name.cmp(&other.level.name));
        kept
    });
    let spare_changes = use_changes::<SpareDraft>();
    let spares = Memo::new(move |_| {
        spare_changes.track();
        let all = storage.store().get_all().into_iter();
        all.map(|(id, SpareDraft(spare))| (id, spare)).collect::<Vec<_>>()
    });
    let ticked = RwSignal::new(Vec::<String>::new());
    let pack = Memo::new(move |_| {
        let level = |id: &String| Some(kept.read().iter().find(|it| it.id() == *id)?.level.clone());
        ticked.read().iter().filter_map(level).collect::<Vec<_>>()
    });
    let sending = move || match pack.read().len() {
        0 if kept.read().is_empty() => ().into_any(),
        0 => view! { <p class="menu-note">{t!("maker-pack-help")}</p> }.into_any(),
        count if count > Pack::MOST => {
            view! { <p class="notice" role="alert">{t!("maker-pack-limit", most = Pack::MOST)}</p> }
                .into_any()
        }
        count => {
            let link = links.to(&Pack::route(&pack.read()));
            view! { <ShareRow label=t!("made-pack", count = count) what=Shared::Link text=link /> }
                .into_any()
        }
    };
    view! {
        <Show when=move || !kept.read().is_empty() || !spares.read().is_empty()>
            <Section class="kept-levels" heading=t!("maker-kept")>
                <ul class="level-shelf">
                    <For each=move || kept.get() key=|it| it.level.route().to_string() let:level>
                        <Kept draft level ticked />
                    </For>
                    <For each=move || spares.get() key=|(id, _)| id.clone() let:it>
                        <Spare draft id=it.0 spare=it.1 />
                    </For>
                </ul>
                {sending}
            </Section>
        </Show>
    }
}

/// `ticked` are the ids of the pack's levels, in their order.
#[component]
fn Kept(draft: Draft, level: CheckedLevel, ticked: RwSignal<Vec<String>>) -> impl IntoView {
    let (storage, toast) = (use_storage(), expect_context::<Toast>());
    let (id, text, name) =
        (StoredValue::new(level.id()), level.sketch.to_string(), level.level.name.clone());
    let edit = move || {
        begin(
            draft,
            toast,
            LevelDraft { text: text.clone(), source: Source::Kept(id.get_value()) },
        );
    };
    let tick = move |event| {
        ticked.write().retain(|other| *other != *id.read_value());
        ticked.write().extend(event_target_checked(&event).then(|| id.get_value()));
    };
    let news = t!("maker-deleted", name = name);
    let delete = move || {
        toast.discard(news.clone(), || storage.store().delete::<MadeLevel>(&id.read_value()));
    };
    view! {
        <li>
            <div role="group" aria-label=name>
                <LevelCard level />
                <label>
                    <input type="checkbox" prop:checked=move || ticked.read().contains(&id.read_value()) on:change=tick />
                    {t!("maker-in-pack")}
                </label>
                <Button label=t!("edit") on_press=edit />
                <Button label=t!("delete") on_press=delete />
            </div>
        </li>
    }
}

#[component]
fn Spare(draft: Draft, id: String, spare: LevelDraft) -> impl IntoView {
    let (storage, toast, sketch) =
        (use_storage(), expect_context::<Toast>(), Sketch::read(&spare.text));
    let name: String = sketch.name.chars().take(Sketch::LONGEST_NAME).collect();
    let news = t!("maker-deleted", name = name);
    let delete = move || toast.discard(news.clone(), || storage.store().delete::<SpareDraft>(&id));
    view! {
        <li>
            <div role="group" aria-label=name.clone()>
                <div class="level-tile" data-testid="spare-draft">
                    <Thumbnail sketch />
                    <span dir="auto" translate="no">{name.clone()}</span>
                    " "
                    <span class="proven">{t!("maker-spare")}</span>
                </div>
                <Button label=t!("edit") on_press=move || begin(draft, toast, spare.clone()) />
                <Button label=t!("delete") on_press=delete />
            </div>
        </li>
    }
}
