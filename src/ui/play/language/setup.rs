//! Fetches what a game's language needs, before the game's own screen opens.

use std::sync::Arc;

use leptos::prelude::*;

use super::needs::{Supply, needs_suggestion};
use super::picture::{Waiting, WithPictures};
use super::typing::writing_of;
use crate::browser::fetch::FetchError;
use crate::browser::graphemes;
use crate::games::options::{CATEGORY, LANGUAGE, PICTURES};
use crate::records::lists::Lesson;
use crate::records::{Launch, SavedGame};
use crate::ui::components::{Lazy, Loaded, NotFound, OnDemand, PageName, lazy};
use crate::ui::context::{Words, use_storage, use_words};
use crate::ui::messages::{Label, t};
use crate::ui::play::entry::use_catalogue;
use crate::ui::play::launch::{provide_launch, use_extras, use_launch};
use crate::words::{Language, Orthography};

const WITH_PICTURES: Lazy = lazy!(pictures, <WithPictures />);

/// Shows `view` with its words, their orthography and any pictures in the context.
#[component]
pub fn InLanguage(view: Lazy, page: PageName, #[prop(optional)] is_replay: bool) -> impl IntoView {
    let (launch, words) = (use_launch(), use_words());
    // A game begun before words had languages goes on as it was played.
    if needs_suggestion(&launch) && SavedGame::load(use_storage().store(), &launch).is_some() {
        return view! { <OnDemand view page /> }.into_any();
    }
    let supply = Supply::of(&launch, is_replay);
    let pack = (use_catalogue().mode(launch.setup.mode).answers)(&launch).filter(|_| !is_replay);
    match (supply, pack) {
        (Supply::Pictures, _) => WITH_PICTURES.prefetch(),
        (Supply::Words, Some(pack)) => {
            words.in_language(launch.setup.language()).answers(&pack).request();
        }
        _ => {}
    }
    view.prefetch();
    let waiting = page.clone();
    view! {
        <Loaded fetch=move || orthography(words, Arc::clone(&launch)) page=waiting let:orthography>
            {prepare(orthography, supply, view, page.clone())}
        </Loaded>
    }
    .into_any()
}

async fn orthography(words: Words, launch: Arc<Launch>) -> Result<Option<Orthography>, FetchError> {
    let language = if needs_suggestion(&launch) {
        words.alphabets().get().await?.suggest(&Vec::from_iter(&launch.setup.words))
    } else {
        launch.setup.language()
    };
    let matching = launch.lesson().map(Lesson::matching).unwrap_or_default();
    words.in_language(language).orthography(matching).await
}

fn prepare(
    orthography: Option<Orthography>,
    supply: Supply,
    mut view: Lazy,
    page: PageName,
) -> AnyView {
    let (mut launch, mut extras) = (Launch::clone(&use_launch()), use_extras());
    let refusal = |message| view! { <NotFound message /> }.into_any();
    let Some(orthography) = orthography else {
        let tag = launch.setup.option(&LANGUAGE).unwrap_or_default();
        return refusal(t!("language-unknown", tag = tag));
    };
    let language = orthography.language();
    launch.setup = match supply {
        Supply::Words => launch.setup.without(&PICTURES),
        Supply::Pictures => {
            provide_context(Waiting(std::mem::replace(&mut view, WITH_PICTURES), page.clone()));
            launch.setup.with(&PICTURES, "on").without(&CATEGORY)
        }
        Supply::NoFiles => return refusal(t!("language-not-included", language = language.name())),
        Supply::NoPictures => {
            return refusal(t!("language-no-pictures", language = language.name()));
        }
        Supply::NoWords => return refusal(t!("language-no-words", language = language.name())),
    };
    if language != Language::ENGLISH {
        launch = launch.respelled(&orthography, graphemes);
        extras.writing = Some(writing_of(orthography));
    }
    provide_context(use_words().in_language(language));
    provide_launch(launch, extras);
    view! { <OnDemand view page /> }.into_any()
}
