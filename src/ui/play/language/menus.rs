//! The choice of a language and of pictures, among a word game's options.

use leptos::prelude::*;

use crate::browser::page;
use crate::games::options::{LANGUAGE, PICTURES};
use crate::records::{GameSetup, Switch};
use crate::ui::components::{LanguageMenu, Loaded, Menu, Remount};
use crate::ui::context::{CurrentSettings, WORDS_LANGUAGE, use_settings, use_words};
use crate::ui::messages::{labelled, t};
use crate::words::Language;

#[component]
pub fn LanguageOptions(draft: RwSignal<GameSetup>) -> impl IntoView {
    let (words, own) = (use_words(), use_settings().words_language());
    let chosen = Signal::derive(move || draft.read().language());
    let on_pick = Callback::new(move |it: Language| {
        draft.set(draft.get_untracked().with(&LANGUAGE, it.tag()));
    });
    // Two players bring their own words, in any language.
    let kind = Memo::new(move |_| draft.with(|it| (it.mode.is_a_series, it.has_pictures())));
    let offer = move |languages: Vec<Language>| {
        if !languages.contains(&chosen.get_untracked()) {
            on_pick.run(own);
        }
        view! { <LanguageMenu legend=t!("setting-words") languages chosen on_pick /> }
    };
    let languages = move || match kind.get_untracked() {
        (true, _) => view! {
            <Loaded fetch=move || words.alphabets().get() let:alphabets>
                {offer(alphabets.languages().collect())}
            </Loaded>
        }
        .into_any(),
        (_, true) => {
            offer(Language::pictured().filter(|&it| page::includes(it)).collect()).into_any()
        }
        _ => offer(Language::full().filter(|&it| page::includes(it)).collect()).into_any(),
    };
    let pictures = Signal::derive(move || String::from(if kind.get().1 { "on" } else { "off" }));
    let on_switch = move |id: String| {
        draft.set(draft.get_untracked().with(&PICTURES, id.strip_prefix("off").unwrap_or(&id)));
    };
    view! {
        <Show when=move || draft.read().mode.takes(&PICTURES)>
            <div>
                <Menu
                    name=PICTURES.name
                    legend=t!("option-pictures")
                    answers={labelled::<Switch>()}
                    chosen=pictures
                    on_pick=on_switch
                />
                <p class="menu-note">{t!("option-pictures-note")}</p>
            </div>
        </Show>
        <Remount key=move || {
            usize::from(kind.get().0) + 2 * usize::from(kind.get().1)
        }>{languages()}</Remount>
    }
}

/// A language that a player picks for one word game becomes that of all, if all can be played in it.
pub fn keep_language(settings: CurrentSettings, before: &GameSetup, after: &GameSetup) {
    if after.language() != before.language() && after.language().is_full() && !after.has_pictures()
    {
        settings.choose_language(WORDS_LANGUAGE, after.language());
    }
}
