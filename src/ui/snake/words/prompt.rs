//! What tells the player which word to eat: its clue, its picture, its sound or, failing those, a look at it.

use leptos::prelude::*;

use crate::games::Phase;
use crate::games::snake::spelling::{Speller, WordSnake};
use crate::ui::context::use_voice;
use crate::ui::messages::t;
use crate::ui::play::{
    LiveGame, Place, PlaceState, WordLine, direction, spoken, use_clues, use_extras,
};
use crate::words::Tile;

#[component]
pub fn Prompt(game: LiveGame<WordSnake>) -> impl IntoView {
    let (launch, clues) = (game.play.launch(), use_clues());
    let (voice, has_picture) = (use_voice(launch.setup.language()), launch.setup.has_pictures());
    let word = game.select(|game| game.referee().word().clone());
    let (is_playing, is_given) = (game.play.is(Phase::Playing), !launch.setup.words.is_empty());
    Effect::new(move || {
        if is_given && voice.exists() && is_playing.get() {
            voice.say(&word.read().as_typed());
        }
    });
    // Once its first letter is eaten the word is from memory, until a slip shows that it is not.
    let needs_a_look = game.select(move |game| {
        let (speller, is_said) = (game.referee(), is_given && voice.exists());
        speller.slips() > 0 && !speller.is_spelled() || speller.eaten.is_empty() && !is_said
    });
    let clue = Memo::new(move |_| match (!has_picture).then(|| clues.of(&word.read())) {
        Some(Some(clue)) => clue,
        Some(None) if clues.are_on_their_way() => t!("clue-fetching"),
        Some(None) if needs_a_look.get() => t!("words-look", word = word.read().to_string()),
        _ => String::new(),
    });
    view! {
        <div class="word-prompt" class:spoken=move || is_given && voice.exists()>
            {use_extras().picture.map(|draw| draw(word))}
            <div>
                <WordLine
                    hook="typed"
                    direction=game.select(|game| direction(game.referee().word()))
                    places=game.select(|game| places(game.referee()))
                    spoken=game.select(|game| {
                        spoken(places(game.referee()).iter().map(|it| Some(it.text.as_str()).filter(|it| !it.is_empty())))
                    })
                >
                    ""
                </WordLine>
                <p class="word-clue" dir="auto" aria-live="polite" tabindex="0" data-testid="clue">
                    {clue}
                </p>
            </div>
        </div>
    }
}

fn places(speller: &Speller) -> Vec<Place> {
    let mut letters = 0;
    let place = |tile: &Tile| {
        letters += usize::from(tile.letter().is_some());
        let state = match letters.checked_sub(speller.eaten.len() + 1) {
            _ if tile.letter().is_none() => PlaceState::of_fixed(tile.face()),
            None if speller.is_spelled() => PlaceState::Won,
            None => PlaceState::Filled,
            Some(0) => PlaceState::Next,
            Some(_) => PlaceState::Blank,
        };
        let is_blank = matches!(state, PlaceState::Next | PlaceState::Blank);
        Place { text: if is_blank { String::new() } else { tile.face().into() }, state }
    };
    speller.word().tiles().iter().map(place).collect()
}
