//! Whether the draft can be cleared, and what can then be done with it.

use leptos::prelude::*;

use super::draft::Draft;
use super::faults::explain;
use super::proof::Proof;
use crate::browser::files;
use crate::games::Session;
use crate::games::snake::sketch::{Fault, Mark};
use crate::games::snake::twists::Twisted;
use crate::records::Tape;
use crate::records::level_drafts::Source;
use crate::records::levels::{CheckedLevel, MadeLevel};
use crate::ui::components::{
    Button, ButtonKind, LargeCode, QrCode, Section, ShareRow, Shared, Toast,
};
use crate::ui::context::{Storage, use_links, use_navigator, use_storage};
use crate::ui::messages::t;

/// The most that a QR code holds.
const LONGEST_CODE: usize = 2_953;

/// With its run if it has one, unless it is invalid.
fn level(draft: Draft, proof: &Proof) -> Option<MadeLevel> {
    let tape = match proof {
        Proof::Found { run, .. } => run.clone(),
        _ => Tape::of(&Session::<Twisted>::new(draft.checked.get().ok()?)),
    };
    Some(MadeLevel { name: draft.sketch.read().name.clone(), tape })
}

#[component]
pub fn VerdictLine(draft: Draft, proof: Memo<Proof>) -> impl IntoView {
    let navigator = use_navigator();
    let verdict = move || match *proof.read() {
        Proof::Invalid => "invalid",
        Proof::Working => "working",
        Proof::Unproven => "unproven",
        Proof::Found { .. } => "clearable",
    };
    let text = move || match (&*draft.checked.read(), &*proof.read()) {
        (Err(flaw), _) => explain(flaw),
        (_, Proof::Found { is_own: true, .. }) => t!("maker-cleared-by-you"),
        (_, Proof::Found { .. }) => t!("maker-clearable"),
        (_, Proof::Unproven) => t!("maker-unproven"),
        _ => t!("maker-working"),
    };
    let play = move || {
        if let Some(level) = untrack(|| level(draft, &proof.read())) {
            draft.save();
            navigator.go(level.route());
        }
    };
    let walled_off =
        move || draft.checked.get().err().filter(|flaw| flaw.fault == Fault::WalledOff);
    let fill_in = move || {
        let cells = untrack(walled_off).map(|flaw| flaw.cells).unwrap_or_default();
        draft.change(|sketch| cells.into_iter().for_each(|cell| sketch.set(cell, Mark::Wall)));
    };
    view! {
        <div class="verdict-line">
            <p role="status" data-testid="level-verdict" data-verdict=verdict>
                {text}
            </p>
            <Show when=move || walled_off().is_some()>
                <Button label=t!("maker-fill-in") on_press=fill_in />
            </Show>
            <Show when=move || draft.checked.read().is_ok()>
                <Button kind=ButtonKind::Primary label=t!("maker-play") on_press=play />
            </Show>
        </div>
    }
}

#[component]
pub fn Sharing(draft: Draft, proof: Memo<Proof>) -> impl IntoView {
    let (links, storage, toast) = (use_links(), use_storage(), expect_context::<Toast>());
    let link = Memo::new(move |_| {
        let proven =
            matches!(*proof.read(), Proof::Found { .. }).then(|| level(draft, &proof.read()));
        proven.flatten().map(|level| links.to(&level.route())).unwrap_or_default()
    });
    let keep = move || match untrack(|| level(draft, &proof.read())).map(MadeLevel::check) {
        Some(Ok(checked)) => keep(draft, &checked, storage, toast),
        _ => toast.tell(t!("maker-mend-first")),
    };
    let export = move || {
        let name = format!("{}.txt", draft.sketch.read_untracked().name);
        files::save(&name, "text/plain", &draft.text.read_untracked());
    };
    let is_large = RwSignal::new(false);
    view! {
        <Section class="level-sharing" heading=t!("share")>
            <Show when=move || !link.read().is_empty() fallback=|| view! { <p>{t!("maker-share-later")}</p> }>
                <Show when=move || link.read().len() <= LONGEST_CODE>
                    <button type="button" aria-label=t!("handout-enlarge") on:click=move |_| is_large.set(true)>
                        <QrCode link />
                    </button>
                </Show>
                <ShareRow label=t!("maker-link") what=Shared::Link text=link />
                <LargeCode link is_open=is_large />
            </Show>
            <div class="buttons">
                <Button label=t!("made-keep") on_press=keep />
                <Button label=t!("maker-export") on_press=export />
            </div>
        </Section>
    }
}

/// In place of the level that it is a change to, if there is one.
fn keep(draft: Draft, checked: &CheckedLevel, storage: Storage, toast: Toast) {
    let (id, earlier) = (checked.id(), draft.now().earlier_version(storage.store()));
    storage.undoably(|| {
        storage.save(&id, &checked.level);
        // The earlier one stays if this one would go with the page.
        if let Some(earlier) = earlier.as_ref().filter(|_| !storage.is_held::<MadeLevel>(&id)) {
            storage.store().delete::<MadeLevel>(earlier);
        }
    });
    let undo = storage.take_undo();
    if storage.is_held::<MadeLevel>(&id) {
        return toast.tell(t!("made-not-stored"));
    }
    draft.follow_kept(id.clone());
    let Some(earlier) = earlier else { return toast.tell(t!("made-kept")) };
    toast.tell_with_undo(t!("maker-kept-instead", name = checked.level.name.clone()), move || {
        undo();
        if draft.now().source == Source::Kept(id.clone()) {
            draft.follow_kept(earlier.clone());
        }
    });
}
