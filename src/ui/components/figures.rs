//! Numbers with their labels.

use leptos::prelude::*;

/// A labelled value in a game. Its page hook holds the value alone.
#[component]
pub fn Stat(label: String, hook: &'static str, value: Memo<String>) -> impl IntoView {
    view! {
        <p class=format!("stat {hook}")>
            <span class="stat-label">{label}</span>
            " "
            <b data-testid=hook translate="no">
                {value}
            </b>
        </p>
    }
}

/// A row of [`Figure`]s.
#[component]
pub fn Figures(children: Children) -> impl IntoView {
    view! { <dl class="figures">{children()}</dl> }
}

#[component]
pub fn Figure(label: String, value: String) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
        </div>
    }
}
