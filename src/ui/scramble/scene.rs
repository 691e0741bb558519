//! What there is to see of a round: the countdown, the slots and the tiles.

use leptos::prelude::*;

use super::announcer::word_so_far;
use crate::games::scramble::{Attempt, Scramble, Slot};
use crate::ui::components::{FeedbackLine, Remount, Stat};
use crate::ui::messages::{Label, facts, t};
use crate::ui::play::{
    ClueLine, CountdownBar, Place, PlaceState, Rack, RackTile, WordLine, direction, use_clues,
    use_extras, use_game,
};
use crate::words::Letter;

/// With none of its props, it is the scene as a replay shows it.
#[component]
pub fn Scene(
    #[prop(default = Memo::new(|_| false))] is_inert: Memo<bool>,
    #[prop(default = Callback::new(drop))] on_tap: Callback<usize>,
    /// Goes over the word.
    #[prop(optional, into)]
    field: ViewFn,
    /// Goes over the tiles.
    #[prop(optional, into)]
    gesture: ViewFn,
    #[prop(optional, into)] tools: ViewFn,
) -> impl IntoView {
    let (game, clues) = (use_game::<Scramble>(), use_clues());
    let word_number = game.select(|game| game.attempts().len());
    let word = game.select(|game| game.attempt().puzzle().word.clone());
    let direction = game.select(|game| direction(&game.attempt().puzzle().word));
    let clue = game.select(move |game| {
        let attempt = Some(game.attempt()).filter(|attempt| attempt.has_clue() || clues.are_free());
        attempt.and_then(|attempt| clues.of(&attempt.puzzle().word)).unwrap_or_default()
    });
    let wrong_letters = game.select(|game| {
        game.attempt().wrong_letters().iter().map(Letter::to_string).collect::<String>()
    });
    let last_solved = move || game.peek(|game| Some(game.last_finished()?.solution()?.to_string()));
    view! {
        <CountdownBar countdown=game.select(Scramble::countdown) />
        <div class="puzzle" inert=is_inert>
            <p class="topic">{game.select(topic)}</p>
            {use_extras().picture.map(|draw| draw(word))}
            <WordLine
                hook="typed"
                direction
                places=game.select(|game| places(game.attempt()))
                spoken=game.select(|game| word_so_far(game.attempt()))
            >
                {field.run()}
                // Drawn by the style sheet, since the feedback line has already said it.
                <Remount key=move || word_number.get()>
                    <b class="solved" aria-hidden="true" translate="no" data-word=last_solved()></b>
                </Remount>
            </WordLine>
            <Remount key=move || word_number.get()>
                <Rack
                    tiles=game.select(|game| tiles(game.attempt()))
                    on_tap
                    direction
                    over=gesture.clone()
                />
            </Remount>
            <ClueLine clue />
            <FeedbackLine />
            <Stat label=t!("scramble-wrong-letters") hook="wrong-letters" value=wrong_letters />
            <div class="tools">{tools.run()}</div>
        </div>
    }
}

/// The line above the word: how far the round has come, and the word's topic.
fn topic(game: &Scramble) -> String {
    let number = game.attempts().len();
    let standing = if game.countdown().is_none() || game.deal().is_timed_by_word {
        t!("word-of-words", number = number, words = game.deal().puzzles().len())
    } else {
        t!("scramble-word-number", number = number)
    };
    facts([standing, game.attempt().puzzle().category.map(Label::name).unwrap_or_default()])
}

fn tiles(attempt: &Attempt) -> Vec<RackTile> {
    let tile = |&id: &usize| RackTile {
        id,
        face: attempt.puzzle().word.tiles()[id].face().into(),
        is_used: !attempt.is_free(id),
    };
    attempt.order().iter().map(tile).collect()
}

fn places(attempt: &Attempt) -> Vec<Place> {
    let place = |(index, slot): (usize, &Slot)| {
        let face = attempt.shown(index).map_or("", |tile| tile.face());
        let state = match slot {
            Slot::Fixed => PlaceState::of_fixed(face),
            Slot::Empty if attempt.cursor() == Some(index) => PlaceState::Next,
            Slot::Empty => PlaceState::Blank,
            Slot::Typed { .. } => PlaceState::Filled,
            Slot::Hinted(_) => PlaceState::Hinted,
        };
        Place { text: face.into(), state }
    };
    attempt.slots().iter().enumerate().map(place).collect()
}
