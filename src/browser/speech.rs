//! Speech by the device's own voices. Any other voice would send the text to its maker.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{has, window};
use crate::words::Language;

pub type Voice = SpeechSynthesisVoice;

/// Android's `WebView` has none.
fn synthesis() -> Option<SpeechSynthesis> {
    has(&window(), "speechSynthesis").then(|| window().speech_synthesis().ok())?
}

/// A browser may have none until some seconds after it is first asked.
pub fn voices() -> Array {
    synthesis().map(|it| it.get_voices()).unwrap_or_default()
}

pub fn on_voices_changed(changed: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(&*synthesis()?, "voiceschanged", move |_| changed()))
}

/// That of the player's own region if there is one, or else the device's usual one, or else
/// one such as `fr-FR`.
pub fn local_voice(language: Language) -> Option<Voice> {
    let regions: Vec<String> =
        window().navigator().languages().iter().filter_map(|it| it.as_string()).collect();
    // Android writes `fr_FR`, and calls Norwegian by its written form.
    let tag_of = |voice: &Voice| voice.lang().replace('_', "-");
    let speaks_it = |voice: &Voice| match tag_of(voice).split('-').next() {
        Some("nb") => matches!(language.tag(), "nb" | "no"),
        spoken => spoken == language.tag().split('-').next(),
    };
    let voices = voices().into_iter().map(JsCast::unchecked_into::<Voice>);
    voices.filter(|voice| voice.local_service() && speaks_it(voice)).min_by_key(|voice| {
        let is_regional =
            |region: &String| region.contains('-') && region.eq_ignore_ascii_case(&tag_of(voice));
        let is_standard =
            tag_of(voice).split('-').all(|it| it.eq_ignore_ascii_case(language.tag()));
        (!regions.iter().any(is_regional), !voice.default(), !is_standard)
    })
}

/// Says this after whatever is being said. The usual rate is 1.
pub fn say(voice: &Voice, text: &str, rate: f32) {
    if let (Some(synthesis), Ok(utterance)) =
        (synthesis(), SpeechSynthesisUtterance::new_with_text(text))
    {
        utterance.set_voice(Some(voice));
        utterance.set_lang(&voice.lang());
        utterance.set_rate(rate);
        synthesis.speak(&utterance);
    }
}

pub fn hush() {
    synthesis().inspect(SpeechSynthesis::cancel);
}
