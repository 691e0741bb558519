//! Watching a game from the history.

use leptos::prelude::*;

use super::catalogue::details_of;
use super::components::{NotFound, OnDemand, PageName};
use super::messages::t;
use super::play::{
    BoardName, InLanguage, PastGame, USUAL_EXTRAS, needs_language, provide_launch, use_catalogue,
    use_launch,
};
use crate::records::Launch;

#[component]
pub fn ReplayScreen(id: String) -> impl IntoView {
    match PastGame::load(&id) {
        Ok(past) => {
            let replay = use_catalogue().mode(past.board.mode).replay;
            provide_launch(Launch::from(past.board.clone()), USUAL_EXTRAS);
            provide_context(BoardName(
                details_of(past.board.mode).result_board(&past.result, &past.board),
            ));
            provide_context(past);
            let page = PageName { screen: "replay", title: t!("replay") };
            if needs_language(&use_launch()) {
                return view! { <InLanguage view=replay page is_replay=true /> }.into_any();
            }
            view! { <OnDemand view=replay page /> }.into_any()
        }
        Err(missing) => view! { <NotFound message=missing.message() /> }.into_any(),
    }
}
