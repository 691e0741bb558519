//! A list's language, which is suggested from its words until the teacher chooses one.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::fetch::FetchError;
use crate::records::lists::{Assignment, Draft};
use crate::ui::components::{LanguageMenu, Menu};
use crate::ui::context::Words;
use crate::ui::messages::t;
use crate::words::list::Entry;
use crate::words::{Alphabets, KnownWords, Language};

#[derive(Clone)]
pub struct Languages {
    alphabets: Arc<Alphabets>,
    known: Arc<KnownWords>,
}

impl Languages {
    pub async fn fetch(words: Words) -> Result<Self, FetchError> {
        words.known_words().request();
        Ok(Self {
            alphabets: words.alphabets().get().await?,
            known: words.known_words().get().await?,
        })
    }

    pub fn suggest(&self, entries: &[Entry]) -> Language {
        let words: Vec<_> = entries.iter().map(|entry| &entry.word).collect();
        self.alphabets.suggest_knowing(&words, &self.known)
    }
}

#[component]
pub fn ListLanguageMenu(draft: RwSignal<Draft>, language: Memo<Language>) -> impl IntoView {
    let languages = expect_context::<Languages>().alphabets.languages().collect();
    let on_pick = Callback::new(move |it: Language| draft.write().choose_language(it.tag()));
    view! {
        <div class="list-language">
            <LanguageMenu legend=t!("list-language") languages chosen=language.into() on_pick />
            <p class="menu-note">{t!("list-language-note")}</p>
        </div>
    }
}

/// For a list of pairs: which side its pupils are to spell. The other side has its own language.
#[component]
pub fn DirectionMenu(
    list: Memo<Arc<Assignment>>,
    reversed_into: RwSignal<Option<Language>>,
) -> impl IntoView {
    let languages = expect_context::<Languages>();
    let reversed = list.read_untracked().reversed(Language::ENGLISH)?;
    let suggested = languages.suggest(&reversed.list.entries);
    let first = |set: &Assignment| {
        set.list.entries.first().map(|it| it.word.as_typed()).unwrap_or_default()
    };
    let answers = vec![
        ("words".into(), t!("direction-words", word = first(&list.read_untracked()))),
        ("clues".into(), t!("direction-clues", word = first(&reversed))),
    ];
    let chosen =
        Signal::derive(move || String::from(reversed_into.get().map_or("words", |_| "clues")));
    let on_pick = move |id: String| reversed_into.set((id == "clues").then_some(suggested));
    Some(view! {
        <Menu name="direction" legend=t!("direction") answers chosen on_pick />
        <Show when=move || reversed_into.get().is_some()>
            <LanguageMenu
                legend=t!("direction-language")
                languages=languages.alphabets.languages().collect()
                chosen=Signal::derive(move || reversed_into.get().unwrap_or(suggested))
                on_pick=Callback::new(move |it| reversed_into.set(Some(it)))
            />
        </Show>
    })
}
