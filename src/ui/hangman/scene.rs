//! What there is to see of a word: the picture, the counts and the blanks.

use leptos::prelude::*;

use super::announcer::{clue_of, word_so_far};
use super::picture::{Drawing, Progress};
use crate::games::Outcome;
use crate::games::hangman::{Hangman, Round};
use crate::ui::components::{FeedbackLine, Stat};
use crate::ui::messages::{Label, facts, t};
use crate::ui::play::{
    ClueLine, CountdownBar, Place, PlaceState, WordLine, direction, use_clues, use_extras, use_game,
};
use crate::words::{Letter, Tile};

#[component]
pub fn Scene(
    /// Takes the place of the game's own standing above the word.
    #[prop(optional_no_strip)]
    standing: Option<Memo<String>>,
    /// Goes beside the picture.
    #[prop(optional, into)]
    tool: ViewFn,
    /// Goes over the word.
    #[prop(optional, into)]
    field: ViewFn,
) -> impl IntoView {
    let (game, clues) = (use_game::<Hangman>(), use_clues());
    let progress = game.select(|game| Progress {
        bad: game.round().bad_guesses(),
        allowed: game.deal().allowance.get(),
        is_guessed: game.round().outcome() == Some(Outcome::Won),
    });
    let word = game.select(|game| game.round().puzzle().word.clone());
    let topic = game.select(move |game| topic(game, standing.get()));
    let clue = game.select(move |game| {
        let round = game.round();
        let is_shown = (round.has_clue() || clues.are_free()) && round.outcome().is_none();
        is_shown.then(|| clue_of(clues, round)).flatten().unwrap_or_default()
    });
    let bad_guesses = game.select(|game| game.round().bad_guesses().to_string());
    let guesses_left = game.select(|game| game.round().guesses_left().to_string());
    let guessed = game
        .select(|game| game.round().guesses().iter().map(Letter::to_string).collect::<String>());
    view! {
        <div class="scene">
            {use_extras().picture.map(|draw| draw(word))}
            <Drawing progress />
            <div class="side">
                <CountdownBar countdown=game.select(|game| game.round().countdown()) />
                <Stat label=t!("hangman-bad-guesses") hook="bad-guesses" value=bad_guesses />
                <Stat label=t!("hangman-left") hook="guesses-left" value=guesses_left />
                {tool.run()}
            </div>
        </div>
        <div class="puzzle">
            <p class="topic">{topic}</p>
            <WordLine
                hook="word-so-far"
                separator=" "
                direction=game.select(|game| direction(&game.round().puzzle().word))
                places=game.select(|game| places(game.round()))
                spoken=game.select(|game| word_so_far(game.round()))
            >
                {field.run()}
            </WordLine>
            <ClueLine clue />
            <FeedbackLine />
            <Stat label=t!("hangman-guessed") hook="previous-guesses" value=guessed />
        </div>
    }
}

/// The line above the word: where the game stands, the word's topic and its length.
fn topic(game: &Hangman, standing: Option<String>) -> String {
    let standing = standing.unwrap_or_else(|| match game.deal().words().len() {
        _ if game.deal().sudden_death => t!("hangman-streak-length", count = game.words_won()),
        1 => String::new(),
        words => t!("word-of-words", number = game.word_number(), words = words),
    });
    let puzzle = game.round().puzzle();
    let length = t!("letter-count", count = puzzle.word.letters().count());
    facts([standing, puzzle.category.map(Label::name).unwrap_or_default(), length])
}

fn places(round: &Round) -> Vec<Place> {
    let place = |tile: &Tile| {
        let (text, state) = match (tile.letter(), round.shows(tile), round.outcome()) {
            (None, ..) => (tile.face(), PlaceState::of_fixed(tile.face())),
            (_, true, Some(Outcome::Won)) => (tile.face(), PlaceState::Won),
            (_, true, _) => (tile.face(), PlaceState::Filled),
            (_, false, Some(Outcome::Lost)) => ("_", PlaceState::Missed(tile.face().into())),
            (_, false, _) => ("_", PlaceState::Blank),
        };
        Place { text: text.into(), state }
    };
    round.puzzle().word.tiles().iter().map(place).collect()
}
