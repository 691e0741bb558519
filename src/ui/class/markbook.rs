//! The markbook's page.

use leptos::prelude::*;

use super::doubts::Doubts;
use super::grid::Grids;
use super::hard_words::{HardestWords, PersistentErrors};
use super::ledger::Ledger;
use super::spreadsheet::SpreadsheetButtons;
use crate::records::Route;
use crate::records::class::MarksFrom;
use crate::records::lists::Played;
use crate::ui::components::{
    ButtonKind, ClassMenu, Complaints, LinkButton, Menu, Notice, TeacherPage, Toast, ToastLine,
    class_name,
};
use crate::ui::messages::{Label, list, t};
use crate::ui::results::ExportReminder;

#[component]
pub fn MarkbookScreen() -> impl IntoView {
    Toast::provide();
    let ledger = Ledger::provide();
    let state =
        Memo::new(move |_| ledger.open.get().map(|it| it.map(|it| it.book.weeks.is_empty())));
    let content = move || match state.get() {
        None => view! {
            <p class="loading" role="status">
                {t!("page-loading")}
            </p>
        }
        .into_any(),
        Some(Err(_)) => view! { <Notice message=t!("markbook-unavailable") /> }.into_any(),
        Some(Ok(true)) => view! { <Empty /> }.into_any(),
        Some(Ok(false)) => view! {
            <Marks />
            <div class="panes">
                <HardestWords />
                <PersistentErrors />
            </div>
        }
        .into_any(),
    };
    let unread = move || {
        let count = Some(ledger.get().unread).filter(|&count| count > 0)?;
        Some(view! { <Notice message=t!("markbook-unread", count = count) /> })
    };
    view! {
        <TeacherPage route=Route::Markbook title=t!("markbook-title")>
            <ClassMenu classes=ledger.classes legend=t!("tab-class") />
            <Complaints complaint=ledger.complaint />
            {unread}
            <ExportReminder />
            <Doubts />
            {content}
            <ToastLine />
        </TeacherPage>
    }
}

#[component]
fn Empty() -> impl IntoView {
    view! {
        <div class="card">
            <p>{t!("markbook-empty")}</p>
            <div class="buttons">
                <LinkButton to=Route::Results kind=ButtonKind::Primary label=t!("markbook-collect") />
            </div>
        </div>
    }
}

#[component]
fn Marks() -> impl IntoView {
    let ledger: Ledger = expect_context();
    let Ledger { classes, from, .. } = ledger;
    let ways = Memo::new(move |_| {
        let filed = ledger.get().filed;
        let is_met = |way: &Played| filed.iter().any(|it| it.result.played.id() == way.id());
        let is_chosen = |way| from.get_untracked() == MarksFrom::Only(way);
        Played::ALL.into_iter().filter(|way| is_met(way) || is_chosen(*way)).collect::<Vec<_>>()
    });
    // Until there is a test, there is no difference to show.
    let has_test = move || ways.read().contains(&Played::TEST);
    let chosen = Memo::new(move |_| match from.get() {
        MarksFrom::TestIfAny if !has_test() => MarksFrom::Everything,
        from => from,
    });
    let menu = move || {
        let ways = Some(ways.get()).filter(|ways| ways.len() > 1)?;
        let all =
            has_test().then_some(MarksFrom::TestIfAny).into_iter().chain([MarksFrom::Everything]);
        let all: Vec<_> = all.chain(ways.into_iter().map(MarksFrom::Only)).collect();
        let answers = all.iter().map(|&it| (id_of(it).into(), name_of(it))).collect();
        let chosen = Signal::derive(move || id_of(chosen.get()).to_owned());
        let all = StoredValue::new(all);
        let on_pick = move |id: String| {
            if let Some(picked) = all.get_value().into_iter().find(|&it| id_of(it) == id) {
                from.set(picked);
            }
        };
        Some(view! { <Menu name="way" legend=t!("markbook-ways") answers chosen on_pick /> })
    };
    let missing = move || {
        let book = ledger.get().book;
        let (week, latest) = book.weeks.iter().enumerate().next_back()?;
        let names: Vec<String> = book.missing(week).map(|pupil| pupil.name.clone()).collect();
        Some(match (classes.in_use.read().pupils.is_empty(), names.is_empty()) {
            (true, _) => t!("markbook-no-names"),
            (_, true) => t!("markbook-all-in", week = latest.name),
            _ => t!("markbook-missing", week = latest.name, names = list(&names)),
        })
    };
    view! {
        <div class="card markbook">
            <h2 translate="no">{move || class_name(&classes.in_use.read(), &classes.all.read())}</h2>
            {menu}
            <p class="on-paper" data-testid="marks-from">
                {move || t!("markbook-from", way = name_of(chosen.get()))}
            </p>
            <p class="missing" data-testid="not-handed-in">
                {missing}
            </p>
            <Grids />
            <p class="small-print">
                {t!("markbook-note")} " " <span class="on-screen">{t!("markbook-press")}</span>
            </p>
            <SpreadsheetButtons />
        </div>
    }
}

fn id_of(from: MarksFrom) -> &'static str {
    match from {
        MarksFrom::TestIfAny => "test-if-any",
        MarksFrom::Everything => "everything",
        MarksFrom::Only(way) => way.id(),
    }
}

fn name_of(from: MarksFrom) -> String {
    match from {
        MarksFrom::TestIfAny => t!("markbook-test-if-any"),
        MarksFrom::Everything => t!("markbook-all-ways"),
        MarksFrom::Only(way) => way.name(),
    }
}
