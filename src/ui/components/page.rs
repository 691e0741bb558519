//! The plain page that most screens are laid out on, and its notices.

use leptos::prelude::*;

use super::buttons::{ButtonKind, HomeLink, LinkButton};
use super::remount::Remount;
use crate::records::Route;
use crate::ui::context::{FocusRank, focus_target};
use crate::ui::messages::t;

/// What a screen is called, in its page hook and in its heading.
#[derive(Clone)]
pub struct PageName {
    pub screen: &'static str,
    pub title: String,
}

pub fn set_title(title: &str) {
    document().set_title(&t!("page-title", title = title));
}

/// A screen with a title and a way home, and no game on it.
#[component]
pub fn Page(screen: &'static str, title: String, children: Children) -> impl IntoView {
    set_title(&title);
    view! {
        <main class="page" data-screen=screen>
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1" use:focus_target=FocusRank::Title>
                    {title}
                </h1>
            </header>
            {children()}
        </main>
    }
}

/// A card with a heading, on a page of several.
#[component]
pub fn Section(
    #[prop(optional)] class: &'static str,
    heading: String,
    children: Children,
) -> impl IntoView {
    let label = heading.clone();
    view! {
        <section class=format!("card {class}") aria-label=label>
            <h2>{heading}</h2>
            {children()}
        </section>
    }
}

#[component]
pub fn Notice(message: String) -> impl IntoView {
    view! {
        <p class="notice" role="alert" data-testid="notice">
            {message}
        </p>
    }
}

/// What was wrong with the user's last attempt at a form, if anything.
#[derive(Clone, Copy, Default)]
pub struct Complaint {
    message: StoredValue<Option<String>>,
    attempts: RwSignal<usize>,
}

impl Complaint {
    /// Does nothing once the form has gone.
    pub fn set(self, message: Option<String>) {
        self.message.try_set_value(message);
        self.attempts.try_update(|attempts| *attempts += 1);
    }
}

/// Shows each complaint, so that it is announced even if it repeats.
#[component]
pub fn Complaints(complaint: Complaint) -> impl IntoView {
    view! {
        <Remount key=move || {
            complaint.attempts.get()
        }>{complaint.message.get_value().map(|message| view! { <Notice message /> })}</Remount>
    }
}

/// The screen for an address that opens nothing.
#[component]
pub fn NotFound(message: String) -> impl IntoView {
    view! {
        <Page screen="not-found" title=t!("not-found-title")>
            <div class="card">
                <Notice message />
                <div class="buttons">
                    <LinkButton to=Route::Home kind=ButtonKind::Primary label=t!("back-to-games") />
                </div>
            </div>
        </Page>
    }
}
