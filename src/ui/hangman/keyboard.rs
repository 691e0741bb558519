//! The letters that can be guessed, on the screen and by typing.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::games::hangman::Hangman;
use crate::ui::components::use_feedback;
use crate::ui::context::{use_focus, use_settings};
use crate::ui::messages::t;
use crate::ui::play::{Key, KeyState, LiveGame, Writing, direction, use_game, use_writing};
use crate::words::{KeyLayout, Letter, Typing};

/// How long a letter that may begin a digraph waits for the rest.
const DIGRAPH_MS: u32 = 600;

#[component]
pub fn Keyboard(on_guess: Callback<Letter>) -> impl IntoView {
    let (game, layout) = (use_game::<Hangman>(), use_settings().get_untracked().keys);
    use_focus().restore();
    let (rows, note) = game.peek(|game| keys(game, use_writing(), layout));
    let dir = direction(game.peek(|game| game.round().puzzle().word.is_right_to_left()));
    view! {
        <div class="keyboard" role="group" aria-label=t!("letters") dir=dir translate="no">
            {rows.into_iter().map(|letters| view! { <KeyRow letters on_guess /> }).collect_view()}
            {note.map(|note| view! { <p dir="auto">{note}</p> })}
        </div>
    }
}

/// The rows, and what a player should know about them.
fn keys(game: &Hangman, writing: Writing, layout: KeyLayout) -> (Vec<Vec<Letter>>, Option<String>) {
    let word = &game.round().puzzle().word;
    let own = writing.of(word, |orthography| {
        let keys = orthography.keys(word, &game.deal().words().collect::<Vec<_>>(), layout);
        let digraphs =
            orthography.digraphs().next().map(|letter| t!("keys-digraphs", letter = letter));
        (keys.rows, keys.has_decoys.then(|| t!("keys-decoys")).or(digraphs))
    });
    own.unwrap_or_else(|| (game.alphabet().rows(word, layout), None))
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
    let (writing, feedback) = (use_writing(), use_feedback());
    let (typing, wait) = (StoredValue::new(Typing::default()), StoredValue::new_local(None));
    // The rules take any letter for a word that has a language, as a tape holds no alphabet.
    let offer = move |letter: Letter| {
        let (rows, _) = game.peek(|game| keys(game, writing, KeyLayout::Alphabetical));
        if rows.concat().contains(&letter) {
            guess.run(letter);
        } else {
            feedback.tell(t!("other-alphabet", letter = letter));
        }
    };
    move |character| {
        let word = game.peek(|game| game.round().puzzle().word.clone());
        if let Some(letters) = writing.of(&word, |own| typing.write_value().add(character, own)) {
            letters.into_iter().for_each(offer);
            let finish = move || {
                typing.try_update_value(Typing::finish).flatten().into_iter().for_each(offer)
            };
            wait.set_value(Some(Timeout::new(DIGRAPH_MS, finish)));
        } else if let Some(letter) = word.matching().letter(character) {
            guess.run(letter);
        }
        word.matching().letter(character).is_some()
    }
}
