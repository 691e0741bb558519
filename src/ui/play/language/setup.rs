//! Fetches what a game's language needs, before the game's own screen opens.

use std::sync::Arc;

use leptos::prelude::*;

use super::picture::CluePicture;
use super::writing::{Illustration, Writing};
use crate::browser::fetch::FetchError;
use crate::browser::{graphemes, page};
use crate::games::options::{CATEGORY, LANGUAGE, PICTURES};
use crate::records::lists::Lesson;
use crate::records::{Launch, Origin, SavedGame};
use crate::ui::components::{Lazy, Loaded, NotFound, OnDemand, PageName};
use crate::ui::context::{Words, use_storage, use_words};
use crate::ui::messages::{Label, t};
use crate::ui::play::entry::use_catalogue;
use crate::ui::play::launch::{provide_launch, use_extras, use_launch};
use crate::words::{Language, Orthography};

/// Latin, Greek and Cyrillic end here. Words in those can be played without knowing their language.
const LAST_PLAIN_LETTER: char = '\u{52F}';

/// Whether a game must be opened by way of [`InLanguage`].
pub fn needs_language(launch: &Launch) -> bool {
    launch.setup.language() != Language::ENGLISH
        || launch.setup.has_pictures()
        || needs_suggestion(launch)
}

/// An address gives words of another script, and not their language.
fn needs_suggestion(Launch { setup, origin, .. }: &Launch) -> bool {
    let mut letters = setup.words.iter().flat_map(crate::words::Word::letters);
    (*origin == Origin::Dealer && setup.mode.takes(&LANGUAGE) && setup.option(&LANGUAGE).is_none())
        && letters.any(|letter| letter.as_char() > LAST_PLAIN_LETTER)
}

/// Shows `view` with its words, their orthography and any pictures in the context.
#[component]
pub fn InLanguage(view: Lazy, page: PageName, #[prop(optional)] is_replay: bool) -> impl IntoView {
    let (mut launch, words) = (Launch::clone(&use_launch()), use_words());
    // A game begun before words had languages goes on as it was played.
    if needs_suggestion(&launch) && SavedGame::load(use_storage().store(), &launch).is_some() {
        return view! { <OnDemand view page /> }.into_any();
    }
    let (language, mode) = (launch.setup.language(), launch.setup.mode);
    let is_drawn = !is_replay
        && launch.origin == Origin::Dealer
        && launch.setup.words.is_empty()
        && !mode.is_a_series;
    let wants_pictures =
        launch.setup.has_pictures() || is_drawn && !language.is_full() && mode.takes(&PICTURES);
    let has_pictures = wants_pictures && language.is_pictured() && page::includes(language);
    let lack = match (is_drawn, launch.setup.has_pictures()) {
        (false, _) => None,
        _ if has_pictures || language.is_full() && page::includes(language) && !wants_pictures => {
            None
        }
        _ if language.is_pictured() && !page::includes(language) => Some(Lack::Files),
        (_, true) => Some(Lack::Pictures),
        _ => Some(Lack::Words),
    };
    launch.setup = if has_pictures {
        launch.setup.with(&PICTURES, "on").without(&CATEGORY)
    } else {
        launch.setup.without(&PICTURES)
    };

    view.prefetch();
    let own = words.in_language(language);
    if has_pictures {
        own.picture_words().request();
    }
    if let (Some(pack), None, false) =
        ((use_catalogue().mode(mode).answers)(&launch), lack, is_replay)
    {
        own.answers(&pack).request();
    }
    let (launch, waiting) = (Arc::new(launch), page.clone());
    let fetched = Arc::clone(&launch);
    view! {
        <Loaded fetch=move || orthography(words, Arc::clone(&fetched)) page=waiting let:orthography>
            <Prepared launch=Launch::clone(&launch) orthography lack view page=page.clone() />
        </Loaded>
    }
    .into_any()
}

/// Why there is nothing to deal.
#[derive(Clone, Copy)]
enum Lack {
    Files,
    Pictures,
    Words,
}

async fn orthography(words: Words, launch: Arc<Launch>) -> Result<Option<Orthography>, FetchError> {
    let language = if needs_suggestion(&launch) {
        words.alphabets().get().await?.suggest(&Vec::from_iter(&launch.setup.words))
    } else {
        launch.setup.language()
    };
    words
        .in_language(language)
        .orthography(launch.lesson().map(Lesson::matching).unwrap_or_default())
        .await
}

#[component]
fn Prepared(
    mut launch: Launch,
    orthography: Option<Orthography>,
    lack: Option<Lack>,
    view: Lazy,
    page: PageName,
) -> impl IntoView {
    let refusal = |message| view! { <NotFound message /> }.into_any();
    let Some(orthography) = orthography else {
        return refusal(t!(
            "language-unknown",
            tag = launch.setup.option(&LANGUAGE).unwrap_or_default()
        ));
    };
    let language = orthography.language();
    match lack {
        Some(Lack::Files) => {
            return refusal(t!("language-not-included", language = language.name()));
        }
        Some(Lack::Pictures) => {
            return refusal(t!("language-no-pictures", language = language.name()));
        }
        Some(Lack::Words) => return refusal(t!("language-no-words", language = language.name())),
        None => {}
    }
    if launch.setup.has_pictures() {
        provide_context(Illustration(|word| view! { <CluePicture word /> }.into_any()));
    }
    if language != Language::ENGLISH {
        launch = launch.respelled(&orthography, graphemes);
        provide_context(Writing(Some(StoredValue::new(orthography))));
    }
    provide_context(use_words().in_language(language));
    provide_launch(launch, use_extras());
    view! { <OnDemand view page /> }.into_any()
}
