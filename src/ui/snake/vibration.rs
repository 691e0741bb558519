use leptos::prelude::*;

use super::scene::Scene;
use crate::browser::vibration;
use crate::records::Vibration;
use crate::ui::context::use_settings;
use crate::ui::play::LiveGame;

const MEAL_MS: u32 = 12;
const CRASH_MS: u32 = 140;

/// Shakes a phone for each meal and crash of a snake that someone steers.
pub fn vibrate_with_play<G: Scene>(game: LiveGame<G>) {
    let settings = use_settings();
    let events = game.select(|game| (game.field().meals(), game.field().has_crash()));
    let shake = move |&(meals, has_crash): &(u32, bool), before: Option<&(u32, bool)>, _| {
        let has_eaten = before.is_some_and(|&(earlier, _)| meals > earlier);
        let is_wanted = untrack(|| {
            settings.preference::<Vibration>() == Vibration::On && !game.play.is_watched.get()
        });
        if is_wanted && (has_crash || has_eaten) {
            vibration::shake(if has_crash { CRASH_MS } else { MEAL_MS });
        }
    };
    Effect::watch(move || events.get(), shake, false);
}
