//! A pupil's way through a list: from its link to the link that they send back.

use leptos::html::Input;
use leptos::prelude::*;

use super::waiting::EarlierResults;
use crate::records::lists::{HandIn, Lesson, Report, WordList};
use crate::records::{Launch, Player};
use crate::ui::components::{Button, Lazy, NotFound, ShareRow, Shared, lazy};
use crate::ui::context::{use_links, use_storage};
use crate::ui::messages::{errors, t};
use crate::ui::play::{
    Extras, FinishedGame, GameScreen, NameField, USUAL_EXTRAS, use_play, use_restart,
};
use crate::words::Word;

pub const HAND_IN: Lazy = lazy!(extras, <HandingIn />);

#[component]
pub fn PupilScreen(token: String) -> impl IntoView {
    match WordList::parse(&token) {
        Ok(list) => {
            let extras = Extras { result_actions: HAND_IN, ..USUAL_EXTRAS };
            view! { <GameScreen launch=launch_of(list) extras /> }.into_any()
        }
        Err(error) => view! { <NotFound message=errors::link(error) /> }.into_any(),
    }
}

/// Its route is written afresh, without whatever a chat app added, so that it has one saved game.
fn launch_of(list: WordList) -> Launch {
    let route = list.route();
    Launch::of_lesson(Lesson::new(list, None), route)
}

/// Teams have nothing to hand in.
#[component]
fn HandingIn() -> impl IntoView {
    let (play, links, restart) = (use_play(), use_links(), use_restart());
    let launch = play.launch();
    let lesson = launch.lesson().filter(|lesson| lesson.teams.is_none())?;
    let FinishedGame { result, tape, .. } = play.finished.get_untracked()?;
    let (list, game) = (lesson.list.name.clone(), lesson.list.terms.game);
    let report = Report { list, game, pupil: result.player.clone(), tape };

    let marks = report.check().map(|pupil| pupil.marks).unwrap_or_default();
    let missed: Vec<&Word> =
        marks.iter().filter(|mark| !mark.is_right).map(|mark| &mark.word).collect();
    let practise = (!missed.is_empty()).then(|| {
        let practice = launch_of(lesson.practice_named(&missed, practice_name(&lesson.list.name)));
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
    Some(view! {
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
    })
}

/// A practice of a practice keeps its name, and a long name gives way to the mark of practice.
fn practice_name(list: &str) -> String {
    let mark = t!("pupil-practice-mark");
    let room = WordList::LONGEST_NAME.saturating_sub(mark.chars().count() + 1);
    let name: String = list.trim_end_matches(&mark).trim_end().chars().take(room).collect();
    format!("{name} {mark}")
}
