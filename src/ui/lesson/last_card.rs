//! What a list's last card adds to the game's own story.

use std::collections::HashSet;

use leptos::prelude::*;

use super::hand_in::HandingIn;
use super::lms;
use crate::browser::location;
use crate::records::Launch;
use crate::records::lists::{Grade, Lesson, PupilResult, Purpose, Report, WordList};
use crate::ui::components::{Button, ButtonKind};
use crate::ui::messages::{facts, t};
use crate::ui::play::{FinishedGame, use_play, use_restart};

/// Teams have nothing to hand in, and the ladder has its own ways on for whoever plays it alone.
#[component]
pub fn LastCard() -> impl IntoView {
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
    let restart = use_restart();
    let practise = practice(lesson, &marks).map(|practice| {
        view! { <Button label=t!("pupil-practise") on_press=move || restart.start_over(&practice) /> }
    });
    let handing_in = match lms::delivery() {
        Some(news) => {
            view! { <p class="news" role="status" data-testid="delivery">{news}</p> }.into_any()
        }
        None => view! { <HandingIn result report marks /> }.into_any(),
    };
    Some(
        view! {
            {(helped > 0).then(|| view! { <p data-testid="pupil-marks">{tally}</p> })}
            {handing_in}
            {practise}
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

/// A practice of a practice keeps its name, and a long name gives way to the mark of practice.
fn practice_name(list: &str) -> String {
    let mark = t!("pupil-practice-mark");
    let room = WordList::LONGEST_NAME.saturating_sub(mark.chars().count() + 1);
    let name: String = list.trim_end_matches(&mark).trim_end().chars().take(room).collect();
    format!("{name} {mark}")
}
