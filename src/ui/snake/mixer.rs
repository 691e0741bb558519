//! Choosing twists: on a page of their own, among a game's options, and in the editor.

use leptos::prelude::*;

use super::deal::terms_of;
use super::twist_names::{TwistArt, help};
use crate::browser::{calendar, fresh_seed};
use crate::choice::Choice;
use crate::games::snake::modes::{APPLES, ARCADE, LEVEL, TWISTS, WRAP};
use crate::games::snake::twists::{AT_ONCE, Twist, Twists};
use crate::records::Route;
use crate::ui::components::{Button, ButtonKind, Menu, Page};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::{Label, facts, number, t};
use crate::ui::play::{setup_in_mode, use_catalogue, use_launch, use_option};

#[component]
pub fn TwistsScreen() -> impl IntoView {
    let (setup, navigator) = (
        RwSignal::new(setup_in_mode(use_storage(), use_catalogue().game(&ARCADE), &ARCADE)),
        use_navigator(),
    );
    let terms = Memo::new(move |_| terms_of(&setup.read()));
    let ask = move |option, id: &str| setup.set(setup.get_untracked().with(option, id));
    let edges = vec![(ARCADE.id.into(), t!("edges-closed")), (WRAP.id.into(), t!("edges-open"))];
    let pick_edges =
        move |id: String| setup.write().mode = if id == WRAP.id { &WRAP } else { &ARCADE };
    view! {
        <Page screen="twists" title=t!("twists") attr:data-game="snake">
            <Suggestions on_pick=move |twists: Twists| ask(&TWISTS, &twists.to_string()) />
            <TwistPicker
                chosen=Signal::derive(move || terms.get().twists)
                on_pick=move |twists: Twists| ask(&TWISTS, &twists.to_string())
            />
            <div class="card menus">
                <AtOnceMenu
                    chosen=Signal::derive(move || terms.get().at_once.to_string())
                    on_pick=move |count: String| ask(&APPLES, &count)
                />
                <Menu
                    name="edges"
                    legend=t!("edges")
                    answers=edges
                    chosen=Signal::derive(move || setup.read().mode.id.to_owned())
                    on_pick=pick_edges
                />
            </div>
            <div class="buttons within-reach">
                <Button
                    kind=ButtonKind::Primary
                    label=t!("play")
                    on_press=move || navigator.go(Route::Game(setup.get_untracked()))
                />
            </div>
        </Page>
    }
}

/// Among a game's options.
#[component]
pub fn TwistMenus() -> impl IntoView {
    let ((ids, ask), (chosen, on_pick)) = (use_option(&TWISTS), use_option(&APPLES));
    let pick = move |twists: Twists| ask.run((twists.to_string(),));
    view! {
        <AtOnceMenu chosen on_pick />
        <TwistPicker chosen=Signal::derive(move || Twists::parse(&ids.read()).unwrap_or_default()) on_pick=pick />
        <Suggestions on_pick=pick />
    }
}

/// The twists of the level being played, which are not the player's to pick.
#[component]
pub fn TwistRules() -> impl IntoView {
    let is_level = use_launch().setup.mode.takes(&LEVEL);
    let twists = use_context::<Twists>().filter(|twists| is_level && !twists.is_empty())?;
    let rule = |twist: Twist| {
        view! {
            <li class="twist-choice">
                <TwistArt twist />
                <b>{twist.name()}</b>
                " "
                <small>{help(twist)}</small>
            </li>
        }
    };
    Some(
        view! { <ul class="twist-picker" aria-label=t!("twists")>{twists.iter().map(rule).collect_view()}</ul> },
    )
}

#[component]
pub fn TwistPicker(
    chosen: Signal<Twists>,
    #[prop(into)] on_pick: Callback<(Twists,)>,
) -> impl IntoView {
    let choice = move |&twist: &Twist| {
        let toggle = move |event| {
            on_pick.run((chosen.get_untracked().with(twist, event_target_checked(&event)),));
        };
        view! {
            <label class="twist-choice">
                <input type="checkbox" value=twist.id() prop:checked=move || chosen.get().has(twist) on:change=toggle />
                <TwistArt twist />
                <b>{twist.name()}</b>
                " "
                <small>{help(twist)}</small>
            </label>
        }
    };
    view! {
        <fieldset class="twist-picker">
            <legend>{t!("twists-choose")}</legend>
            {Twist::ALL.iter().map(choice).collect_view()}
        </fieldset>
    }
}

#[component]
pub fn AtOnceMenu(
    chosen: Signal<String>,
    #[prop(into)] on_pick: Callback<(String,)>,
) -> impl IntoView {
    let answers = AT_ONCE.map(|count| (count.to_string(), number(count))).into();
    view! { <Menu name="apples" legend=t!("twists-at-once") answers chosen on_pick /> }
}

#[component]
fn Suggestions(#[prop(into)] on_pick: Callback<(Twists,)>) -> impl IntoView {
    let news = RwSignal::new(String::new());
    let suggest = move |twists: Twists| {
        news.set(facts(twists.iter().map(Label::name)));
        on_pick.run((twists,));
    };
    view! {
        <div class="buttons suggestions">
            <Button label=t!("twists-surprise") on_press=move || suggest(Twists::surprise(fresh_seed())) attr:data-repeats="" />
            <Button label=t!("twists-week") on_press=move || suggest(Twists::of_the_week(calendar::now().day.number())) />
            <p class="news" role="status">{news}</p>
        </div>
    }
}
