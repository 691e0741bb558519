//! Pupils by weeks, and what opens from a name or a week.

use leptos::prelude::*;

use super::ledger::{Ledger, OpenBook};
use crate::records::Player;
use crate::records::class::{Filed, Owner, Row, Score, Tries};
use crate::records::lists::ListResults;
use crate::ui::components::{Button, Dialog, DialogHead};
use crate::ui::context::use_focus;
use crate::ui::messages::{Label, dates, facts, list, number, t};
use crate::ui::results::ResultsTable;

/// As many as fit across a page.
const WEEKS_IN_A_TABLE: usize = 10;

#[derive(Clone, Copy)]
enum Detail {
    Week(usize),
    Pupil(u32),
}

/// The latest week comes first.
#[component]
pub fn Grids() -> impl IntoView {
    let ledger: Ledger = expect_context();
    let (detail, is_open) = (StoredValue::new(Detail::Week(0)), RwSignal::new(false));
    let on_open = Callback::new(move |it| {
        detail.set_value(it);
        is_open.set(true);
    });
    let tables = move || {
        let open = ledger.get();
        let weeks: Vec<usize> = (0..open.book.weeks.len()).rev().collect();
        let table =
            |weeks: &[usize]| view! { <Grid open=open.clone() weeks=weeks.to_vec() on_open /> };
        weeks.chunks(WEEKS_IN_A_TABLE).map(table).collect_view()
    };
    view! {
        {tables}
        <Dialog id="detail" label=t!("markbook-title") is_open>
            {match detail.get_value() {
                Detail::Week(week) => view! { <WeekDetail week /> }.into_any(),
                Detail::Pupil(id) => view! { <PupilDetail id /> }.into_any(),
            }}
        </Dialog>
    }
}

#[component]
fn Grid(open: OpenBook, weeks: Vec<usize>, on_open: Callback<Detail>) -> impl IntoView {
    let book = open.book;
    let heading = |&week: &usize| {
        view! {
            <th scope="col" data-testid="markbook-week">
                <button type="button" dir="auto" translate="no" on:click=move |_| on_open.run(Detail::Week(week))>
                    {book.weeks[week].name.clone()}
                </button>
                <small>{dates::brief(book.weeks[week].day)}</small>
            </th>
        }
    };
    let row = |Row { pupil, weeks: cells, .. }: &Row| {
        let id = pupil.id;
        view! {
            <tr data-testid="markbook-row">
                <th scope="row">
                    <button type="button" translate="no" on:click=move |_| on_open.run(Detail::Pupil(id))>
                        {pupil.name.clone()}
                    </button>
                </th>
                {weeks.iter().map(|&week| cell(cells[week])).collect_view()}
            </tr>
        }
    };
    let span = [weeks.first(), weeks.last()]
        .map(|it| it.map(|&week| book.weeks[week].name.clone()).unwrap_or_default());
    view! {
        <div class="marks" tabindex="0" role="group" aria-label=facts(span)>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("results-pupil")}</th>
                        {weeks.iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>{book.rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

fn cell(tries: Option<Tries>) -> impl IntoView {
    let (class, first, best) = match tries {
        None => ("absent", t!("markbook-absent"), None),
        Some(Tries { first, best }) => {
            let class = match (best.right == best.out_of, 2 * best.right < best.out_of) {
                (true, _) => "full",
                (_, true) => "low",
                _ => "",
            };
            (
                class,
                fraction(first),
                (best != first).then(|| t!("markbook-best", right = number(best.right))),
            )
        }
    };
    view! { <td class=class>{first} {best.map(|best| view! { " " <b>{best}</b> })}</td> }
}

fn fraction(Score { right, out_of }: Score) -> String {
    t!("fraction", part = right, whole = out_of)
}

#[component]
fn WeekDetail(week: usize) -> impl IntoView {
    let OpenBook { book, filed, .. } = untrack(|| expect_context::<Ledger>().get());
    let of_row = |row: &Row| {
        let own =
            row.results.iter().filter(|it| it.1 == Some(week)).map(|it| filed[it.0].result.clone());
        own.map(|mut result| {
            result.name = Player::new(&row.pupil.name);
            result
        })
        .collect::<Vec<_>>()
    };
    let results: Vec<_> = book.rows.iter().flat_map(of_row).collect();
    let table = |sheet: ListResults| view! { <ResultsTable sheet=Memo::new(move |_| Some(sheet.clone())) /> };
    let name = book.weeks.get(week)?.name.clone();
    let missing: Vec<String> = book.missing(week).map(|pupil| pupil.name.clone()).collect();
    Some(view! {
        <DialogHead title=name.clone() />
        <div class="menus">
            {(!missing.is_empty())
                .then(|| view! { <p class="missing">{t!("markbook-missing", week = name, names = list(&missing))}</p> })}
            {ListResults::all(results.iter()).into_iter().map(table).collect_view()}
        </div>
    })
}

#[component]
fn PupilDetail(id: u32) -> impl IntoView {
    let (ledger, focus): (Ledger, _) = (expect_context(), use_focus());
    let row = move || ledger.get().book.rows.iter().find(|row| row.pupil.id == id).cloned();
    let results = move || {
        let (filed, places) =
            (ledger.get().filed, row().map(|row| row.results).unwrap_or_default());
        places.into_iter().rev().map(|(place, _)| filed[place].clone()).collect::<Vec<_>>()
    };
    let line = move |filed: Filed| {
        let (result, list) = (&filed.result, filed.result.list.clone());
        let about = facts([
            result.played.name(),
            fraction(Score::of(result)),
            dates::brief(filed.received.day),
        ]);
        let disown = move || {
            ledger.classes.change(|class| {
                class
                    .pupil_mut(id)
                    .into_iter()
                    .for_each(|it| it.answer_to(&filed.result.name, false));
            });
            ledger.replace(Vec::new(), vec![Filed { owner: Owner::InDoubt, ..filed.clone() }]);
            focus.restore();
        };
        view! {
            <li>
                <span class="what">
                    <bdi translate="no">{list}</bdi>
                    " "
                    <small>{about}</small>
                </span>
                <Button label=t!("markbook-not-theirs") on_press=disown />
            </li>
        }
    };
    Some(view! {
        <DialogHead title=untrack(row)?.pupil.name />
        <ul class="rows waiting">
            <For each=results key=Filed::stored_id children=line />
        </ul>
    })
}
