//! Where a child taps their own name and picture.

use leptos::prelude::*;

use super::name_tag::{Face, NameTag};
use crate::browser::calendar;
use crate::records::class::Pupil;
use crate::records::{Finished, Player, Profile, Route, SavedGame, Stored};
use crate::ui::components::{Button, ButtonKind, ClassMenu, Drawing, LinkButton, Page};
use crate::ui::context::{Storage, use_classes, use_navigator, use_settings, use_storage};
use crate::ui::messages::t;

/// The first profile's, which is no pupil's.
const FIRST_PICTURE: &str = "school";

#[component]
pub fn WhoScreen() -> impl IntoView {
    let navigator = use_navigator();
    view! { <Chooser on_chosen=move || navigator.go(Route::Home) /> }
}

/// In the context of a screen that asks again once the choice is forgotten.
#[derive(Clone, Copy)]
struct Asks;

/// Shows its children once it is known who is playing. On a shared device, a tab that was opened
/// by a teacher's link cannot go by who played last.
#[component]
pub fn AsSomeone(children: Children) -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    if storage.is_profile_chosen() || !is_shared(storage) {
        provide_context(Asks);
        return children();
    }
    view! { <Chooser on_chosen=move || navigator.reopen(navigator.screen_number(), "") /> }
        .into_any()
}

/// Opens the same list again for someone else. It is shown only on a shared device.
#[component]
pub fn NextPupilButton(
    /// Where they are to begin.
    route: Route,
) -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    let hand_over = move || {
        storage.forget_choice_of_profile();
        navigator.go(route.clone());
    };
    is_shared(storage).then(|| view! { <Button label=t!("who-next") on_press=hand_over /> })
}

/// The name that a list is being played under, and the way to change it. It is shown only on a
/// shared device, within [`AsSomeone`].
#[component]
pub fn WhoseTurn() -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    let ask_again = move |_| {
        storage.forget_choice_of_profile();
        navigator.reopen(navigator.screen_number(), "");
    };
    use_context::<Asks>().filter(|_| is_shared(storage)).map(|_| {
        view! {
            <button type="button" class="button who turn" data-testid="whose-turn" on:click=ask_again>
                <Face />
            </button>
        }
    })
}

pub fn is_shared(storage: Storage) -> bool {
    storage.store().has::<Profile>("")
}

#[component]
fn Chooser(#[prop(into)] on_chosen: Callback<()>) -> impl IntoView {
    let (storage, settings, classes) = (use_storage(), use_settings(), use_classes());
    let choose = move |pupil: Option<&Pupil>| {
        let profile = pupil.map(Pupil::profile).unwrap_or_default();
        if !profile.is_first() || is_shared(storage) {
            storage.save("", &profile);
        }
        storage.switch_to(profile);
        pupil.inspect(|pupil| storage.save("", &Player::new(&pupil.name)));
        SavedGame::drop_old_endings(storage.store(), calendar::now().day);
        settings.reload();
        on_chosen.run(());
    };
    let tile = move |pupil: Pupil| {
        let tag = view! { <NameTag pupil=pupil.clone() /> };
        view! {
            <button type="button" class="button" data-testid="pupil" on:click=move |_| choose(Some(&pupil))>
                {tag}
            </button>
        }
    };
    let pupils = Memo::new(move |_| classes.in_use.read().present().cloned().collect::<Vec<_>>());

    // Whoever played here before the device was shared is one of its players.
    let first = storage.whole_device();
    let has_played =
        [Finished::KEY, SavedGame::KEY].iter().any(|it| !first.store().ids_after(it).is_empty());
    let first_name = Player::current(first.store()).or(&t!("who-first")).to_owned();
    view! {
        <Page screen="who" title=t!("who-title")>
            <ClassMenu classes legend=t!("tab-class") />
            <Show when=move || pupils.read().is_empty()>
                <div class="card">
                    <p>{t!("who-nobody")}</p>
                    <div class="buttons">
                        <LinkButton to=Route::Class kind=ButtonKind::Primary label=t!("class-add-names") />
                    </div>
                </div>
            </Show>
            <div class="pupils">
                {has_played
                    .then(|| {
                        view! {
                            <button type="button" class="button" data-testid="pupil" on:click=move |_| choose(None)>
                                <Drawing name=FIRST_PICTURE />
                                <bdi translate="no">{first_name}</bdi>
                            </button>
                        }
                    })}
                {move || pupils.get().into_iter().map(tile).collect_view()}
            </div>
            <div class="buttons">
                {(!has_played).then(|| view! { <Button label=t!("who-other") on_press=move || choose(None) /> })}
                <LinkButton to=Route::HandIn label=t!("codes-title") />
            </div>
        </Page>
    }
}
