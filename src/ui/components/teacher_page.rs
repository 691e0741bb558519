//! What a teacher's pages share: the way between them, and the choice of class.

use leptos::prelude::*;

use super::menu::Menu;
use super::page::Page;
use crate::records::Route;
use crate::records::class::Class;
use crate::ui::context::Classes;
use crate::ui::messages::t;

#[component]
pub fn TeacherPage(route: Route, title: String, children: Children) -> impl IntoView {
    let (screen, tabs) = (
        route.screen(),
        [
            (Route::Lists, t!("tab-lists")),
            (Route::Class, t!("tab-class")),
            (Route::Results, t!("tab-results")),
            (Route::Markbook, t!("markbook-title")),
        ],
    );
    let tab = |(to, label): (Route, String)| {
        view! {
            <a href=to.to_string() aria-current=(to == route).then_some("page")>
                {label}
            </a>
        }
    };
    let tabs = tabs.into_iter().map(tab).collect_view();
    view! {
        <Page screen title>
            <nav class="tabs" aria-label=t!("home-teachers")>
                {tabs}
            </nav>
            {children()}
            <p class="small-print">
                <a class="try" href=Route::Privacy.to_string()>
                    {t!("privacy-link")}
                </a>
            </p>
        </Page>
    }
}

/// One that has been given no name goes by its number.
pub fn class_name(class: &Class, all: &[Class]) -> String {
    let place = all.iter().position(|other| other.id == class.id).unwrap_or(0);
    if class.name.is_empty() {
        t!("class-numbered", number = place + 1)
    } else {
        class.name.clone()
    }
}

/// Shown only where there are several.
#[component]
pub fn ClassMenu(classes: Classes, legend: String) -> impl IntoView {
    let answers = Memo::new(move |_| {
        let all = classes.all.read();
        all.iter().map(|class| (class.id.clone(), class_name(class, &all))).collect::<Vec<_>>()
    });
    let chosen = Signal::derive(move || classes.in_use.read().id.clone());
    move || {
        let (answers, legend) = (answers.get(), legend.clone());
        (answers.len() > 1).then(|| {
            view! { <Menu name="class" legend answers chosen on_pick=move |id| classes.choose(id) /> }
        })
    }
}
