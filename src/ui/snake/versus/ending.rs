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
    let table = (rounds.len() > 2).then(|| table(&rounds));
    // A lone player's rounds come first, and between people the winner's.
    rounds[usize::from(!is_shared)..].sort_by_key(|&won| std::cmp::Reverse(won));
    let scores = rounds.into_iter().map(number);
    let score =
        scores.reduce(|first, second| t!("snake-match-score", first = first, second = second));
    let detail = t!("snake-round-count", count = played);
    let story = match table {
        Some(table) => view! { {table} <p class="final">{detail}</p> }.into_any(),
        None => view! { <FinalScore score=score.unwrap_or_default() detail /> }.into_any(),
    };
    view! {
        <Ending
            placement=Placement::OverTheGame
            title=Side::of(winner).wins()
            cheer=Cheer::of(is_shared || winner == 0, true)
        >
            {story}
            <Actions slot>
                <EndingButtons />
            </Actions>
        </Ending>
    }
}

/// Each snake's rounds, by name and in its colour, the most first.
fn table(rounds: &[u8]) -> AnyView {
    let mut players: Vec<usize> = (0..rounds.len()).collect();
    players.sort_by_key(|&player| std::cmp::Reverse(rounds[player]));
    let place = |player| {
        let side = Side::of(player);
        view! { <li class=format!("final {}", side.hook())>{side.name()} " " <b>{number(rounds[player])}</b></li> }
    };
    view! { <ol class="match-table">{players.into_iter().map(place).collect_view()}</ol> }
        .into_any()
}
