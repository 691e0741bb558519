use leptos::prelude::*;
use recess::choice::Menu;

/// A menu as a row of radio buttons, or as a drop-down list if it is long.
pub fn menu(menu: Menu, pick: Callback<(&'static str, String)>) -> AnyView {
    let Menu { name, legend, entries, chosen } = menu;
    let on_change = move |event| pick.run((name, event_target_value(&event)));
    let is_long = entries.len() > 12;
    let entry = |(id, label): (String, String)| {
        let is_chosen = id == chosen;
        if is_long {
            return view! { <option value=id prop:selected=is_chosen>{label}</option> }.into_any();
        }
        view! {
            <label class="chip">
                <input type="radio" name=name value=id prop:checked=is_chosen />
                <span>{label}</span>
            </label>
        }
        .into_any()
    };
    let entries: Vec<AnyView> = entries.into_iter().map(entry).collect();
    if is_long {
        view! { <label class="menu">{legend} <select on:change=on_change>{entries}</select></label> }
            .into_any()
    } else {
        view! { <fieldset class="menu" on:change=on_change><legend>{legend}</legend> {entries}</fieldset> }
            .into_any()
    }
}
