//! The day's puzzles, with their streaks and their archive.

mod archive;

use leptos::prelude::*;

use self::archive::Archive;
use super::components::{
    Glyph, Icon, Page, Remount, SLOT, Section, Sentence, ShareBox, Shared, WholeHistory,
};
use super::context::{use_changes, use_storage, use_today};
use super::messages::{dates, t};
use super::play::{DailyProgress, GameEntry, daily_text, use_dailies};
use crate::browser::location;
use crate::games::Outcome;
use crate::records::{Day, Finished, GameSetup, History, Launch, Route, SavedGame, Streak};

#[component]
pub fn DailyScreen() -> impl IntoView {
    view! {
        <WholeHistory>
            <Dailies />
        </WholeHistory>
    }
}

#[component]
fn Dailies() -> impl IntoView {
    let asked = location::note().or_else(|| Route::parameter(&location::fragment(), "date"));
    let (today, picked) = (use_today(), RwSignal::new(asked.and_then(|day| Day::parse(&day))));
    let day = Memo::new(move |_| picked.get().map_or(today.get(), |day| day.min(today.get())));
    let (storage, changes) = (use_storage(), use_changes::<SavedGame>());
    let history = Memo::new(move |_| changes.with(|_| storage.history()));
    let on_pick = Callback::new(move |day: Day| {
        // Today is not pinned, so that the page follows it past midnight.
        picked.set(Some(day).filter(|&day| day != today.get_untracked()));
        location::leave_note(&picked.get_untracked().map(|it| it.to_string()).unwrap_or_default());
    });
    let is_today = move || day.get() == today.get();
    let heading = move || {
        let date = dates::long(day.get());
        if is_today() { t!("daily-today", date = date) } else { date }
    };
    view! {
        <Page screen="daily" title=t!("daily-title")>
            <section class="day" aria-label=t!("daily-puzzles")>
                <h2 aria-live="polite">{heading}</h2>
                {move || {
                    changes.with(|_| view! { <Puzzles day=day.get() today=today.get() history /> })
                }}
                <p class="small-print">
                    {move || if is_today() { t!("daily-midnight") } else { t!("daily-past-note") }}
                </p>
            </section>
            <Section class="archive" heading=t!("daily-archive")>
                <Remount key=move || changes.get()>
                    <Archive today chosen=day on_pick />
                </Remount>
            </Section>
        </Page>
    }
}

#[component]
fn Puzzles(day: Day, today: Day, history: Memo<History>) -> impl IntoView {
    let (storage, history) = (use_storage(), history.read());
    let dailies = use_dailies().into_iter();
    let dailies: Vec<_> = dailies
        .map(|(game, daily)| (game, daily.clone(), DailyProgress::of(storage, &daily, day)))
        .collect();
    let results: Vec<&Finished> =
        dailies.iter().filter_map(|(.., progress)| progress.result()).collect();
    let text = (!results.is_empty()).then(|| daily_text(day, &results, &history));
    let cards = dailies.into_iter().map(|(game, daily, progress)| {
        let streak = history.streak_of_dailies(&daily, today);
        view! { <PuzzleCard game daily day progress streak /> }
    });
    let cards = cards.collect_view();
    view! {
        <div class="daily-cards">{cards}</div>
        {text.map(|text| view! { <ShareBox label=t!("daily-share") what=Shared::Text text /> })}
    }
}

#[component]
fn PuzzleCard(
    game: &'static GameEntry,
    daily: GameSetup,
    day: Day,
    progress: DailyProgress,
    streak: Streak,
) -> impl IntoView {
    let (icon, verb, squares) = match progress {
        DailyProgress::Fresh => (Icon::Play, t!("play"), String::new()),
        DailyProgress::Begun => (Icon::Pause, t!("resume"), String::new()),
        DailyProgress::Done(Finished { outcome: Outcome::Won, score, detail, .. }) => {
            (Icon::Tick, t!("daily-won", score = score), detail)
        }
        DailyProgress::Done(Finished { score, detail, .. }) => {
            (Icon::Cross, t!("daily-played", score = score), detail)
        }
    };
    view! {
        <a
            class="game-card daily-card"
            data-game=game.spec.id
            href=Launch::daily(&daily, day).route.to_string()
        >
            <h3>{(game.name)()}</h3>
            <p class="way">
                <Glyph icon />
                {verb}
            </p>
            <p class="streak">
                <Sentence text=t!("daily-streak", current = SLOT, best = streak.best)>
                    <b data-testid="streak">{streak.current.to_string()}</b>
                </Sentence>
            </p>
            <p class="daily-squares" aria-hidden="true">
                {squares}
            </p>
        </a>
    }
}
