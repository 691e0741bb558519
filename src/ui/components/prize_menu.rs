//! The menus of looks, which offer those that badges have unlocked.

use leptos::prelude::*;

use super::badge::use_achievements;
use super::menu::Menu;
use super::whole_history::WholeHistory;
use crate::choice::Choice;
use crate::records::badges::Prize;
use crate::records::{Ground, Picture, Preference, PrizePicture, Route, Skin};
use crate::ui::context::{use_settings, use_storage};
use crate::ui::messages::{Label, labelled, t};

/// Follows whether a prize is in use, and gives the way to use it.
pub fn use_prize(prize: Prize) -> (Memo<bool>, Callback<()>) {
    fn of<P: Preference>(look: P) -> (Memo<bool>, Callback<()>) {
        let settings = use_settings();
        let is_in_use = Memo::new(move |_| settings.preference::<P>() == look);
        let other = move || if is_in_use.get_untracked() { P::default() } else { look };
        (is_in_use, Callback::new(move |()| settings.prefer(other())))
    }
    match prize {
        Prize::Skin(skin) => of(skin),
        Prize::Ground(ground) => of(ground),
        Prize::Picture(picture) => of(picture),
    }
}

#[component]
pub fn PictureMenu() -> impl IntoView {
    view! {
        <WholeHistory>
            <EarnedPictures />
        </WholeHistory>
    }
}

#[component]
fn EarnedPictures() -> impl IntoView {
    let (settings, mut answers) = (use_settings(), labelled::<Picture>());
    answers.extend(unlocked(Prize::Picture, &use_prizes()));
    let chosen = Signal::derive(move || match settings.preference() {
        PrizePicture::None => settings.get().picture.id().to_owned(),
        prize => prize.id().to_owned(),
    });
    let on_pick = move |id: String| {
        settings.prefer(PrizePicture::from_id(&id).unwrap_or_default());
        settings.choose("picture", &id);
    };
    view! {
        <div>
            <Menu name="picture" legend=t!("setting-picture") answers chosen on_pick />
            <MoreToEarn />
        </div>
    }
}

#[component]
pub fn SnakeLookMenus() -> impl IntoView {
    view! {
        <WholeHistory>
            <EarnedSnakeLooks />
        </WholeHistory>
    }
}

#[component]
fn EarnedSnakeLooks() -> impl IntoView {
    let prizes = use_prizes();
    let (skins, grounds) = (unlocked(Prize::Skin, &prizes), unlocked(Prize::Ground, &prizes));
    view! {
        <LookMenu first=Skin::default() legend=t!("setting-skin") others=skins />
        <div>
            <LookMenu first=Ground::default() legend=t!("setting-ground") others=grounds />
            <MoreToEarn />
        </div>
    }
}

/// There is no menu until there is a choice.
#[component]
fn LookMenu<P: Preference + Label>(
    first: P,
    legend: String,
    others: Vec<(String, String)>,
) -> impl IntoView {
    let (settings, answers) =
        (use_settings(), [vec![(first.id().into(), first.name())], others].concat());
    let chosen = Signal::derive(move || settings.preference::<P>().id().to_owned());
    let on_pick = move |id: String| settings.prefer(P::from_id(&id).unwrap_or_default());
    (answers.len() > 1).then(|| view! { <Menu name=P::NAME legend answers chosen on_pick /> })
}

#[component]
fn MoreToEarn() -> impl IntoView {
    view! {
        <p class="menu-note">
            <a href=Route::Badges.to_string()>{t!("setting-more-looks")}</a>
        </p>
    }
}

fn use_prizes() -> Vec<Prize> {
    let achievements = use_achievements(&use_storage().history()).into_iter();
    achievements.filter(|it| it.earned.is_some()).filter_map(|it| it.badge.prize).collect()
}

/// The id and the name of each look of a kind that is among these prizes, or is in use.
fn unlocked<P: Preference + Label>(
    kind: fn(P) -> Prize,
    prizes: &[Prize],
) -> Vec<(String, String)> {
    let in_use: P = untrack(|| use_settings().preference());
    let is_unlocked = |&&look: &&P| prizes.contains(&kind(look)) || look == in_use;
    P::ALL[1..].iter().filter(is_unlocked).map(|look| (look.id().into(), look.name())).collect()
}
