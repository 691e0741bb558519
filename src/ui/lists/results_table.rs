//! A class's results for one list, on the screen and as a spreadsheet.

use std::collections::HashMap;

use leptos::prelude::*;

use crate::browser::{files, intl};
use crate::records::csv;
use crate::records::lists::{Pupil, Sheet};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::messages::{Label, facts, number, t};

/// Tells a sheet from the others, whoever is on it.
pub fn sheet_key(sheet: &Sheet) -> (String, Vec<String>) {
    let mut words = sheet.words.clone();
    words.sort_unstable();
    (facts([sheet.list.clone(), sheet.game.name()]), words)
}

/// All that a pupil's row shows. It stays the same as others join and the columns move.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    name: String,
    is_eased: bool,
    /// Whether each word was right and its slips, in the order of the sheet's key.
    marks: Vec<(bool, usize)>,
    /// How many rows before it are just like it.
    twins: usize,
}

/// `sheet` is nothing only as the table is about to go.
#[component]
pub fn ResultsTable(sheet: Memo<Option<Sheet>>) -> impl IntoView {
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
        let total = |column| t!("fraction", part = sheet.right(column), whole = sheet.pupils.len());
        Some((0..sheet.words.len()).map(|column| view! { <td>{total(column)}</td> }).collect_view())
    };
    let export = move || {
        if let Some(sheet) = &*sheet.read_untracked() {
            files::save(&t!("results-file", list = sheet.list), "text/csv", &to_csv(sheet));
        }
    };
    let heading = title.clone();
    Some(view! {
        <div class="card">
            <div class="spread">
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
            <p class="small-print">{t!("results-note")}</p>
        </div>
    })
}

fn by_name(sheet: &Sheet) -> Vec<&Pupil> {
    let (mut pupils, order) = (Vec::from_iter(&sheet.pupils), intl::name_order());
    pupils.sort_by(|one, other| order(one.name.or(""), other.name.or("")));
    pupils
}

fn rows(sheet: &Sheet, columns: &[usize]) -> Vec<Row> {
    let mut seen = HashMap::new();
    let row = |pupil: &Pupil| {
        let mut marks = vec![(false, 0); columns.len()];
        for (mark, &place) in pupil.marks.iter().zip(columns) {
            marks[place] = (mark.is_right, mark.slips);
        }
        let row = Row { name: pupil.name.or("").into(), is_eased: pupil.is_eased, marks, twins: 0 };
        Row { twins: *seen.entry(row.clone()).and_modify(|twins| *twins += 1).or_insert(0), ..row }
    };
    by_name(sheet).into_iter().map(row).collect()
}

#[component]
fn PupilRow(row: Row, columns: Memo<Vec<usize>>) -> impl IntoView {
    let Row { name, is_eased, marks, .. } = row;
    let (right, words) = (marks.iter().filter(|(is_right, _)| *is_right).count(), marks.len());
    let cell = |(is_right, slips): (bool, usize)| {
        let (class, verdict) =
            if is_right { ("good", t!("verdict-right")) } else { ("bad", t!("verdict-missed")) };
        view! {
            <td class=class>
                <Glyph icon=Icon::tick_or_cross(is_right) />
                <span class="unseen">{verdict} " "</span>
                <small>{(is_right && slips > 0).then(|| number(slips))}</small>
            </td>
        }
    };
    view! {
        <tr data-testid="result-row">
            <th scope="row" translate="no">
                {if name.is_empty() { t!("results-no-name") } else { name }}
                {is_eased.then(|| view! { <small>" " {t!("results-more-time")}</small> })}
            </th>
            <td>{t!("fraction", part = right, whole = words)}</td>
            {move || columns.read().iter().map(|&place| cell(marks[place])).collect_view()}
        </tr>
    }
}

/// A word is 1 if the pupil got it and 0 if not.
fn to_csv(sheet: &Sheet) -> String {
    let headings = [
        t!("results-pupil"),
        t!("csv-list"),
        t!("csv-game"),
        t!("csv-clock"),
        t!("results-right"),
        t!("csv-out-of"),
        t!("csv-slips"),
        t!("csv-score"),
    ];
    let row = |pupil: &Pupil| {
        let clock = if pupil.is_eased { t!("csv-clock-assisted") } else { t!("csv-clock-as-set") };
        let texts = [pupil.name.or("").into(), sheet.list.clone(), sheet.game.name(), clock];
        let slips = pupil.marks.iter().map(|mark| mark.slips).sum();
        let sums = [pupil.right(), sheet.words.len(), slips, pupil.score as usize];
        let numbers =
            sums.into_iter().chain(pupil.marks.iter().map(|mark| usize::from(mark.is_right)));
        texts.into_iter().chain(numbers.map(|number| number.to_string())).collect()
    };
    let header = headings.into_iter().chain(sheet.words.iter().cloned()).collect();
    csv::table(
        [header].into_iter().chain(by_name(sheet).into_iter().map(row)),
        intl::csv_separator(),
    )
}
