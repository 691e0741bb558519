//! The card at the end of Word Snake.

use leptos::prelude::*;

use crate::games::Game;
use crate::games::snake::spelling::WordSnake;
use crate::ui::messages::{list, number, t};
use crate::ui::play::{Actions, Cheer, Ending, EndingButtons, FinalScore, Placement, use_game};

/// Of the words that took a slip, so many are named.
const MOST_NAMED: usize = 6;

#[component]
pub fn WordSnakeEnding() -> impl IntoView {
    let (score, words, slipped) = use_game::<WordSnake>().peek(|game| {
        let slipped = game.referee().finished().filter(|&(_, slips)| slips > 0);
        (
            game.score(),
            game.referee().words().len(),
            slipped.map(|(word, _)| word.to_string()).collect::<Vec<_>>(),
        )
    });
    let detail = t!("words-flawless", count = words - slipped.len(), words = words);
    let named = list(&slipped[..slipped.len().min(MOST_NAMED)]);
    view! {
        <Ending placement=Placement::OverTheGame title=t!("words-done") cheer=Cheer::of(true, slipped.is_empty())>
            <FinalScore score=number(score) detail />
            {(!named.is_empty()).then(|| view! { <p class="meaning">{t!("words-tricky", words = named)}</p> })}
            <Actions slot>
                <EndingButtons />
            </Actions>
        </Ending>
    }
}
