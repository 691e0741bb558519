//! A class's results for one list.

use std::collections::HashMap;

use leptos::prelude::*;

use super::spreadsheet::{by_name, to_csv};
use crate::browser::files;
use crate::records::lists::{Grade, ListResults, Played, PupilResult, WordResult};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::messages::{Label, facts, number, t};

/// Tells a sheet from the others, whoever is on it.
pub fn sheet_key(sheet: &ListResults) -> (String, Vec<String>) {
    let mut words = sheet.words.clone();
    words.sort_unstable();
    (facts([sheet.list.clone(), sheet.played.name()]), words)
}

/// All that a pupil's row shows. It stays the same as others join and the columns move.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    name: String,
    /// How their terms differed from those that were set.
    note: Option<String>,
    /// In the order of the sheet's key.
    marks: Vec<Cell>,
    /// How many rows before it are just like it.
    twins: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Cell {
    grade: Grade,
    slips: usize,
    written: Option<String>,
}

/// `sheet` is nothing only as the table is about to go.
#[component]
pub fn ResultsTable(sheet: Memo<Option<ListResults>>) -> impl IntoView {
    let (title, words) = sheet_key(sheet.read_untracked().as_ref()?);
    let words = StoredValue::new(words);
    // Each column's place among those words.
    let columns = Memo::new(move |_| {
        let place = |word| words.read_value().binary_search(word).unwrap_or_default();
        sheet.read().iter().flat_map(|sheet| &sheet.words).map(place).collect::<Vec<_>>()
    });
    let heading = move |place: usize| {
        view! {
            <th scope="col" dir="auto" translate="no" data-testid="result-word">
                {words.read_value()[place].clone()}
            </th>
        }
    };
    let headings = move || columns.get().into_iter().map(heading).collect_view();
    let rows =
        move || sheet.read().as_ref().map(|it| rows(it, &columns.read())).unwrap_or_default();
    let totals = move || {
        let sheet = sheet.read();
        let sheet = sheet.as_ref()?;
        let total = |column| {
            t!("fraction", part = sheet.count(column, Grade::Right), whole = sheet.pupils.len())
        };
        Some((0..sheet.words.len()).map(|column| view! { <td>{total(column)}</td> }).collect_view())
    };
    let export = move || {
        if let Some(sheet) = &*sheet.read_untracked() {
            files::save(&t!("results-file", list = sheet.list), "text/csv", &to_csv(sheet));
        }
    };
    let is_spelling = matches!(sheet.read_untracked().as_ref()?.played, Played::Spelling(_));
    let note = if is_spelling { t!("results-note-spelling") } else { t!("results-note") };
    let heading = title.clone();
    Some(view! {
        <div class="card">
            <div class="spread table-head">
                <h2>{heading}</h2>
                <Button label=t!("results-export") on_press=export />
            </div>
            <div class="marks" tabindex="0" role="group" aria-label=title>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!("results-pupil")}</th>
                            <th scope="col">{t!("results-right")}</th>
                            {headings}
                        </tr>
                    </thead>
                    <tbody>
                        <For each=rows key=Row::clone let:row>
                            <PupilRow row columns />
                        </For>
                    </tbody>
                    <tfoot>
                        <tr>
                            <th scope="row" colspan="2">
                                {t!("results-got-it")}
                            </th>
                            {totals}
                        </tr>
                    </tfoot>
                </table>
            </div>
            <p class="small-print">{note}</p>
        </div>
    })
}

fn rows(sheet: &ListResults, columns: &[usize]) -> Vec<Row> {
    let mut seen = HashMap::new();
    let row = |pupil: &PupilResult| {
        let mut marks = vec![Cell { grade: Grade::Missed, slips: 0, written: None }; columns.len()];
        for (WordResult { grade, slips, written, .. }, &place) in pupil.words.iter().zip(columns) {
            marks[place] = Cell { grade: *grade, slips: *slips, written: written.clone() };
        }
        let note = match (pupil.has_looked, pupil.is_eased) {
            (true, _) => Some(t!("results-looked")),
            (_, is_eased) => is_eased.then(|| t!("results-more-time")),
        };
        let row = Row { name: pupil.name.or("").into(), note, marks, twins: 0 };
        Row { twins: *seen.entry(row.clone()).and_modify(|twins| *twins += 1).or_insert(0), ..row }
    };
    by_name(sheet).into_iter().map(row).collect()
}

#[component]
fn PupilRow(row: Row, columns: Memo<Vec<usize>>) -> impl IntoView {
    let Row { name, note, marks, .. } = row;
    let (right, words) = (marks.iter().filter(|it| it.grade == Grade::Right).count(), marks.len());
    let cell = move |&place: &usize| view! { <Mark cell=marks[place].clone() /> };
    view! {
        <tr data-testid="result-row">
            <th scope="row" translate="no">
                {if name.is_empty() { t!("results-no-name") } else { name }}
                {note.map(|note| view! { <small>" " {note}</small> })}
            </th>
            <td>{t!("fraction", part = right, whole = words)}</td>
            {move || columns.read().iter().map(&cell).collect_view()}
        </tr>
    }
}

#[component]
fn Mark(cell: Cell) -> impl IntoView {
    let Cell { grade, slips, written } = cell;
    let (class, icon, verdict) = match grade {
        Grade::Right => ("good", Icon::Tick, t!("verdict-right")),
        Grade::WithHelp => ("helped", Icon::Hint, t!("verdict-with-help")),
        Grade::Missed => ("bad", Icon::Cross, t!("verdict-missed")),
    };
    view! {
        <td class=class>
            <Glyph icon />
            <span class:unseen=grade != Grade::WithHelp>{verdict} " "</span>
            <small>{(grade != Grade::Missed && slips > 0).then(|| number(slips))}</small>
            {written
                .map(|text| {
                    view! {
                        <bdi class="written" translate="no" data-testid="written">
                            {text}
                        </bdi>
                    }
                })}
        </td>
    }
}
