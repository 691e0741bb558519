//! A pupil's result on its way to the teacher: as a code to show, or a link to send.

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::records::lists::{Digest, HandIn, PupilResult, Report, WordList};
use crate::records::{Finished, Player, Route};
use crate::ui::components::{LargeCode, QrCode, ShareRow, Shared};
use crate::ui::context::{use_filing, use_links, use_storage};
use crate::ui::messages::t;
use crate::ui::play::NameField;
use crate::ui::pupils::{NameTag, is_shared};
use crate::ui::results::EarlierResults;

/// A longer link makes too dense a code for a card, which then holds the marks without the moves.
const LONGEST_LINK_IN_A_CODE: usize = 240;

/// In the context of a list that is one of several, so that a name is typed only once.
#[derive(Clone)]
pub struct Signature {
    /// For a result that has none yet.
    pub name: Player,
    pub on_sign: Callback<Player>,
}

#[component]
pub fn HandingIn(result: Finished, report: Report, marks: PupilResult) -> impl IntoView {
    let (storage, links) = (use_storage(), use_links());
    let (id, profile) =
        (StoredValue::new(HandIn::id(&result.id, &storage.profile())), storage.profile());
    let (mut result, signature) =
        (result, use_context::<Signature>().filter(|_| profile.is_first()));
    if let Some(Signature { name, .. }) =
        signature.clone().filter(|it| result.player.or("").is_empty() && it.name != result.player)
    {
        result.player = name;
        storage.report(result.save(storage.store()));
    }
    let (pupil, last_name) = (storage.pupil().map(|it| it.0), Player::current(storage.store()));
    let is_known = !profile.is_first() && !last_name.or("").is_empty();
    let name = RwSignal::new(if is_known { last_name.clone() } else { result.player.clone() });
    let report = Memo::new(move |_| Report { pupil: name.get(), ..report.clone() });
    let (link, marks) = (Memo::new(move |_| links.to(&report.read().route())), marks.sorted());
    if pupil.is_some() {
        // If the database is out of reach, the result still waits, and the markbook takes it later.
        let filed = use_filing().add_played(vec![(
            profile.clone(),
            PupilResult { name: name.get_untracked(), ..marks.clone() },
        )]);
        spawn_local(async move { filed.await.unwrap_or_default() });
    }
    let code = Memo::new(move |_| {
        let digest = || Digest(vec![PupilResult { name: name.get(), ..marks.clone() }]).token();
        Some(link.get())
            .filter(|link| link.len() <= LONGEST_LINK_IN_A_CODE)
            .unwrap_or_else(|| links.to(&Route::Report(digest())))
    });
    // A school's system has a profile for one visit, of which nothing may stay.
    let may_wait = profile.is_first() || pupil.is_some();
    Effect::new(move || {
        let report = report.get();
        if let Some(signature) = signature.as_ref().filter(|_| !report.pupil.or("").is_empty()) {
            signature.on_sign.run(report.pupil.clone());
        }
        if may_wait && storage.store().get(&id.read_value()) != Some(HandIn::Done) {
            storage.save(&id.get_value(), &HandIn::Waiting(report));
        }
    });
    // A shared device's results stay among its codes, as a link that was copied may never be sent.
    let on_passed = move || {
        if storage.profile().is_first() && !is_shared(storage) {
            storage.save(&id.get_value(), &HandIn::Done);
        }
    };

    let (field, is_large) = (NodeRef::<Input>::new(), RwSignal::new(false));
    let ask_for_name = move || {
        let field = field.get_untracked().filter(|_| name.read_untracked().or("").is_empty())?;
        let _ = field.focus();
        Some(t!("pupil-name-first"))
    };
    let (task, signature) = match pupil {
        Some(pupil) => (t!("pupil-show-code"), view! { <NameTag pupil /> }.into_any()),
        None if is_known => (t!("pupil-show-code"), last_name.or("").to_owned().into_any()),
        None => {
            let known = Vec::from_iter(Some(last_name).filter(|it| !it.or("").is_empty()));
            let field =
                view! { <NameField result player=name known hook="pupil-name" node_ref=field /> };
            (t!("pupil-hand-in"), field.into_any())
        }
    };
    view! {
        <div class="handing-in">
            <Show when=move || code.read().len() <= WordList::LONGEST_CODE>
                <button type="button" aria-label=t!("handout-enlarge") on:click=move |_| is_large.set(true)>
                    <QrCode link=code />
                </button>
            </Show>
            <div>
                <b>{task}</b>
                <div class="standing signature">{signature}</div>
            </div>
        </div>
        <LargeCode link=code is_open=is_large />
        <ShareRow
            label=t!("pupil-link")
            what=Shared::Link
            text=link
            objection=Callback::new(move |()| ask_for_name())
            on_passed
        />
        // A pupil with a profile is shown nobody else's result.
        {(!is_known).then(|| view! { <EarlierResults own_id=id.get_value() /> })}
    }
}
