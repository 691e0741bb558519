//! Opens a list's link.

use leptos::prelude::*;

use super::last_card::LastCard;
use super::lms;
use super::missed::KeepMissedWords;
use crate::browser::page;
use crate::games::Phase;
use crate::records::Route;
use crate::records::lists::{Assignment, Lesson, Purpose};
use crate::ui::components::{HomeButton, Lazy, NotFound, lazy};
use crate::ui::context::use_storage;
use crate::ui::messages::errors;
use crate::ui::play::{AfterTheLesson, Extras, LessonScreen, USUAL_EXTRAS, use_play};
use crate::ui::pupils::{AsSomeone, NextPupilButton, WhoseTurn, is_shared};

pub const LAST_CARD: Lazy = lazy!(extras_lesson, <LastCard />);

#[component]
pub fn PupilScreen(token: String) -> impl IntoView {
    let set = match Assignment::parse(&token) {
        Ok(set) => set,
        Err(error) => return view! { <NotFound message=errors::link(error) /> }.into_any(),
    };
    // Written afresh, without whatever a chat app added, so that it has one saved game.
    let route = set.route();
    if let Some(link) = page::packaged_link() {
        let set = if link.ends_with(&route.to_string()) { lms::begin(set) } else { set };
        provide_context(AfterTheLesson(ViewFn::default()));
        return view! { <SetList set route /> }.into_any();
    }
    if set.plan.purpose != Purpose::HandIn {
        return view! { <SetList set route /> }.into_any();
    }
    let (storage, again) = (use_storage(), route.clone());
    provide_context(AfterTheLesson(ViewFn::from(move || {
        if is_shared(storage) {
            view! { <NextPupilButton route=again.clone() /> }.into_any()
        } else {
            view! { <HomeButton /> }.into_any()
        }
    })));
    view! {
        <AsSomeone>
            <SetList set route />
        </AsSomeone>
    }
    .into_any()
}

#[component]
pub fn SetList(set: Assignment, route: Route) -> impl IntoView {
    let standings = Some(lazy!(extras_lesson, <AboveTheGame />));
    let extras = Extras { result_actions: LAST_CARD, standings, ..USUAL_EXTRAS };
    view! { <LessonScreen lesson=Lesson::of(set, None) route extras /> }
}

/// Not every game has a Ready card, so the name stays until the last card, which has its own.
#[component]
fn AboveTheGame() -> impl IntoView {
    let is_over = use_play().is(Phase::Over);
    view! {
        <KeepMissedWords />
        <Show when=move || !is_over.get()>
            <WhoseTurn />
        </Show>
    }
}
