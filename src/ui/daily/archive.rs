//! A month of past puzzles at a time.

use leptos::prelude::*;

use crate::games::Outcome;
use crate::records::Day;
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::use_storage;
use crate::ui::messages::{dates, number, t};
use crate::ui::play::{DailyProgress, use_dailies};

const LONGEST_MONTH: u32 = 31;

#[component]
pub fn Archive(today: RwSignal<Day>, chosen: Memo<Day>, on_pick: Callback<Day>) -> impl IntoView {
    let first = Memo::new(move |_| chosen.get().first_of_month());
    let next = move || first.get().plus(LONGEST_MONTH).first_of_month();
    let days = move || {
        let first = first.get();
        (0..LONGEST_MONTH)
            .map(move |later| first.plus(later))
            .filter(move |day| day.first_of_month() == first)
    };
    let monday = Day::EPOCH.minus(Day::EPOCH.weekday());
    let weekdays = (0..7)
        .map(|later| view! { <b aria-hidden="true">{dates::weekday(monday.plus(later))}</b> });
    view! {
        <div class="months">
            <button
                type="button"
                class="round-button earlier"
                data-repeats=""
                aria-label=t!("daily-earlier-month")
                on:click=move |_| on_pick.run(first.get().minus(1))
            >
                <Glyph icon=Icon::Chevron />
            </button>
            <h3>{move || dates::month_and_year(first.get())}</h3>
            <button
                type="button"
                class="round-button later"
                class:spent=move || { next() > today.get() }
                data-repeats=""
                aria-label=t!("daily-later-month")
                aria-disabled=move || (next() > today.get()).to_string()
                on:click=move |_| on_pick.run(next().min(today.get()))
            >
                <Glyph icon=Icon::Chevron />
            </button>
        </div>
        <div class="month">
            {weekdays.collect_view()}
            {move || (0..first.get().weekday()).map(|_| view! { <span></span> }).collect_view()}
            <For each=days key=|day| day.number() let:day>
                <DayButton day today chosen on_pick />
            </For>
        </div>
    }
}

#[component]
fn DayButton(
    day: Day,
    today: RwSignal<Day>,
    chosen: Memo<Day>,
    on_pick: Callback<Day>,
) -> impl IntoView {
    let storage = use_storage();
    let dailies = use_dailies().into_iter();
    let dailies: Vec<_> = dailies
        .map(|(game, daily)| (game.spec.id, DailyProgress::of(storage, &daily, day)))
        .collect();
    let played = dailies.iter().filter_map(|(_, progress)| progress.result()).count();
    let label = t!("daily-day", date = dates::long(day), played = played, puzzles = dailies.len());
    let dot = |(game, progress)| {
        let class = match progress {
            DailyProgress::Fresh => "play",
            DailyProgress::Begun => "pause",
            DailyProgress::Done(result) if result.outcome == Outcome::Won => "tick",
            DailyProgress::Done(_) => "cross",
        };
        view! { <i class=class data-game=game></i> }
    };
    let is_to_come = move || day > today.get();
    view! {
        <button
            type="button"
            aria-label=label
            aria-pressed=move || (day == chosen.get()).to_string()
            disabled=is_to_come
            on:click=move |_| on_pick.run(day)
        >
            {number(day.parts()[2])}
            <span>{dailies.into_iter().map(dot).collect_view()}</span>
        </button>
    }
}
