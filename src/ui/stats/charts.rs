//! Scores over time, and the days played. Their markup holds only our own numbers and names.

use std::fmt::Write;

use leptos::prelude::*;
use recess::records::{Day, Finished, History};

use crate::ui::dates;
use crate::ui::parts::counted;
use crate::ui::reactive::nothing;

/// Past this many games, each bar is the mean of several.
const MOST_BARS: usize = 60;
const WEEKS: u32 = 22;

/// A bar for each result, the oldest first.
pub fn scores(results: &[&Finished]) -> AnyView {
    let [first, .., last] = results else { return nothing() };
    let each = results.len().div_ceil(MOST_BARS);
    let mean = |games: &[&Finished]| {
        games.iter().map(|game| u64::from(game.score)).sum::<u64>() / games.len() as u64
    };
    let heights: Vec<u64> = results.chunks(each).map(mean).collect();
    let top = heights.iter().copied().max().unwrap_or(0);

    let mut bars = String::new();
    for (index, &height) in heights.iter().enumerate() {
        let (class, tall) = (if height == top { "top" } else { "" }, 1 + 99 * height / top.max(1));
        let _ = write!(
            bars,
            "<rect class='{class}' x='{}' y='{}' width='8' height='{tall}'><title>{height}</title></rect>",
            10 * index + 1,
            100 - tall,
        );
    }
    let width = 10 * heights.len().max(12);
    let markup = format!("<svg viewBox='0 0 {width} 100' preserveAspectRatio='none'>{bars}</svg>");
    let title = if each == 1 {
        "Scores over time".into()
    } else {
        format!("Scores over time, {each} games to a bar")
    };
    let (from, to) = (dates::short(first.day), dates::short(last.day));
    let label = format!("{title}: from {} on {from} to {} on {to}", first.score, last.score);
    view! {
        <div class="chart" role="img" aria-label=label>
            <p><span>{title}</span> <span>"Top " {top.to_string()}</span></p>
            <div inner_html=markup></div>
            <p><span>{from}</span> <span>{to}</span></p>
        </div>
    }
    .into_any()
}

/// A square for each day of the last five months, larger the more was played.
pub fn calendar(history: &History, today: Day) -> AnyView {
    let start = today.minus(today.weekday() + 7 * (WEEKS - 1));
    let mut games = vec![0; (today.number() - start.number()) as usize + 1];
    for result in history.0.iter().filter(|result| (start..=today).contains(&result.day)) {
        games[(result.day.number() - start.number()) as usize] += 1;
    }

    let mut marks = String::new();
    for (later, &count) in (0..).zip(&games) {
        let (day, x, y) = (start.plus(later), later / 7 * 20, later % 7 * 20 + 18);
        if day.weekday() == 0 && day.parts()[2] <= 7 && later / 7 + 1 < WEEKS {
            let _ = write!(marks, "<text x='{x}' y='12'>{}</text>", &dates::month(day)[..3]);
        }
        let _ = write!(marks, "<rect x='{x}' y='{y}' width='17' height='17' rx='4'/>");
        let inset = match count {
            0 => continue,
            1..=2 => 4,
            3..=6 => 2,
            _ => 0,
        };
        let (x, y, side) = (x + inset, y + inset, 17 - 2 * inset);
        let about = format!("{}: {}", dates::short(day), counted(count, "game"));
        let _ = write!(
            marks,
            "<rect class='played' x='{x}' y='{y}' width='{side}' height='{side}' rx='4'><title>{about}</title></rect>"
        );
    }
    let days = counted(games.iter().filter(|&&count| count > 0).count(), "day");
    let label = format!("A calendar: played on {days} in the last {WEEKS} weeks");
    let markup = format!("<svg viewBox='0 0 {} 156'>{marks}</svg>", WEEKS * 20 - 3);
    view! {
        <div class="calendar" role="img" aria-label=label inner_html=markup></div>
    }
    .into_any()
}
