use leptos::prelude::*;

use crate::ui::context::use_words;

/// One of the picture set, by its name, beside a text that says what it shows. If it cannot be
/// fetched, that text must do.
#[component]
pub fn Drawing(#[prop(into)] name: String) -> impl IntoView {
    let words = use_words();
    words.drawing(&name).request();
    let svg = move || Some(words.drawing(&name).result()?.ok()?.0.clone());
    view! { <span class="drawing" aria-hidden="true" inner_html=move || svg().unwrap_or_default()></span> }
}
