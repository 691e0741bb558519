//! Pupils' result links, pasted in any order and with anything between, as tables.

use leptos::prelude::*;
use recess::choice::Choice;
use recess::records::lists::{Gradebook, Pupil, Report, Sheet, Unread, WordMark};
use recess::records::{Address, Link};

use crate::browser::files;
use crate::browser::storage::store;
use crate::ui::parts::{button, counted, icon, link, notice, plain_page};
use crate::ui::reactive::{action, derived, dynamic, effect, nothing};

const PASTED: &str = "draft:results";
const MOST_FAULTS_SHOWN: usize = 50;

/// A pupil's link that is opened, rather than pasted, joins those already here.
pub fn screen(token: &str) -> AnyView {
    let mut pasted = store().read(PASTED, |text| Some(text.to_owned())).unwrap_or_default();
    let mut refusal = nothing();
    if !token.is_empty() && !pasted.contains(token) {
        match Report::parse(token).and_then(|report| report.check()) {
            Ok(_) => {
                pasted = format!("{pasted}\n{}\n", Address::Linked(Link::Report, token.into()))
                    .trim_start()
                    .into();
            }
            Err(cause) => refusal = notice(format!("This link {cause}.")),
        }
    }
    let text = RwSignal::new(pasted);
    effect(move || {
        if text.read().is_empty() {
            store().remove(PASTED);
        } else {
            let _ = store().write(PASTED, &text.read());
        }
    });
    let book = derived(move || Gradebook::read(&text.read()));
    let tally = derived(move || {
        let found = book.read().sheets.iter().map(|sheet| sheet.pupils.len()).sum();
        format!("{} found, checked by replay.", counted(found, "result"))
    });
    let tables = dynamic(move || {
        let fault =
            |Unread { line, cause }: &Unread| notice(format!("The link on line {line} {cause}."));
        let book = book.read();
        let faults = book.unread.iter().take(MOST_FAULTS_SHOWN).map(fault);
        faults.chain(book.sheets.iter().map(sheet)).collect::<Vec<_>>().into_any()
    });

    let content = view! {
        {refusal}
        <div class="card">
            <label class="field">
                "Paste your pupils’ links. Other text among them does no harm."
                <textarea
                    data-testid="results-text"
                    rows="4"
                    spellcheck="false"
                    prop:value=derived(move || text.get())
                    on:input=move |event| text.set(event_target_value(&event))
                ></textarea>
            </label>
            <div class="spread">
                <p role="status" data-testid="feedback">{tally}</p>
                {link(&Address::Lists, "", "list", "Word lists")}
            </div>
        </div>
        {tables}
    };
    plain_page("results", Address::Results.title(), content.into_any())
}

fn sheet(sheet: &Sheet) -> AnyView {
    let heading = |word: &String| {
        view! { <th scope="col" translate="no" data-testid="result-word">{word.clone()}</th> }
            .into_any()
    };
    let total = |column| {
        view! { <td>{format!("{}/{}", sheet.right(column), sheet.pupils.len())}</td> }.into_any()
    };
    let (name, csv) = (format!("{} results.csv", sheet.list), sheet.to_csv());
    let title = format!("{} · {}", sheet.list, sheet.game.label());
    view! {
        <div class="card">
            <div class="spread">
                <h2>{title.clone()}</h2>
                {button("Export CSV", "", action(move || files::save(&name, "text/csv", &csv)))}
            </div>
            <div class="marks" tabindex="0" role="group" aria-label=title>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">"Pupil"</th>
                            <th scope="col">"Right"</th>
                            {sheet.words.iter().map(heading).collect::<Vec<_>>()}
                        </tr>
                    </thead>
                    <tbody>{sheet.pupils.iter().map(row).collect::<Vec<_>>()}</tbody>
                    <tfoot>
                        <tr><th scope="row" colspan="2">"Got it"</th> {(0..sheet.words.len()).map(total).collect::<Vec<_>>()}</tr>
                    </tfoot>
                </table>
            </div>
            <p class="small-print">
                "The hardest words come first. "
                "A small number counts the wrong letters and hints on the way."
            </p>
        </div>
    }
    .into_any()
}

fn row(pupil: &Pupil) -> AnyView {
    let cell = |WordMark { is_right, slips, .. }: &WordMark| {
        let (class, symbol, verdict) =
            if *is_right { ("good", "tick", "right") } else { ("bad", "cross", "missed") };
        let slips = if *is_right && *slips > 0 { slips.to_string() } else { String::new() };
        view! { <td class=class>{icon(symbol)} <span class="unseen">{verdict} " "</span> <small>{slips}</small></td> }.into_any()
    };
    view! {
        <tr data-testid="result-row">
            <th scope="row" translate="no">
                {pupil.name.or("No name").to_owned()}
                {pupil.is_eased.then(|| view! { <small>" more time"</small> })}
            </th>
            <td>{format!("{}/{}", pupil.right(), pupil.marks.len())}</td>
            {pupil.marks.iter().map(cell).collect::<Vec<_>>()}
        </tr>
    }
    .into_any()
}
