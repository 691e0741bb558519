//! A list as it goes out to pupils.

use std::sync::Arc;

use leptos::prelude::*;

use super::language::DirectionMenu;
use crate::browser::{files, page};
use crate::records::Route;
use crate::records::lists::{Assignment, ClueTerms, WordList, posting};
use crate::ui::components::{Button, ButtonKind, LargeCode, QrCode, ShareBox, Shared};
use crate::ui::context::use_links;
use crate::ui::messages::t;
use crate::words::Language;

/// A list with the changes that hold for its link alone, and not on paper or the projector.
#[derive(Clone, Copy)]
pub struct Outgoing {
    pub sent: Memo<Assignment>,
    pub route: Memo<Route>,
    drops_clues: RwSignal<bool>,
    reversed_into: RwSignal<Option<Language>>,
}

impl Outgoing {
    pub fn new(list: Memo<Arc<Assignment>>) -> Self {
        let (drops_clues, reversed_into) = (RwSignal::new(false), RwSignal::new(None));
        let sent = Memo::new(move |_| {
            let reversed = reversed_into.get().and_then(|language| list.read().reversed(language));
            let mut sent = reversed.unwrap_or_else(|| Assignment::clone(&list.read()));
            if drops_clues.get() {
                sent.list.terms.clues = ClueTerms::LeftOut;
            }
            sent
        });
        Self { sent, route: Memo::new(move |_| sent.read().route()), drops_clues, reversed_into }
    }
}

/// The most convenient forms that the list fits: a code, a link or a file.
#[component]
pub fn Handout(list: Memo<Arc<Assignment>>, outgoing: Outgoing) -> impl IntoView {
    let (links, Outgoing { sent, route, drops_clues, reversed_into }) = (use_links(), outgoing);
    let link = Memo::new(move |_| links.to(&route.read()));
    let fits = move |limit| link.read().len() <= limit;
    let shortcoming =
        move || match (fits(WordList::LONGEST_POSTED_LINK), fits(WordList::LONGEST_LINK)) {
            (true, _) => t!("handout-no-code"),
            (false, true) => t!("handout-long-link"),
            (false, false) => t!("handout-no-link"),
        };
    let sends_clues = move || sent.with(|it| it.list.has_clues() && it.sends_clues());
    let save = move || save_as_file(&sent.read_untracked());
    view! {
        <LinkAndCode route />
        <Show when=move || !fits(WordList::LONGEST_CODE)>
            <p class="notice" role="status" data-testid="notice">
                {shortcoming}
            </p>
        </Show>
        <div class="buttons">
            <Show when=move || !fits(WordList::LONGEST_CODE) && sends_clues()>
                <Button label=t!("handout-drop-clues") on_press=move || drops_clues.set(true) />
            </Show>
            <Show when=move || drops_clues.get()>
                <Button label=t!("handout-keep-clues") on_press=move || drops_clues.set(false) />
            </Show>
            <Show when=move || !fits(WordList::LONGEST_POSTED_LINK)>
                <Button kind=ButtonKind::Primary label=t!("handout-save") on_press=save />
            </Show>
        </div>
        <DirectionMenu list reversed_into />
    }
}

pub fn save_as_file(set: &Assignment) {
    files::save(&format!("{}.recess.txt", set.list.name), "text/plain", &set.to_file());
}

/// Each is shown if the address fits it.
#[component]
pub fn LinkAndCode(route: Memo<Route>) -> impl IntoView {
    let (links, is_large) = (use_links(), RwSignal::new(false));
    let link = Memo::new(move |_| links.to(&route.read()));
    let fits = move |limit| link.read().len() <= limit;
    // The page fills the screen first, so that the dialog lies over it.
    let enlarge = move || {
        page::set_full_screen(true);
        is_large.set(true);
    };
    view! {
        <Show when=move || fits(WordList::LONGEST_LINK)>
            <ShareBox label=t!("handout-link") what=Shared::Link text=link />
            <a class="try" href=move || route.read().to_string()>
                {t!("handout-try")}
            </a>
        </Show>
        // A phone can do nothing with a link that points at no site.
        <Show when=move || fits(WordList::LONGEST_CODE) && links.are_portable()>
            <QrCode link />
            <Show when=move || !fits(WordList::LONGEST_SMALL_CODE)>
                <p class="small-print">{t!("handout-dense")}</p>
            </Show>
            <div class="buttons">
                <Button label=t!("handout-enlarge") on_press=enlarge />
            </div>
            <LargeCode link is_open=is_large />
        </Show>
    }
}

/// The ways into a school's own system. Its children come first among them.
#[component]
pub fn Elsewhere(
    route: Memo<Route>,
    title: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (links, title, is_embedding) = (use_links(), StoredValue::new(title), RwSignal::new(false));
    let link = Memo::new(move |_| links.to(&route.read()));
    let fits = move |limit| links.are_portable() && link.read().len() <= limit;
    view! {
        <div class="menu" role="group" aria-label=t!("elsewhere")>
            <b>{t!("elsewhere")}</b>
            {children.map(|children| children())}
            <Show when=move || fits(WordList::LONGEST_POSTED_LINK)>
                <a
                    class="button"
                    target="_blank"
                    rel="noreferrer"
                    data-testid="classroom"
                    href=move || posting::classroom_link(&link.read(), &title.read_value())
                >
                    {t!("elsewhere-classroom")}
                </a>
            </Show>
            <Show when=move || fits(WordList::LONGEST_LINK)>
                <button
                    type="button"
                    class="button"
                    aria-expanded=move || is_embedding.get().to_string()
                    on:click=move |_| is_embedding.update(|it| *it = !*it)
                >
                    {t!("elsewhere-embed")}
                </button>
            </Show>
        </div>
        <Show when=move || is_embedding.get() && fits(WordList::LONGEST_LINK)>
            <ShareBox
                label=t!("elsewhere-snippet")
                what=Shared::Text
                text=Memo::new(move |_| posting::snippet(&link.read(), &title.read_value()))
            />
        </Show>
    }
}
