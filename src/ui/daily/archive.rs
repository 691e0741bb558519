//! A month of past puzzles at a time.

use leptos::prelude::*;
use recess::records::{Day, Mode};

use super::State;
use crate::ui::dates::{self, WEEKDAYS};
use crate::ui::parts::icon;
use crate::ui::reactive::{derived, dynamic};

pub fn view(today: Memo<Day>, chosen: Memo<Day>, pick: Callback<Day>) -> AnyView {
    let first = derived(move || chosen.get().first_of_month());
    let next = move || first.get().plus(31).first_of_month();
    let title =
        derived(move || format!("{} {}", dates::month(first.get()), first.get().parts()[0]));
    let days = dynamic(move || {
        let (first, chosen, today) = (first.get(), chosen.get(), today.get());
        let blanks = (0..first.weekday()).map(|_| view! { <span></span> }.into_any());
        let month =
            (0..31).map(|later| first.plus(later)).filter(|day| day.first_of_month() == first);
        let days = month.map(|day| day_button(day, day == chosen, day > today, pick));
        blanks.chain(days).collect::<Vec<_>>().into_any()
    });
    let initials = WEEKDAYS.map(|name| view! { <b aria-hidden="true">{&name[..2]}</b> }.into_any());

    view! {
        <div class="months">
            <button
                type="button"
                class="round-button earlier"
                aria-label="Earlier month"
                on:click=move |_| pick.run(first.get().minus(1))
            >
                {icon("chevron")}
            </button>
            <h3>{title}</h3>
            <button
                type="button"
                class="round-button later"
                aria-label="Later month"
                aria-disabled=derived(move || (next() > today.get()).to_string())
                on:click=move |_| pick.run(next().min(today.get()))
            >
                {icon("chevron")}
            </button>
        </div>
        <div class="month">{Vec::from(initials)} {days}</div>
    }
    .into_any()
}

fn day_button(day: Day, is_chosen: bool, is_to_come: bool, pick: Callback<Day>) -> AnyView {
    let states = Mode::DAILIES.map(|mode| (mode, State::of(mode, day)));
    let done = states.iter().filter(|(_, state)| matches!(state, State::Done(_))).count();
    let dots = states.map(|(mode, state)| {
        view! { <i class=state.look().0 data-game=mode.game_id()></i> }.into_any()
    });
    view! {
        <button
            type="button"
            aria-label=format!("{}: {done} of {} played", dates::long(day), Mode::DAILIES.len())
            aria-pressed=is_chosen.to_string()
            disabled=is_to_come
            on:click=move |_| pick.run(day)
        >
            {day.parts()[2].to_string()}
            <span>{Vec::from(dots)}</span>
        </button>
    }
    .into_any()
}
