//! The letters that can be guessed, on the screen and by typing.

use std::sync::Arc;

use leptos::prelude::*;

use crate::games::hangman::Hangman;
use crate::records::Aid;
use crate::ui::components::use_feedback;
use crate::ui::context::{use_focus, use_settings};
use crate::ui::messages::t;
use crate::ui::play::{Key, KeyState, Keys, LiveGame, Writing, direction, use_extras, use_game};
use crate::words::{KeyLayout, Letter};

#[component]
pub fn Keyboard(on_guess: Callback<Letter>) -> impl IntoView {
    let game = use_game::<Hangman>();
    let is_set =
        game.play.launch().lesson().is_some_and(|it| it.set.plan.aids.has(Aid::AlphabeticalKeys));
    let layout = if is_set { KeyLayout::Alphabetical } else { use_settings().get_untracked().keys };
    use_focus().restore();
    let Keys { rows, note } = game.peek(|game| keys(game, use_extras().writing, layout));
    let direction = game.select(|game| direction(&game.round().puzzle().word));
    view! {
        <div
            class="keyboard"
            role="group"
            aria-label=t!("letters")
            style=("direction", direction)
            translate="no"
        >
            {rows.into_iter().map(|letters| view! { <KeyRow letters on_guess /> }).collect_view()}
            <p>{note}</p>
        </div>
    }
}

fn keys(game: &Hangman, writing: Option<Writing>, layout: KeyLayout) -> Keys {
    let word = &game.round().puzzle().word;
    match word.language().and(writing) {
        Some(writing) => writing.keys(word, &game.deal().words().collect::<Vec<_>>(), layout),
        None => Keys { rows: game.alphabet().rows(word, layout), note: String::new() },
    }
}

#[component]
fn KeyRow(letters: Vec<Letter>, on_guess: Callback<Letter>) -> impl IntoView {
    let game = use_game::<Hangman>();
    let tried = {
        let letters = letters.clone();
        game.select(move |game| {
            letters.iter().filter(|&&it| game.round().verdict(it).is_some()).count()
        })
    };
    let key = move |&letter: &Letter| {
        let state = KeyState::from(game.peek(|game| game.round().verdict(letter)));
        view! { <Key face=letter.to_string() state on_press=move || on_guess.run(letter) /> }
    };
    // A row is drawn again only when one of its own keys has been tried.
    let keys = move || tried.with(|_| letters.iter().map(key).collect_view());
    view! { <div class="key-row">{keys}</div> }
}

/// Guesses the letters that a typed character stands for, and says whether it is any.
pub fn typist(game: LiveGame<Hangman>, guess: Callback<Letter>) -> impl Fn(char) -> bool + use<> {
    let (writing, feedback) = (use_extras().writing, use_feedback());
    // The rules take any letter for a word that has a language, as a tape holds no alphabet.
    let offer = move |letter: Letter| {
        let rows = game.peek(|game| keys(game, writing, KeyLayout::Alphabetical)).rows;
        if rows.iter().any(|row| row.contains(&letter)) {
            guess.run(letter);
        } else {
            feedback.tell(t!("other-alphabet", letter = letter));
        }
    };
    let typist = writing.map(|writing| writing.typist(Arc::new(offer)));
    move |character| {
        let letter = game.peek(|game| game.round().puzzle().word.matching().letter(character));
        match (&typist, letter) {
            (Some(typist), _) => typist(character),
            (None, Some(letter)) => guess.run(letter),
            (None, None) => {}
        }
        letter.is_some()
    }
}
