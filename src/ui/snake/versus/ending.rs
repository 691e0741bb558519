//! The card at the end of a match.

use leptos::prelude::*;

use super::sides::Side;
use crate::ui::messages::{number, t};
use crate::ui::play::{Actions, Cheer, Ending, EndingButtons, FinalScore, LiveGame, Placement};
use crate::ui::snake::scene::Scene;

#[component]
pub fn MatchEnding<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let (mut rounds, played) =
        game.peek(|game| (game.snake().rounds_won().to_vec(), game.snake().round()));
    let winner = (0..rounds.len()).max_by_key(|&player| rounds[player]).unwrap_or(0);
    let is_shared = game.play.launch().setup.has_two_players();
    // A lone player's rounds come first, and between people the winner's.
    rounds[usize::from(!is_shared)..].sort_by_key(|&won| std::cmp::Reverse(won));
    let scores = rounds.into_iter().map(number);
    let score =
        scores.reduce(|first, second| t!("snake-match-score", first = first, second = second));
    view! {
        <Ending
            placement=Placement::OverTheGame
            title=Side::of(winner).wins()
            cheer=Cheer::of(is_shared || winner == 0, true)
        >
            <FinalScore score=score.unwrap_or_default() detail=t!("snake-round-count", count = played) />
            <Actions slot>
                <EndingButtons />
            </Actions>
        </Ending>
    }
}
