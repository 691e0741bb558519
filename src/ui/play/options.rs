//! The form in which a game's mode and its options are chosen.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::entry::{GameEntry, use_catalogue};
use super::language::{LanguageOptions, keep_language};
use super::last_setup::first_setup;
use super::launch::use_launch;
use super::ready::Explanation;
use super::state::Play;
use crate::games::options::{CATEGORY, DIFFICULTY};
use crate::games::{OptionSpec, Phase};
use crate::records::{GameSetup, Launch, Route};
use crate::ui::components::{CloseButton, DialogTitle, Menu, OnDemand, SettingMenu};
use crate::ui::context::{use_navigator, use_settings};
use crate::ui::messages::{Label, labelled, t};
use crate::words::{Category, Difficulty};

/// The next game, as it is set up so far.
#[derive(Clone, Copy)]
struct Draft(RwSignal<GameSetup>);

/// A game with no words of its own has no next game to set up, and so has its own form.
#[component]
pub fn OptionsForm() -> impl IntoView {
    let game = use_catalogue().game(use_launch().setup.mode);
    if game.spec.takes_typed_words {
        return view! { <OnDemand view=game.option_menus /> }.into_any();
    }
    view! { <NextGameForm /> }.into_any()
}

#[component]
fn NextGameForm() -> impl IntoView {
    let (launch, navigator, settings) = (use_launch(), use_navigator(), use_settings());
    let game = use_catalogue().game(launch.setup.mode);
    let draft = RwSignal::new(launch.setup.afresh().pinned_against(settings.words_language()));
    let before = StoredValue::new(draft.get_untracked());
    provide_context(Draft(draft));
    let is_under_way = use_context::<Play>()
        .is_some_and(|play| matches!(play.phase(), Phase::Playing | Phase::Paused));
    let is_unchanged = Memo::new(move |_| *draft.read() == *before.read_value());
    let (route, slot) = (launch.route.clone(), launch.slot_id());
    let goes_on = Memo::new(move |_| {
        is_under_way && (is_unchanged.get() || Launch::from(draft.get()).slot_id() == slot)
    });
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        keep_language(settings, &before.read_value(), &draft.read_untracked());
        // The draft has none of the words or the seed of a game that is under way.
        let resumes = is_under_way && is_unchanged.get_untracked();
        navigator.go(if resumes { route.clone() } else { Route::Game(draft.get_untracked()) });
    };
    view! {
        <form on:submit=play>
            <DialogTitle title=t!("options-title") />
            <div class="menus">
                <ModeMenu game draft />
                <OnDemand view=game.option_menus />
                {game
                    .settings
                    .iter()
                    .map(|&setting| view! { <SettingMenu setting /> })
                    .collect_view()}
                <Show when=move || goes_on.get()>
                    <p class="menu-note">{t!("options-goes-on")}</p>
                </Show>
            </div>
            <div class="buttons">
                <button class="button primary">{t!("play")}</button>
                <CloseButton />
            </div>
        </form>
    }
}

/// What the chosen mode is.
#[component]
pub fn ModeNote(explanation: Explanation) -> impl IntoView {
    let (Draft(draft), settings) = (expect_context(), use_settings());
    let text = move || explanation(draft.read().mode, settings.get().stretch);
    view! { <p class="explanation">{text}</p> }
}

#[component]
fn ModeMenu(game: &'static GameEntry, draft: RwSignal<GameSetup>) -> impl IntoView {
    let mut answers: Vec<(String, String)> =
        game.modes.iter().map(|mode| (mode.spec.id.into(), (mode.name)())).collect();
    let first = answers.iter().position(|(id, _)| id == first_setup(game).mode.id);
    answers.swap(0, first.unwrap_or(0));
    let chosen = Signal::derive(move || draft.read().mode.id.to_owned());
    let on_pick = move |id: String| {
        if let Some(mode) = game.modes.iter().find(|mode| mode.spec.id == id) {
            draft.set(draft.get_untracked().in_mode(mode.spec));
        }
    };
    view! { <Menu name="mode" legend=t!("option-mode") answers chosen on_pick /> }
}

/// The menu for one of a game's options, shown while the chosen mode takes it.
#[component]
pub fn OptionMenu(
    option: &'static OptionSpec,
    legend: String,
    answers: Vec<(String, String)>,
) -> impl IntoView {
    let (chosen, on_pick) = use_option(option);
    view! {
        <IfTaken option>
            <Menu name=option.name legend=legend.clone() answers=answers.clone() chosen on_pick />
        </IfTaken>
    }
}

/// An option's value in the game being set up, and the way to change it.
pub fn use_option(option: &'static OptionSpec) -> (Signal<String>, Callback<(String,)>) {
    let Draft(draft) = expect_context();
    let chosen = Signal::derive(move || {
        let (draft, board) = (draft.read(), draft.read().board());
        board.option(option).or(draft.option(option)).unwrap_or(option.implied).to_owned()
    });
    (
        chosen,
        Callback::new(move |(id,): (String,)| draft.set(draft.get_untracked().with(option, &id))),
    )
}

/// Shows its children while the chosen mode takes an option.
#[component]
pub fn IfTaken(option: &'static OptionSpec, children: ChildrenFn) -> impl IntoView {
    let Draft(draft) = expect_context();
    view! { <Show when=move || draft.read().mode.takes(option)>{children()}</Show> }
}

#[component]
pub fn DifficultyMenu() -> impl IntoView {
    let answers = labelled::<Difficulty>();
    view! { <OptionMenu option=&DIFFICULTY legend=t!("option-difficulty") answers /> }
}

/// The options that say which words are dealt.
#[component]
pub fn WordMenus() -> impl IntoView {
    view! {
        <DifficultyMenu />
        <WordOrigins />
    }
}

/// Their topic and their language.
#[component]
pub fn WordOrigins() -> impl IntoView {
    let Draft(draft) = expect_context();
    view! {
        <Show when=move || !draft.read().has_pictures()>
            <CategoryMenu />
        </Show>
        <LanguageOptions draft />
    }
}

#[component]
fn CategoryMenu() -> impl IntoView {
    let mut answers = vec![(String::new(), t!("any-topic"))];
    answers.extend(Category::all().map(|category| (category.id().into(), category.name())));
    view! { <OptionMenu option=&CATEGORY legend=t!("option-category") answers /> }
}
