use leptos::either::Either;
use leptos::prelude::*;

/// With more answers than this, a menu drops down.
const MOST_CHIPS: usize = 12;

/// A question with a fixed set of answers.
#[component]
pub fn Menu(
    name: &'static str,
    legend: String,
    /// The id and the label of each answer.
    answers: Vec<(String, String)>,
    /// The id of the current answer.
    #[prop(into)]
    chosen: Signal<String>,
    #[prop(into)] on_pick: Callback<(String,)>,
    /// Whether each id is the tag of the language that its label is in.
    #[prop(optional)]
    are_own_names: bool,
) -> impl IntoView {
    let on_change = move |event| on_pick.run((event_target_value(&event),));
    let is_chosen = move |id: &str| {
        let id = id.to_owned();
        move || *chosen.read() == id
    };
    if answers.len() > MOST_CHIPS {
        let options = answers.into_iter().map(|(id, label)| {
            view! {
                <option prop:selected=is_chosen(&id) value=id.clone()>
                    {label}
                </option>
            }
        });
        let options = options.collect_view();
        Either::Left(
            view! { <label class="menu">{legend} <select on:change=on_change>{options}</select></label> },
        )
    } else {
        let chips = answers.into_iter().map(|(id, label)| {
            view! {
                <label class="chip">
                    <input type="radio" name=name prop:checked=is_chosen(&id) value=id.clone() />
                    <span lang=are_own_names.then_some(id) translate=are_own_names.then_some("no")>
                        {label}
                    </span>
                </label>
            }
        });
        let chips = chips.collect_view();
        Either::Right(view! {
            <fieldset class="menu" on:change=on_change>
                <legend>{legend}</legend>
                {chips}
            </fieldset>
        })
    }
}
