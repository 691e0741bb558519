//! Every finished game, the latest first.

use std::sync::Arc;

use leptos::prelude::*;

use super::result_row::{Description, ScoreAndReplay};
use crate::games::Outcome;
use crate::records::{Finished, History};
use crate::ui::components::{Button, Section};
use crate::ui::messages::{Label, dates, facts, t};
use crate::ui::play::use_catalogue;

const ROWS_AT_FIRST: usize = 25;
const ROWS_ADDED: usize = 100;

#[component]
pub fn HistoryList(history: Arc<History>) -> impl IntoView {
    let (total, wanted) = (history.0.len(), RwSignal::new(ROWS_AT_FIRST));
    let row = move |index: usize| view! { <HistoryRow result=history.0[index].clone() /> };
    let show_more = move || wanted.update(|wanted| *wanted = total.min(*wanted + ROWS_ADDED));
    let more = move || {
        view! {
            <div class="buttons more-rows">
                <span role="status">
                    {move || t!("part-of-whole", part = wanted.get(), whole = total)}
                </span>
                <Button label=t!("stats-show-more") on_press=show_more />
            </div>
        }
    };
    view! {
        <Section class="log" heading=t!("stats-history")>
            <ul class="rows">
                <For
                    each=move || (0..total).rev().take(wanted.get())
                    key=|index| *index
                    children=row
                />
            </ul>
            {(total > ROWS_AT_FIRST).then(more)}
        </Section>
    }
}

#[component]
fn HistoryRow(result: Finished) -> impl IntoView {
    let description = Description::of(&result, use_catalogue());
    let title = description.title();
    let won = if result.outcome == Outcome::Won { t!("stats-result-won") } else { String::new() };
    let about =
        facts([won, description.detail, result.player.or("").into(), dates::short(result.day)]);
    let marks = result
        .marks
        .iter()
        .map(|mark| {
            view! {
                " "
                <mark>{mark.name()}</mark>
            }
        })
        .collect_view();
    view! {
        <li data-game=description.game_id data-testid="history-row">
            <span class="what">{title.clone()} {marks} " " <small>{about}</small></span>
            " "
            <ScoreAndReplay result title />
        </li>
    }
}
