//! What is said of each try, and of each word as it comes up.

use leptos::prelude::*;

use super::materials::Materials;
use super::rungs::task;
use crate::browser::sound::Cue;
use crate::browser::speech;
use crate::games::Phase;
use crate::games::spell::{Event, Rung, Spell, Stand};
use crate::records::Aid;
use crate::ui::components::Feedback;
use crate::ui::context::{SpeechRate, use_voice};
use crate::ui::messages::{Locale, sentences, t};
use crate::ui::play::{use_aids, use_game};

/// From this many right in a row, the count is cheered.
const STREAK: usize = 3;

/// A test's remark is the same whatever was written.
pub fn report(feedback: Feedback, game: &Spell, event: Event) {
    let next =
        game.asked().map(|(_, rung)| sentences([standing(game), task(rung)])).unwrap_or_default();
    let word = game.tries().last().map(|it| game.word(it.word).typed.clone()).unwrap_or_default();
    let is_up_again = game.asked().map(|it| it.0) == game.tries().last().map(|it| it.word);
    match event {
        // The praise would spell it out.
        Event::Right if is_up_again => feedback.report(Some(Cue::Right), String::new(), next),
        Event::Right if game.streak() >= STREAK => {
            feedback.report(
                Some(Cue::Solved),
                t!("spell-streak", word = word, count = game.streak()),
                next,
            );
        }
        Event::Right => feedback.report(Some(Cue::Right), t!("spell-right", word = word), next),
        Event::Wrong => feedback.report(Some(Cue::Wrong), String::new(), String::new()),
        Event::Taken => feedback.report(Some(Cue::Tick), String::new(), next),
        Event::Looked | Event::WentOn => feedback.report(None, String::new(), next),
    }
}

/// Where a test has come to. On a lower rung, words come round again.
pub fn standing(game: &Spell) -> String {
    let words = game.climbers().len();
    if game.rung() == Rung::Test && game.stand() == Stand::Asking {
        t!("word-of-words", number = words + 1 - game.waiting(), words = words)
    } else {
        String::new()
    }
}

/// Dictates each word as it comes up, and says it again beside its correction. For a child who
/// needs pictures, each new task is spoken too.
pub fn speak_as_it_goes(materials: Materials) {
    let (game, aids, guide) =
        (use_game::<Spell>(), use_aids(), use_voice(Locale::current().language));
    let (turn, is_playing) =
        (game.select(|game| (game.tries().len(), game.stand())), game.play.is(Phase::Playing));
    let is_spoken = Memo::new(move |_| materials.is_spoken());
    let mut told = None;
    Effect::new(move || {
        let (_, stand) = turn.get();
        speech::hush();
        if !is_playing.get() || !is_spoken.get() {
            return;
        }
        game.peek(|game| match (game.asked(), game.tries().last()) {
            (Some((word, rung)), _) => {
                if aids.get_untracked().has(Aid::Picture) && told.replace(rung) != Some(rung) {
                    guide.add(&task(rung), SpeechRate::Usual);
                }
                let word = game.word(word);
                materials.voice.dictate(word, materials.clue(word).as_deref(), SpeechRate::Usual);
            }
            (None, Some(last)) if stand == Stand::Correcting => {
                materials.voice.say(&game.word(last.word).typed);
            }
            _ => {}
        });
    });
}
