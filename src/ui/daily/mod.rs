//! The day's three puzzles, with their streaks and their archive.

mod archive;

use leptos::prelude::*;
use recess::games::Outcome;
use recess::records::{Address, Day, Finished, History, Mode, Occasion, Saved, Setup};

use super::dates::{self, today};
use super::parts::{counted, icon, plain_page, section};
use super::reactive::{derived, dynamic, nothing};
use super::sharing::share_box;
use crate::browser::calendar;
use crate::browser::storage::store;
use crate::ui::links;

/// How a day's puzzle stands.
#[derive(Clone)]
enum State {
    Fresh,
    Begun,
    Done(Finished),
}

impl State {
    fn of(mode: Mode, day: Day) -> Self {
        let Some(saved) = Saved::load(store(), &Occasion::daily(mode, day)) else {
            return Self::Fresh;
        };
        saved.result.and_then(|id| Finished::load(store(), &id)).map_or(Self::Begun, Self::Done)
    }

    /// Its class, which is also its symbol, and its description.
    fn look(&self) -> (&'static str, &'static str) {
        match self {
            Self::Fresh => ("play", "Play"),
            Self::Begun => ("pause", "Resume"),
            Self::Done(Finished { outcome: Outcome::Won, .. }) => ("tick", "Won"),
            Self::Done(_) => ("cross", "Played"),
        }
    }
}

pub fn screen() -> AnyView {
    let (today, picked) = (today(), RwSignal::new(None));
    let day = derived(move || picked.get().unwrap_or(today.get()));
    let history = History::load(store());
    let puzzles = dynamic(move || puzzles(day.get(), today.get(), &history));
    let pick =
        Callback::new(move |day| picked.set(Some(day).filter(|&day| day != today.get_untracked())));
    let content = view! {
        <section class="day" aria-label="The day’s puzzles">{puzzles}</section>
        {section("archive", "Archive", archive::view(today, day, pick))}
    };
    plain_page("daily", Address::Daily.title(), content.into_any())
}

fn puzzles(day: Day, today: Day, history: &History) -> AnyView {
    let states = Mode::DAILIES.map(|mode| State::of(mode, day));
    let results: Vec<&Finished> = states
        .iter()
        .filter_map(|state| if let State::Done(result) = state { Some(result) } else { None })
        .collect();
    let sharing = if results.is_empty() {
        nothing()
    } else {
        let text = share_text(day, &results, history);
        share_box("Share without spoilers", "share-text", derived(move || text.clone()))
    };
    let cards = Mode::DAILIES.into_iter().zip(&states).map(|(mode, state)| {
        let streak = history.daily_streak(mode, today);
        let (symbol, verb) = state.look();
        let (verb, squares) = match state {
            State::Done(result) => (format!("{verb} · {}", result.score), result.detail.clone()),
            _ => (verb.into(), String::new()),
        };
        view! {
            <a class="game-card daily-card" data-game=mode.game_id() href=Occasion::daily(mode, day).address.to_string()>
                <h3>{mode.game_label()}</h3>
                <p class="way">{icon(symbol)} {verb}</p>
                <p class="streak">
                    "Streak " <b data-testid="streak">{streak.current.to_string()}</b> " · best " {streak.best.to_string()}
                </p>
                <p class="daily-squares" aria-hidden="true">{squares}</p>
            </a>
        }
        .into_any()
    });
    let note = if day == today {
        "New puzzles come at midnight."
    } else {
        "Past puzzles don’t count towards a streak."
    };
    view! {
        <h2 aria-live="polite">{if day == today { "Today, " } else { "" }} {dates::long(day)}</h2>
        <div class="daily-cards">{cards.collect::<Vec<_>>()}</div>
        {sharing}
        <p class="small-print">{note}</p>
    }
    .into_any()
}

/// One line that says how a day's puzzles went, and nothing of their answers.
pub fn share_text(day: Day, results: &[&Finished], history: &History) -> String {
    let line = |result: &&Finished| {
        let mode = Setup::from_path(&result.board)?.mode;
        let streak = history.daily_streak(mode, calendar::now().day).current as usize;
        let streak = if result.is_fair() && streak > 1 {
            format!(" 🔥{}", counted(streak, "day"))
        } else {
            String::new()
        };
        Some(format!("{} {} {}{streak}", mode.game_label(), result.detail, result.score))
    };
    let lines: Vec<String> = results.iter().filter_map(line).collect();
    format!("Recess {day} · {} · {}{}", lines.join(" · "), links::base(), Address::Daily)
}
