//! A list being played, with the reading aids that it comes with.

use leptos::prelude::*;

use super::extras::Extras;
use super::language::CluePicture;
use super::launch::use_launch;
use super::screen::GameScreen;
use crate::browser::page;
use crate::records::lists::Lesson;
use crate::records::{Aid, Aids, Launch, Route};
use crate::ui::context::use_settings;

#[component]
pub fn LessonScreen(lesson: Lesson, route: Route, extras: Extras) -> impl IntoView {
    let mut extras = extras;
    let (aids, language) = (lesson.set.plan.aids, lesson.list.language());
    page::mark_body("data-aids", &aids.ids());
    on_cleanup(|| page::mark_body("data-aids", ""));
    let wants_picture = aids.and(untrack(|| use_settings().aids())).has(Aid::Picture);
    if wants_picture && language.is_pictured() && page::includes(language) {
        extras.picture = Some(|word| view! { <CluePicture word /> }.into_any());
    }
    view! { <GameScreen launch=Launch::of_lesson(lesson, route) extras /> }
}

/// The player's own and the list's. This is followed like a signal.
pub fn use_aids() -> Memo<Aids> {
    let (settings, set) = (use_settings(), use_launch().lesson().map(|it| it.set.plan.aids));
    Memo::new(move |_| settings.aids().and(set.unwrap_or_default()))
}
