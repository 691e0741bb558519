//! The bar above a game: the way home, its name, its options, and its tools.

use leptos::prelude::*;

use super::entry::use_catalogue;
use super::launch::use_launch;
use super::options::OptionsForm;
use crate::ui::components::{Dialog, Glyph, HomeLink, Icon, OnDemand, lazy, set_title};
use crate::ui::context::{FocusRank, focus_target};
use crate::ui::messages::t;

#[component]
pub fn Bar(
    #[prop(optional)] are_options_open: RwSignal<bool>,
    /// The tools.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let launch = use_launch();
    let game = use_catalogue().game(launch.setup.mode);
    let name = (game.name)();
    set_title(&name);
    let mode = launch
        .lesson()
        .map_or_else(|| game.summary(&launch.setup), |lesson| lesson.list.name.clone());
    let label = t!("options-of", mode = mode);
    view! {
        <header class="bar">
            <HomeLink />
            <div class="heading">
                <h1 tabindex="-1" use:focus_target=FocusRank::Title>
                    {name}
                </h1>
                <button
                    type="button"
                    class="mode"
                    aria-haspopup="dialog"
                    aria-label=label
                    on:click=move |_| are_options_open.set(true)
                >
                    <span class="mode-name">{mode}</span>
                    <Glyph icon=Icon::Chevron />
                </button>
                <Dialog id="options" label=t!("options") is_open=are_options_open>
                    <OnDemand view=lazy!(extras, <OptionsForm />) />
                </Dialog>
            </div>
            {children.map(|tools| tools())}
        </header>
    }
}
