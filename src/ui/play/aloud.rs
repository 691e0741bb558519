//! Saying the word that is in play. Our own words are said only afterwards, as they are ranked.

use leptos::prelude::*;

use super::extras::WordGame;
use super::state::use_play;
use crate::browser::speech;
use crate::games::Phase;
use crate::ui::components::{Glyph, Icon, Unasked, lazy};
use crate::ui::context::{SpeechRate, use_voice};
use crate::ui::messages::t;
use crate::words::spelling::Headword;

/// Fetches the button once there is any voice at all.
#[component]
pub fn Aloud() -> impl IntoView {
    let voices = RwSignal::new(0_usize);
    let count = move || voices.set(speech::voices().length() as usize);
    count();
    StoredValue::new_local(speech::on_voices_changed(count));
    move || (voices.get() > 0).then(|| view! { <Unasked view=lazy!(extras, <SayWord />) /> })
}

/// A second press on the same word says it more slowly.
#[component]
fn SayWord() -> impl IntoView {
    let (play, WordGame { word, .. }) = (use_play(), expect_context::<Option<WordGame>>()?);
    let language = play.launch().setup.language();
    let (voice, is_playing, last_said) =
        (use_voice(language), play.is(Phase::Playing), StoredValue::new(None));
    let say = move |_| {
        let (word, launch) = (word.get_untracked(), play.launch());
        let entry = launch
            .lesson()
            .and_then(|it| it.set.list.entries.get(*it.places().get(&word.to_string())?));
        let headword = Headword::read(&entry.map_or(&word, |it| &it.word).as_typed(), language);
        let is_again = last_said.write_value().take().is_some_and(|last| last == word);
        speech::hush();
        let rate = if is_again { SpeechRate::Slow } else { SpeechRate::Usual };
        voice.dictate(&headword, entry.and_then(|it| it.clue.as_deref()), rate);
        last_said.set_value((!is_again).then_some(word));
    };
    Some(view! {
        <Show when=move || voice.exists() && is_playing.get()>
            <button
                type="button"
                class="button say-word"
                data-testid="say"
                data-repeats=""
                on:click=say
            >
                <Glyph icon=Icon::Sound />
                {t!("say")}
            </button>
        </Show>
    })
}
