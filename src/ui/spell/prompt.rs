//! How the player is told which word is up: by the voice, its sentence or clue, its picture, or a look.

use leptos::prelude::*;

use super::announcer::standing;
use super::glimpse::Glimpse;
use super::materials::{Materials, use_materials};
use super::rungs::task;
use crate::browser::{graphemes, page, speech};
use crate::games::spell::{Move, Rung, Spell};
use crate::records::Aid;
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::{SpeechRate, Words, use_focus, use_words};
use crate::ui::messages::{facts, t};
use crate::ui::play::{CluePicture, use_aids, use_game};
use crate::words::spelling::{Headword, blanked, holds, sentence_for};

type Asked = Memo<Option<(Headword, Rung)>>;

/// What stands for the word, other than the voice.
#[derive(Clone, Default, PartialEq)]
struct Cues {
    clue: Option<String>,
    has_picture: bool,
    /// Whether a clue or a picture may yet come.
    are_awaited: bool,
}

#[component]
pub fn Prompt(glimpse: Glimpse) -> impl IntoView {
    let (game, materials, words, aids) =
        (use_game::<Spell>(), use_materials(), use_words(), use_aids());
    let asked: Asked =
        game.select(|game| game.asked().map(|(word, rung)| (game.word(word).clone(), rung)));
    let cues = Memo::new(move |_| {
        let wants_picture = aids.get().has(Aid::Picture);
        asked
            .get()
            .map(|(word, rung)| cues(&word, rung, materials, words, wants_picture))
            .unwrap_or_default()
    });
    let picture = move || {
        let word = asked.read().as_ref().and_then(|(word, _)| materials.as_word(word))?;
        cues.read()
            .has_picture
            .then(|| view! { <CluePicture word=Memo::new(move |_| word.clone()) /> })
    };
    let heading = game.select(|game| {
        facts([standing(game), game.asked().map(|it| task(it.1)).unwrap_or_default()])
    });
    view! {
        <p class="topic">{heading}</p>
        <div class="cues">
            {picture} <Show when=move || materials.is_spoken()>
                <SayButtons asked />
            </Show> <Covered asked cues glimpse />
        </div>
        <p class="clue" id="spelling-clue" tabindex="0" data-testid="clue">
            {move || cues.get().clue}
        </p>
    }
}

/// A test shows only what the voice cannot say. Our own clues stand in where there is no voice.
fn cues(
    word: &Headword,
    rung: Rung,
    materials: Materials,
    words: Words,
    wants_picture: bool,
) -> Cues {
    let (is_spoken, language, own) =
        (materials.is_spoken(), materials.language, materials.clue(word));
    let is_bare = is_spoken && rung == Rung::Test;
    let (known, mut are_awaited) = (materials.as_word(word), false);
    let is_shipped = page::includes(language);

    // A picture may be of another sense than the list's own clue.
    let seeks_picture =
        language.is_pictured() && is_shipped && (wants_picture || own.is_none() && !is_bare);
    let has_picture = seeks_picture && {
        words.picture_words().prefetch();
        let pictures = words.picture_words().result();
        are_awaited |= pictures.is_none();
        pictures
            .and_then(Result::ok)
            .zip(known.as_ref())
            .is_some_and(|(all, it)| all.picture_of(it).is_some())
    };
    let clue = match own {
        Some(clue) if is_bare && (holds(word, &clue) || sentence_for(word, &clue).is_some()) => {
            None
        }
        Some(sentence) if rung == Rung::Look => Some(sentence),
        Some(clue) if !is_spoken && materials.is_shared(&clue) => {
            let initial = graphemes(&word.core).into_iter().next().unwrap_or_default();
            Some(facts([blanked(word, &clue), format!("{initial}…")]))
        }
        Some(clue) => Some(blanked(word, &clue)),
        None if is_spoken || !language.is_full() || !is_shipped => None,
        None => {
            words.clues().prefetch();
            let clues = words.clues().result();
            are_awaited |= clues.is_none();
            clues
                .and_then(Result::ok)
                .zip(known)
                .and_then(|(all, it)| Some(blanked(word, all.of(&it)?)))
        }
    };
    Cues { clue, has_picture, are_awaited }
}

#[component]
fn SayButtons(asked: Asked) -> impl IntoView {
    let materials = use_materials();
    let say = move |rate| {
        if let Some((word, _)) = asked.get_untracked() {
            speech::hush();
            materials.voice.dictate(&word, materials.clue(&word).as_deref(), rate);
        }
    };
    view! {
        <button
            type="button"
            class="button primary hear"
            data-testid="say"
            data-repeats=""
            on:click=move |_| say(SpeechRate::Usual)
        >
            <Glyph icon=Icon::Sound />
            <span>{t!("say-again")}</span>
        </button>
        <button
            type="button"
            class="button hear"
            data-testid="say-slowly"
            data-repeats=""
            on:click=move |_| say(SpeechRate::Slow)
        >
            <span
                class="icon"
                aria-hidden="true"
                inner_html=include_str!("../../../art/rungs/snail.svg")
            ></span>
            <span>{t!("say-slowly")}</span>
        </button>
    }
}

/// The word itself, where the rung shows it or nothing else can stand for it.
#[component]
fn Covered(asked: Asked, cues: Memo<Cues>, glimpse: Glimpse) -> impl IntoView {
    let (game, materials, focus) = (use_game::<Spell>(), use_materials(), use_focus());
    let rung = Memo::new(move |_| asked.read().as_ref().map(|(_, rung)| *rung));
    let can_look = Memo::new(move |_| match rung.get() {
        Some(Rung::Recall) => true,
        Some(Rung::Look) | None => false,
        Some(_) => !materials.is_spoken(),
    });
    let is_shown = Memo::new(move |_| {
        let is_only_way = rung.get() == Some(Rung::Recall) || *cues.read() == Cues::default();
        rung.get() == Some(Rung::Look) || can_look.get() && glimpse.is_shown(is_only_way)
    });
    // A move is saved, so a reload does not undo the look.
    Effect::new(move || {
        if is_shown.get() && rung.get() == Some(Rung::Test) {
            untrack(|| game.make(Move::Look));
        }
    });
    let word = move || {
        let (Headword { typed, .. }, _) = asked.get().filter(|_| is_shown.get())?;
        Some(view! {
            <b
                class="model"
                dir="auto"
                lang=materials.language.to_string()
                translate="no"
                style=("--letters", typed.chars().count().to_string())
                data-testid="word-shown"
            >
                {typed.clone()}
            </b>
        })
    };
    let turn_over = move |_| {
        if is_shown.get_untracked() {
            glimpse.cover();
        } else {
            glimpse.show();
        }
        focus.restore();
    };
    view! {
        <div class="covered" id="spelling-word" aria-live="polite">
            {word}
        </div>
        <Show when=move || can_look.get()>
            <button type="button" class="button look" on:click=turn_over>
                {move || if is_shown.get() { t!("spell-cover") } else { t!("spell-look") }}
            </button>
        </Show>
    }
}

/// Turns to the cues that a device without a voice gets.
#[component]
pub fn UnheardButton() -> impl IntoView {
    let Materials { voice, is_unheard, .. } = use_materials();
    view! {
        <Show when=move || voice.exists()>
            <button
                type="button"
                class="button aside"
                aria-pressed=move || is_unheard.get().to_string()
                on:click=move |_| is_unheard.update(|it| *it = !*it)
            >
                {t!("spell-unheard")}
            </button>
        </Show>
    }
}
