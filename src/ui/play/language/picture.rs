//! The picture that is a word's clue.

use leptos::prelude::*;

use crate::records::Launch;
use crate::ui::components::{Lazy, OnDemand, PageName};
use crate::ui::context::use_words;
use crate::ui::messages::{Locale, errors, t};
use crate::ui::play::extras::Extras;
use crate::ui::play::launch::{provide_launch, use_extras, use_launch};
use crate::words::Word;

/// The screen that [`WithPictures`] is to open.
#[derive(Clone)]
pub struct Waiting(pub Lazy, pub PageName);

#[component]
pub fn WithPictures() -> impl IntoView {
    let Waiting(view, page) = expect_context();
    use_words().picture_words().request();
    let picture = |word| view! { <CluePicture word /> }.into_any();
    provide_launch(Launch::clone(&use_launch()), Extras { picture: Some(picture), ..use_extras() });
    view! { <OnDemand view page /> }
}

/// For someone who cannot see it, it is named in the interface's language, unless that is the answer.
#[component]
pub fn CluePicture(word: Memo<Word>) -> impl IntoView {
    let (words, interface) = (use_words(), Locale::current().language);
    words.picture_words().prefetch();
    let names = (interface != use_launch().setup.language() && interface.is_pictured())
        .then(|| words.in_language(interface))
        .inspect(|names| names.picture_words().request());
    let picture = Memo::new(move |_| {
        let answers = words.picture_words().result().and_then(Result::ok);
        answers.and_then(|all| all.picture_of(&word.read()).map(String::from)).unwrap_or_default()
    });
    let label = Memo::new(move |_| {
        let name =
            || Some(names?.picture_words().result()?.ok()?.word_for(&picture.read())?.to_string());
        name().map_or_else(|| t!("picture-of-word"), |name| t!("picture-named", name = name))
    });
    move || {
        let name = Some(picture.get()).filter(|name| !name.is_empty())?;
        words.drawing(&name).prefetch();
        Some(match words.drawing(&name).result() {
            Some(Err(error)) => view! {
                <button
                    type="button"
                    class="button"
                    on:click=move |_| words.drawing(&name).request()
                >
                    {t!("clue-failed", cause = errors::fetch(error))}
                </button>
            }
            .into_any(),
            drawing => {
                let svg = drawing.and_then(Result::ok).map(|it| it.0.clone()).unwrap_or_default();
                view! {
                    <div
                        class="clue-picture"
                        role="img"
                        aria-label=label
                        data-testid="picture"
                        inner_html=svg
                    ></div>
                }
                .into_any()
            }
        })
    }
}
