//! The markbook's page.

use leptos::prelude::*;

use super::doubts::Doubts;
use super::grid::Grids;
use super::hard_words::{HardestWords, PersistentErrors};
use super::ledger::Ledger;
use super::reminder::ExportReminder;
use super::spreadsheet::SpreadsheetButtons;
use crate::records::Route;
use crate::records::lists::Played;
use crate::ui::components::{
    ButtonKind, ClassMenu, Complaints, LinkButton, Menu, Notice, TeacherPage, Toast, ToastLine,
    class_name,
};
use crate::ui::messages::{Label, list, t};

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
    let Ledger { classes, only, .. } = ledger;
    let ways = Memo::new(move |_| {
        let filed = ledger.get().filed;
        let is_met = |way: &Played| filed.iter().any(|it| it.result.played.id() == way.id());
        Played::ALL
            .into_iter()
            .filter(|way| is_met(way) || only.get_untracked() == Some(*way))
            .collect::<Vec<_>>()
    });
    let menu = move || {
        let ways = Some(ways.get()).filter(|ways| ways.len() > 1)?;
        let each = ways.into_iter().map(|way| (way.id().into(), way.name()));
        let answers = [(String::new(), t!("markbook-all-ways"))].into_iter().chain(each).collect();
        let chosen = Signal::derive(move || only.get().map_or("", Played::id).to_owned());
        let on_pick = move |id: String| only.set(Played::from_id(&id));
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
            <p class="missing" data-testid="not-handed-in">
                {missing}
            </p>
            <Grids />
            <p class="small-print">{t!("markbook-note")}</p>
            <SpreadsheetButtons />
        </div>
    }
}
