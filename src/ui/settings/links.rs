//! The part of the settings that only `recess.html` has, since no link can lead into a file.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::ui::components::{Complaint, Complaints, Section};
use crate::ui::context::{use_links, use_navigator};
use crate::ui::messages::{errors, t};

#[component]
pub fn LinkSettings() -> impl IntoView {
    let (links, navigator) = (use_links(), use_navigator());
    let (pasted, complaint) = (StoredValue::new(String::new()), Complaint::default());
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        match pasted
            .get_value()
            .split_once('#')
            .map(|(_, fragment)| navigator.parse(fragment.trim()))
        {
            Some(Ok(route)) => navigator.go(route),
            Some(Err(error)) => complaint.set(Some(errors::route(&error))),
            None => complaint.set(Some(t!("links-not-ours"))),
        }
    };
    let set_site = move |event| {
        let text = event_target_value(&event);
        let address = text.trim().split(['?', '#']).next().unwrap_or_default();
        let has_scheme = |scheme| address.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty());
        let is_usable = address.is_empty() || has_scheme("https://") || has_scheme("http://");
        if is_usable {
            links.set_site(address);
        }
        complaint.set((!is_usable).then(|| t!("links-bad-site")));
    };
    view! {
        <Section heading=t!("links")>
            <form class="spread wrapping" on:submit=open>
                <label class="field">
                    {t!("links-open-one")}
                    <input
                        autocomplete="off"
                        on:input=move |event| pasted.set_value(event_target_value(&event))
                    />
                </label>
                <button class="button">{t!("links-open")}</button>
            </form>
            <label class="field">
                {t!("links-site")}
                <input
                    inputmode="url"
                    placeholder="https://"
                    prop:value=links.site().unwrap_or_default()
                    on:change=set_site
                />
            </label>
            <Complaints complaint />
        </Section>
    }
}
