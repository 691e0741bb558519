//! A list's language, which is suggested from its words until the teacher chooses one.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::fetch::FetchError;
use crate::records::lists::Draft;
use crate::ui::components::LanguageMenu;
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
