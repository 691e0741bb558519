//! A list on the projector, where teams take a word each in turn.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::browser::page;
use crate::games::Phase;
use crate::records::Route;
use crate::records::lists::{Lesson, ListGame};
use crate::ui::components::{Icon, NotFound, RoundButton, lazy};
use crate::ui::context::use_storage;
use crate::ui::lesson::LAST_CARD;
use crate::ui::messages::{list, t};
use crate::ui::play::{Command, Extras, LessonScreen, USUAL_EXTRAS, WordGame, use_play};

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=4;

/// `path` is a list's id, a slash, and the number of teams.
#[component]
pub fn ProjectorScreen(path: String) -> impl IntoView {
    let (id, teams) = path.split_once('/').unwrap_or((&path, "2"));
    let Some(teams) = teams.parse().ok().filter(|teams| TEAM_COUNTS.contains(teams)) else {
        return view! { <NotFound message=t!("projector-bad-teams") /> }.into_any();
    };
    let Some(set) = use_storage().store().get(id) else {
        return view! { <NotFound message=t!("list-missing") /> }.into_any();
    };
    let (lesson, route) = (Lesson::of(set, Some(teams)), Route::Projector(path));
    let scoreboard = lazy!(lists, <div class="teams"><Scoreboard /></div>);
    let extras = Extras { result_actions: LAST_CARD, standings: Some(scoreboard), ..USUAL_EXTRAS };
    view! { <LessonScreen lesson route extras /> }.into_any()
}

#[component]
fn Scoreboard() -> impl IntoView {
    let (play, word_points) = (use_play(), expect_context::<Option<WordGame>>()?.points);
    let points = Memo::new(move |_| word_points.run(()));
    let teams = play.launch().lesson()?.teams?;
    let is_over = play.is(Phase::Over);
    let total = move |team| points.read().iter().skip(team).step_by(teams).sum::<u32>();
    // The team whose turn it is or, at the end, those that have won.
    let stands_out = move |team| {
        if is_over.get() {
            (0..teams).all(|other| total(other) <= total(team))
        } else {
            points.read().len().saturating_sub(1) % teams == team
        }
    };
    let call = Memo::new(move |_| {
        let names: Vec<String> =
            (0..teams).filter(|&team| stands_out(team)).map(team_name).collect();
        match (is_over.get(), names.len()) {
            (false, _) => t!("team-to-play", team = list(&names)),
            (true, 1) => t!("team-wins", team = list(&names)),
            (true, _) => t!("teams-tie", teams = list(&names)),
        }
    });
    // Each team starts its own clock. Hangman waits between words by itself.
    let hands_over = play.launch().lesson()?.list.terms.game == ListGame::Scramble;
    let word_number = Memo::new(move |_| points.read().len());
    Effect::new(move |earlier: Option<usize>| {
        let is_running = play.status.get_untracked().tick.is_some();
        if hands_over && is_running && earlier.is_some_and(|it| it != word_number.get()) {
            play.headline.set(Some(call.get_untracked()));
            play.run(Command::Interrupt);
        }
        word_number.get()
    });
    Effect::new(move || match play.status.get().phase {
        Phase::Over => play.headline.set(Some(call.get())),
        Phase::Playing => play.headline.set(None),
        Phase::Ready | Phase::Paused => {}
    });
    let card = |team| {
        view! {
            <li aria-current=move || {
                stands_out(team).to_string()
            }>
                {team_name(team)} " "
                <b data-testid="team-score">{move || total(team).to_string()}</b>
            </li>
        }
    };
    Some(view! {
        <ul aria-label=t!("scoreboard")>{(0..teams).map(card).collect_view()}</ul>
        <p role="status" data-testid="turn">
            {call}
        </p>
        <RoundButton
            label=t!("full-screen")
            icon=Icon::Expand
            on_press=|| page::set_full_screen(!page::is_full_screen())
        />
    })
}

fn team_name(team: usize) -> String {
    t!("team-name", team = team + 1)
}
