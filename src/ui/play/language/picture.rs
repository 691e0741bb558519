//! The picture that is a word's clue.

use leptos::prelude::*;

use crate::ui::context::use_words;
use crate::ui::messages::{Locale, errors, t};
use crate::ui::play::launch::use_launch;
use crate::words::Word;

/// For someone who cannot see it, it is named in the interface's language, unless that is the answer.
#[component]
pub fn CluePicture(word: Memo<Word>) -> impl IntoView {
    let (words, interface) = (use_words(), Locale::language());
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
                <button type="button" class="button" on:click=move |_| words.drawing(&name).request()>
                    {t!("clue-failed", cause = errors::fetch(error))}
                </button>
            }
            .into_any(),
            drawing => {
                let svg = drawing.and_then(Result::ok).map(|it| it.0.clone()).unwrap_or_default();
                view! { <div class="clue-picture" role="img" aria-label=label data-testid="picture" inner_html=svg></div> }
                    .into_any()
            }
        })
    }
}
