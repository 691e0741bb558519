use leptos::prelude::*;

use super::menu::Menu;
use crate::browser::intl;
use crate::ui::messages::Label;
use crate::words::Language;

/// Offers these languages in the order of their names, and last those that the browser cannot name.
#[component]
pub fn LanguageMenu(
    legend: String,
    languages: Vec<Language>,
    chosen: Signal<Language>,
    on_pick: Callback<Language>,
) -> impl IntoView {
    let mut answers: Vec<_> = languages.into_iter().map(|it| (it.to_string(), it.name())).collect();
    let order = intl::name_order();
    answers.sort_by(|(_, one), (_, other)| order(one, other));
    answers.sort_by_key(|(tag, name)| tag == name);
    let on_pick =
        move |tag: String| Language::parse(&tag).into_iter().for_each(|it| on_pick.run(it));
    view! {
        <Menu
            name="lang"
            legend
            answers
            chosen=Signal::derive(move || chosen.get().to_string())
            on_pick
        />
    }
}
