//! Scores over time, and the days played.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::svg;

use crate::records::{Day, History};
use crate::ui::messages::{dates, number, t};

/// Past this many games, each bar is the mean of several.
const MOST_BARS: usize = 60;
const WEEKS: u32 = 22;
/// The side of a day's square, and the distance from one to the next.
const SIDE: u32 = 17;
const PITCH: u32 = 20;

/// A bar for each score, the oldest first.
#[component]
pub fn ScoreChart(scores: Vec<(Day, u32)>) -> impl IntoView {
    let [(first_day, first), .., (last_day, last)] = scores[..] else { return None };
    let each = scores.len().div_ceil(MOST_BARS);
    let mean = |games: &[(Day, u32)]| {
        games.iter().map(|game| u64::from(game.1)).sum::<u64>() / games.len() as u64
    };
    let means: Vec<u64> = scores.chunks(each).map(mean).collect();
    let top = means.iter().copied().max().unwrap_or(0);
    let bar = |(index, &mean): (usize, &u64)| {
        let height = 1 + 99 * mean / top.max(1);
        view! {
            <rect
                class=if mean == top { "top" } else { "" }
                x=10 * index + 1
                y=100 - height
                width="8"
                height=height
            >
                {svg::title().child(number(mean))}
            </rect>
        }
    };
    let (from, to) = (dates::short(first_day), dates::short(last_day));
    let title = t!("chart-title", games = each);
    let label = t!("chart-label", title = title, first = first, from = from, last = last, to = to);
    Some(view! {
        <div class="chart" role="img" aria-label=label>
            <p>
                <span>{title}</span>
                <span>{t!("chart-top", score = top)}</span>
            </p>
            <div>
                <svg
                    viewBox=format!("0 0 {} 100", 10 * means.len().max(12))
                    preserveAspectRatio="none"
                >
                    {means.iter().enumerate().map(bar).collect_view()}
                </svg>
            </div>
            <p>
                <span>{from}</span>
                <span>{to}</span>
            </p>
        </div>
    })
}

/// A square for each day of the last five months, larger the more was played.
#[component]
pub fn PlayCalendar(history: Arc<History>, today: Day) -> impl IntoView {
    let start = today.minus(today.weekday() + 7 * (WEEKS - 1));
    let mut games = vec![0; (today.number() - start.number()) as usize + 1];
    for result in history.0.iter().filter(|result| (start..=today).contains(&result.day)) {
        games[(result.day.number() - start.number()) as usize] += 1;
    }
    let label = t!(
        "calendar-label",
        days = games.iter().filter(|&&games| games > 0).count(),
        weeks = WEEKS
    );
    let squares = (0..)
        .zip(games)
        .map(|(later, games)| view! { <DaySquare day=start.plus(later) week=later / 7 games /> });
    view! {
        <div class="calendar" role="img" aria-label=label>
            <svg viewBox=format!(
                "0 0 {} 156",
                (WEEKS - 1) * PITCH + SIDE,
            )>{squares.collect_view()}</svg>
        </div>
    }
}

/// A month's first Monday also names the month, above its week.
#[component]
fn DaySquare(day: Day, week: u32, games: usize) -> impl IntoView {
    let (x, y) = (week * PITCH, day.weekday() * PITCH + 18);
    let starts_month = day.weekday() == 0 && day.parts()[2] <= 7 && week + 1 < WEEKS;
    let inset = match games {
        0 => None,
        1..=2 => Some(4),
        3..=6 => Some(2),
        _ => Some(0),
    };
    let played = inset.map(|inset| {
        let side = SIDE - 2 * inset;
        view! {
            <rect class="played" x=x + inset y=y + inset width=side height=side rx="4">
                {svg::title().child(t!("calendar-day", date = dates::short(day), games = games))}
            </rect>
        }
    });
    view! {
        {starts_month
            .then(|| {
                view! {
                    <text x=x y="12">
                        {dates::month(day)}
                    </text>
                }
            })}
        <rect x=x y=y width=SIDE height=SIDE rx="4" />
        {played}
    }
}
