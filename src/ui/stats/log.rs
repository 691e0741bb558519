//! Every finished game, the latest first.

use std::sync::Arc;

use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::Outcome;
use recess::records::{Finished, History};

use super::{board_name, watch_link};
use crate::ui::dates;
use crate::ui::parts::button;
use crate::ui::reactive::{action, derived, dynamic, nothing};

const PAGE: usize = 25;

pub fn view(history: Arc<History>) -> AnyView {
    let (total, wanted) = (history.0.len(), RwSignal::new(PAGE));
    let rows = dynamic(move || {
        history.0.iter().rev().take(wanted.get()).map(row).collect::<Vec<_>>().into_any()
    });
    let more = if total > PAGE {
        let more = button(
            "Show more",
            "",
            action(move || wanted.update(|wanted| *wanted = total.min(*wanted + 4 * PAGE))),
        );
        let count = derived(move || format!("{} of {total}", wanted.get()));
        view! { <div class="buttons more-rows"><span role="status">{count}</span> {more}</div> }
            .into_any()
    } else {
        nothing()
    };
    view! { <ul class="rows">{rows}</ul> {more} }.into_any()
}

fn row(result: &Finished) -> AnyView {
    let (game, name) = board_name(&result.board);
    let won = if result.outcome == Outcome::Won { "Won" } else { "" };
    let day = dates::short(result.day);
    let about = [won, &result.detail, result.player.or(""), &day]
        .into_iter()
        .filter(|part| !part.is_empty());
    let marks =
        result.marks.iter().map(|mark| view! { " " <mark>{mark.label()}</mark> }.into_any());
    view! {
        <li data-game=game data-testid="history-row">
            <span class="what">
                {name}
                {marks.collect::<Vec<_>>()}
                " "
                <small>{about.collect::<Vec<_>>().join(" · ")}</small>
            </span>
            " "
            <b class="points">{result.score.to_string()}</b>
            {watch_link(result)}
        </li>
    }
    .into_any()
}
