//! A list on the projector, where teams take a word each in turn.

use leptos::prelude::*;
use recess::games::Phase;
use recess::records::lists::{Lesson, WordList};
use recess::records::{Address, Link};

use super::MISSING;
use crate::browser::page;
use crate::browser::storage::store;
use crate::ui::parts::{bad_address, icon};
use crate::ui::play::Play;
use crate::ui::reactive::{derived, dynamic, effect};
use crate::ui::routes;

const TEAMS: [&str; 4] = ["Foxes", "Whales", "Frogs", "Owls"];

/// `rest` is a list's id, a slash, and the number of teams.
pub fn screen(rest: &str) -> AnyView {
    let (id, teams) = rest.split_once('/').unwrap_or((rest, "2"));
    let Some(teams) = teams.parse().ok().filter(|teams| (2..=TEAMS.len()).contains(teams)) else {
        return bad_address(&"The projector takes two, three or four teams.");
    };
    let Some(list) = WordList::load(store(), id) else { return bad_address(&MISSING) };
    routes::game(
        Lesson::new(list, Some(teams)).held_at(Address::Linked(Link::Projector, rest.into())),
    )
}

/// `points` has an entry for each word met, ending with the one on the table.
pub fn scoreboard(play: Play, points: Memo<Vec<u32>>) -> AnyView {
    let teams = play.lesson().and_then(|lesson| lesson.teams).unwrap_or(TEAMS.len());
    let is_over = play.is(Phase::Over);
    let totals = derived(move || {
        let points = points.read();
        (0..teams).map(|team| points.iter().skip(team).step_by(teams).sum()).collect::<Vec<u32>>()
    });
    let stands_out = move |team: usize| {
        if is_over.get() {
            totals.read().iter().all(|&other| other <= totals.read()[team])
        } else {
            points.read().len().saturating_sub(1) % teams == team
        }
    };
    let call = derived(move || {
        let names: Vec<&str> =
            (0..teams).filter(|&team| stands_out(team)).map(|team| TEAMS[team]).collect();
        let names = names.join(" and ");
        match (is_over.get(), names.contains(' ')) {
            (false, _) => format!("{names} to play"),
            (true, false) => format!("{names} win!"),
            (true, true) => format!("{names} tie!"),
        }
    });
    effect(move || play.headline.set(if is_over.get() { call.get() } else { String::new() }));
    let cards = dynamic(move || {
        let card = |(team, total): (usize, u32)| {
            view! {
                <li aria-current=stands_out(team).to_string()>
                    {TEAMS[team]} " " <b data-testid="team-score">{total.to_string()}</b>
                </li>
            }
            .into_any()
        };
        totals.get().into_iter().enumerate().map(card).collect::<Vec<_>>().into_any()
    });
    view! {
        <ul aria-label="Scoreboard">{cards}</ul>
        <p role="status" data-testid="turn">{call}</p>
        <button
            type="button"
            class="round-button"
            aria-label="Full screen"
            on:click=|_| page::set_full_screen(!page::is_full_screen())
        >
            {icon("expand")}
        </button>
    }
    .into_any()
}
