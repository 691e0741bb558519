use leptos::prelude::*;

use crate::records::Route;
use crate::ui::components::{Button, LinkButton, Page};
use crate::ui::messages::t;

/// One page for a head teacher.
#[component]
pub fn PrivacyScreen() -> impl IntoView {
    let points = [
        (t!("privacy-kept-title"), t!("privacy-kept")),
        (t!("privacy-leaves-title"), t!("privacy-leaves")),
        (t!("privacy-host-title"), t!("privacy-host")),
        (t!("privacy-camera-title"), t!("privacy-camera")),
        (t!("privacy-access-title"), t!("privacy-access")),
        (t!("privacy-deleting-title"), t!("privacy-deleting")),
    ];
    let point = |(heading, text): (String, String)| {
        view! {
            <section>
                <h2>{heading}</h2>
                <p>{text}</p>
            </section>
        }
    };
    view! {
        <Page screen="privacy" title=t!("privacy-title")>
            <div class="card privacy">
                <p>
                    <b>{t!("privacy-lead")}</b>
                </p>
                {points.into_iter().map(point).collect_view()}
            </div>
            <div class="buttons">
                <Button label=t!("worksheet-print") on_press=|| drop(window().print()) />
                <LinkButton to=Route::Lists label=t!("worksheet-back") />
            </div>
        </Page>
    }
}
