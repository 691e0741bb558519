//! A pupil's way through a list: from its link to the link that they send back.

use std::collections::HashSet;

use leptos::html::Input;
use leptos::prelude::*;

use super::missed::KeepMissedWords;
use super::waiting::EarlierResults;
use crate::browser::location;
use crate::records::lists::{
    Assignment, Grade, HandIn, Lesson, PupilResult, Purpose, Report, WordList,
};
use crate::records::{Finished, Launch, Player};
use crate::ui::components::{Button, ButtonKind, Lazy, NotFound, ShareRow, Shared, lazy};
use crate::ui::context::{use_links, use_storage};
use crate::ui::messages::{errors, facts, t};
use crate::ui::play::{
    Extras, FinishedGame, LessonScreen, NameField, USUAL_EXTRAS, use_play, use_restart,
};

pub const HAND_IN: Lazy = lazy!(extras, <AfterTheList />);

#[component]
pub fn PupilScreen(token: String) -> impl IntoView {
    match Assignment::parse(&token) {
        Ok(set) => {
            let standings = Some(lazy!(extras, <KeepMissedWords />));
            let extras = Extras { result_actions: HAND_IN, standings, ..USUAL_EXTRAS };
            // Written afresh, without whatever a chat app added, so that it has one saved game.
            let route = set.route();
            view! { <LessonScreen lesson=Lesson::of(set, None) route extras /> }.into_any()
        }
        Err(error) => view! { <NotFound message=errors::link(error) /> }.into_any(),
    }
}

/// Teams have nothing to hand in, and the ladder has its own ways on for whoever plays it alone.
#[component]
fn AfterTheList() -> impl IntoView {
    let (play, launch) = (use_play(), use_play().launch());
    let lesson = launch.lesson().filter(|lesson| lesson.teams.is_none())?;
    if lesson.set.plan.purpose == Purpose::Break {
        let label = t!("spell-back");
        return Some(
            view! { <Button kind=ButtonKind::Primary label on_press=location::go_back /> }
                .into_any(),
        );
    }
    let FinishedGame { result, tape, .. } =
        play.finished.get_untracked().filter(|_| lesson.is_handed_in())?;
    let (list, game) = (lesson.list.name.clone(), lesson.list.terms.game);
    let report = Report { list, game, pupil: result.player.clone(), tape };
    let marks = report.mark().ok()?;
    let (right, helped) = (marks.count(Grade::Right), marks.count(Grade::WithHelp));
    let tally = facts([t!("pupil-right", count = right), t!("pupil-with-help", count = helped)]);
    let practice = practice(lesson, &marks);
    Some(
        view! {
            {(helped > 0).then(|| view! { <p data-testid="pupil-marks">{tally}</p> })}
            <HandingIn result report practice />
        }
        .into_any(),
    )
}

/// The words that were not right, if there were any.
fn practice(lesson: &Lesson, marks: &PupilResult) -> Option<Launch> {
    let missed = marks.words.iter().filter(|it| it.grade != Grade::Right);
    let missed: HashSet<String> = missed.map(|it| it.word.to_string()).collect();
    let is_missed = |place: usize| {
        [&lesson.list, &lesson.set.list]
            .iter()
            .any(|it| missed.contains(&it.entries[place].word.to_string()))
    };
    let mut set = Some(lesson.set.with_only(is_missed)).filter(|it| !it.list.entries.is_empty())?;
    // A word that was missed in a test is learnt by climbing to it again.
    (set.list.name, set.plan.rung) = (practice_name(&set.list.name), None);
    let route = set.route();
    Some(Launch::of_lesson(Lesson::of(set, None), route))
}

#[component]
fn HandingIn(result: Finished, report: Report, practice: Option<Launch>) -> impl IntoView {
    let (links, restart) = (use_links(), use_restart());
    let practise = practice.map(|practice| {
        view! { <Button label=t!("pupil-practise") on_press=move || restart.start_over(&practice) /> }
    });
    let (pupil, name_field) = (RwSignal::new(result.player.clone()), NodeRef::<Input>::new());
    let report = Memo::new(move |_| Report { pupil: pupil.get(), ..report.clone() });
    let link = Memo::new(move |_| links.to(&report.read().route()));
    let (storage, id) = (use_storage(), StoredValue::new(result.id.clone()));
    Effect::new(move || {
        let waiting = HandIn::Waiting(report.get());
        if storage.store().get(&id.read_value()) != Some(HandIn::Done) {
            storage.save(&id.get_value(), &waiting);
        }
    });
    let known =
        Vec::from_iter(Some(Player::current(storage.store())).filter(|it| !it.or("").is_empty()));
    let ask_for_name = move || {
        let field =
            name_field.get_untracked().filter(|_| pupil.read_untracked().or("").is_empty())?;
        let _ = field.focus();
        Some(t!("pupil-name-first"))
    };
    view! {
        <b>{t!("pupil-hand-in")}</b>
        <div class="standing">
            <NameField result player=pupil known node_ref=name_field />
        </div>
        <ShareRow
            label=t!("pupil-link")
            what=Shared::Link
            text=link
            objection=Callback::new(move |()| ask_for_name())
            on_passed=move || storage.save(&id.get_value(), &HandIn::Done)
        />
        {practise}
        <EarlierResults own_id=id.get_value() />
    }
}

/// A practice of a practice keeps its name, and a long name gives way to the mark of practice.
fn practice_name(list: &str) -> String {
    let mark = t!("pupil-practice-mark");
    let room = WordList::LONGEST_NAME.saturating_sub(mark.chars().count() + 1);
    let name: String = list.trim_end_matches(&mark).trim_end().chars().take(room).collect();
    format!("{name} {mark}")
}
