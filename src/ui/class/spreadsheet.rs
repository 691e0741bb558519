//! The markbook's ways out: the clipboard, a file and paper.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::ledger::Ledger;
use crate::browser::{files, intl, share};
use crate::records::class::{Markbook, Row, Tries};
use crate::records::csv;
use crate::ui::components::{Button, Toast, class_name};
use crate::ui::messages::t;

#[component]
pub fn SpreadsheetButtons() -> impl IntoView {
    let (ledger, toast): (Ledger, Toast) = (expect_context(), expect_context());
    let table = move || rows(&untrack(|| ledger.get()).book).into_iter();
    let copy = move || {
        let text = csv::for_pasting(table());
        spawn_local(async move {
            let news = if share::copy(&text).await {
                t!("markbook-copied")
            } else {
                t!("markbook-not-copied")
            };
            if !ledger.from.is_disposed() {
                toast.tell(news);
            }
        });
    };
    let save = move || {
        let name =
            untrack(|| class_name(&ledger.classes.in_use.read(), &ledger.classes.all.read()));
        files::save(
            &t!("results-file", list = name),
            "text/csv",
            &csv::table(table(), intl::csv_separator()),
        );
    };
    view! {
        <div class="buttons">
            <Button label=t!("markbook-copy") on_press=copy />
            <Button label=t!("results-export") on_press=save />
            <Button label=t!("worksheet-print") on_press=|| drop(window().print()) />
        </div>
    }
}

/// Every mark is a whole number in a cell of its own, since a spreadsheet would take 3/10 for a
/// date, and regions differ over decimals.
fn rows(book: &Markbook) -> Vec<Vec<String>> {
    let headings = book.weeks.iter().flat_map(|week| {
        let week = &week.name;
        [
            t!("markbook-csv-first", week = week),
            t!("markbook-csv-best", week = week),
            t!("markbook-csv-out-of", week = week),
        ]
    });
    let cells = |tries: &Option<Tries>| match tries {
        Some(Tries { first, best }) => {
            [first.right, best.right, best.out_of].map(|it| it.to_string())
        }
        None => Default::default(),
    };
    let row = |Row { pupil, weeks, errors, .. }: &Row| {
        let errors: Vec<String> = errors.iter().map(|it| it.word.as_typed()).collect();
        let marks = weeks.iter().flat_map(cells);
        [pupil.name.clone()].into_iter().chain(marks).chain([errors.join(", ")]).collect()
    };
    let header = [t!("results-pupil")].into_iter().chain(headings).chain([t!("errors-title")]);
    [header.collect()].into_iter().chain(book.rows.iter().map(row)).collect()
}
