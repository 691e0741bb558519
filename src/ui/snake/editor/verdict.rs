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
use crate::records::levels::MadeLevel;
use crate::ui::components::{
    Button, ButtonKind, LargeCode, QrCode, Section, ShareRow, Shared, Toast,
};
use crate::ui::context::{use_links, use_navigator, use_storage};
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
        Some(Ok(checked)) => {
            storage.save(&checked.id(), &checked.level);
            toast.tell(t!("made-kept"));
        }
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
