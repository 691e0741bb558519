//! The steps, with a climber on them for each word of the round.

use leptos::prelude::*;

use super::rungs::RungArt;
use crate::choice::Choice;
use crate::games::spell::{self, Rung, Spell};
use crate::ui::components::Remount;
use crate::ui::messages::{Label, t};
use crate::ui::play::use_game;

/// A longer test has no room for its climbers.
const MOST_CLIMBERS: usize = 15;

#[component]
pub fn Ladder() -> impl IntoView {
    let game = use_game::<Spell>();
    let (current, round) = (game.select(Spell::rung), game.select(Spell::round));
    let label = game.select(|game| {
        let (rung, words) = (game.rung(), game.climbers().len());
        t!("spell-ladder", rung = rung.name(), climbed = words - game.waiting(), words = words)
    });
    let step = move |rung: Option<Rung>| {
        let height = rung.map_or(Rung::ALL.len(), Choice::index).to_string();
        view! {
            <div
                class="step"
                style=("--height", height)
                class:current=move || rung == Some(current.get())
            >
                <RungArt rung />
                <span>{rung.map(Label::name)}</span>
            </div>
        }
    };
    let climbers = move || {
        let count = game.peek(|game| game.climbers().len());
        (0..count)
            .filter(|_| count <= MOST_CLIMBERS)
            .map(|place| view! { <Climber place /> })
            .collect_view()
    };
    view! {
        <div class="ladder" role="img" aria-label=label data-testid="ladder">
            {Rung::ALL.iter().copied().map(Some).chain([None]).map(step).collect_view()}
            <Remount key=move || round.get()>{climbers()}</Remount>
        </div>
    }
}

/// It stands in line with those on the same step.
#[component]
fn Climber(place: usize) -> impl IntoView {
    let game = use_game::<Spell>();
    let style = game.select(move |game| {
        // A test keeps its verdicts until its end, and only then does a missed word step down.
        let height = |climber: &spell::Climber| {
            let is_missed =
                game.mark(climber.word).is_some_and(|it| !it.is_right && it.rung == Rung::Test);
            climber.height - usize::from(is_missed && game.waiting() == 0)
        };
        let own = height(game.climbers().get(place)?);
        let ahead = game.climbers()[..place].iter().filter(|it| height(it) == own).count();
        Some([own, ahead % 5, ahead / 5])
    });
    let part = move |index: usize| move || style.get().unwrap_or_default()[index].to_string();
    let is_up = game.select(move |game| {
        game.asked().map(|it| it.0) == game.climbers().get(place).map(|it| it.word)
    });
    view! {
        <i
            class="climber"
            class:up=is_up
            style=("--height", part(0))
            style=("--across", part(1))
            style=("--row", part(2))
        ></i>
    }
}
