//! Where the links that the app makes point, which in `recess.html` is for the user to say.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use recess::records::Address;

use super::app::app;
use super::parts::{notice, section};
use super::reactive::{nothing, renewed};
use crate::browser::storage::store;
use crate::browser::{compose, location};

const SITE: &str = "site";

/// What goes before an address to make a link.
pub fn base() -> String {
    if location::is_file() {
        site().unwrap_or_else(|| "recess.html".into())
    } else {
        location::page()
    }
}

/// Whether a link opens by itself on another device.
pub fn are_portable() -> bool {
    !location::is_file() || site().is_some()
}

/// What someone needs in order to open a link that does not.
pub fn advice() -> AnyView {
    if are_portable() {
        return nothing();
    }
    view! {
        <p class="link-advice" data-testid="link-advice">
            "To open this link elsewhere, they need their own copy of recess.html, and paste it under Settings. Or "
            <a href="#/settings">"set a web address"</a>
            "."
        </p>
    }
    .into_any()
}

/// The part of the settings screen that only `recess.html` has.
pub fn settings() -> AnyView {
    if !location::is_file() {
        return nothing();
    }
    let (pasted, complaint) = (StoredValue::new(String::new()), RwSignal::new(None));
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        match pasted
            .read_value()
            .split_once('#')
            .map(|(_, fragment)| Address::parse(fragment.trim(), compose))
        {
            Some(Ok(address)) => app().go(address),
            Some(Err(error)) => complaint.set(Some(error.to_string())),
            None => complaint.set(Some("That is not a Recess link: it has no # in it.".into())),
        }
    };
    let set_site = move |event| {
        let text = event_target_value(&event);
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let is_web = ["https://", "http://"]
            .iter()
            .any(|scheme| address.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
        if address.is_empty() {
            store().remove(SITE);
        } else if is_web {
            let _ = store().write(SITE, address);
        }
        complaint.set(
            (!is_web && !address.is_empty()).then(|| "A web address starts with https://.".into()),
        );
    };
    let content = view! {
        <form class="spread wrapping" on:submit=open>
            <label class="field">
                "Open a link from another copy"
                <input autocomplete="off" on:input=move |event| pasted.set_value(event_target_value(&event)) />
            </label>
            <button class="button">"Open"</button>
        </form>
        <label class="field">
            "The web address of a Recess site, for the links that you make"
            <input inputmode="url" placeholder="https://" prop:value=site().unwrap_or_default() on:change=set_site />
        </label>
        {renewed(move || complaint.get().map_or_else(nothing, notice))}
    };
    section("", "Links", content.into_any())
}

fn site() -> Option<String> {
    store().read(SITE, |address| Some(address.into()))
}
