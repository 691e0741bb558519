//! Numbers with their labels.

use leptos::prelude::*;

use crate::ui::reactive::Text;

/// A labelled value. The hook holds the value alone, and a browser must not translate it.
pub fn stat(label: &'static str, hook: &'static str, value: Text) -> AnyView {
    view! {
        <p class=format!("stat {hook}")>
            <span class="stat-label">{label}</span>
            " "
            <b data-testid=hook translate="no">{value}</b>
        </p>
    }
    .into_any()
}

/// A row of labelled numbers.
pub fn figures(figures: Vec<(&'static str, String)>) -> AnyView {
    let figure = |(label, value)| view! { <div><dt>{label}</dt> <dd>{value}</dd></div> }.into_any();
    view! { <dl class="figures">{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl> }
        .into_any()
}
