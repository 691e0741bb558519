//! A class's results for one list, on the screen and as a spreadsheet.

use leptos::prelude::*;

use crate::browser::files;
use crate::records::csv;
use crate::records::lists::{Pupil, Sheet, WordMark};
use crate::ui::components::{Button, Glyph, Icon};
use crate::ui::messages::{Label, facts, number, t};

#[component]
pub fn ResultsTable(sheet: Sheet) -> impl IntoView {
    let title = facts([sheet.list.clone(), sheet.game.name()]);
    let headings = sheet.words.iter().map(|word| {
        view! {
            <th scope="col" translate="no" data-testid="result-word">
                {word.clone()}
            </th>
        }
    });
    let rows = sheet.pupils.iter().map(|pupil| view! { <PupilRow pupil=pupil.clone() /> });
    let totals = (0..sheet.words.len()).map(|column| {
        view! { <td>{t!("fraction", part = sheet.right(column), whole = sheet.pupils.len())}</td> }
    });
    let (headings, rows, totals) =
        (headings.collect_view(), rows.collect_view(), totals.collect_view());
    let export =
        move || files::save(&t!("results-file", list = sheet.list), "text/csv", &to_csv(&sheet));
    let heading = title.clone();
    view! {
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
                    <tbody>{rows}</tbody>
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
    }
}

#[component]
fn PupilRow(pupil: Pupil) -> impl IntoView {
    let cell = |&WordMark { is_right, slips, .. }: &WordMark| {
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
                {pupil.name.or(&t!("results-no-name")).to_owned()}
                {pupil.is_eased.then(|| view! { <small>" " {t!("results-more-time")}</small> })}
            </th>
            <td>{t!("fraction", part = pupil.right(), whole = pupil.marks.len())}</td>
            {pupil.marks.iter().map(cell).collect_view()}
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
    csv::table([header].into_iter().chain(sheet.pupils.iter().map(row)))
}
