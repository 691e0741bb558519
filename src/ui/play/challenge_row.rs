//! A game as a link for a friend.

use leptos::prelude::*;

use super::state::FinishedGame;
use crate::records::{ChallengeLink, Claim, GameSetup, Player};
use crate::ui::components::{ShareRow, Shared};
use crate::ui::context::use_links;
use crate::ui::messages::t;

#[component]
pub fn ChallengeRow(
    game: FinishedGame,
    board: GameSetup,
    #[prop(into)] player: Signal<Player>,
) -> impl IntoView {
    challenge_link(game, board, player)
        .map(|text| view! { <ShareRow label=t!("challenge-a-friend") what=Shared::Link text /> })
}

/// A game between two people makes no challenge.
pub fn challenge_link(
    game: FinishedGame,
    board: GameSetup,
    player: Signal<Player>,
) -> Option<Signal<String>> {
    let (links, is_for_one) = (use_links(), !board.has_two_players());
    let link = Memo::new(move |_| {
        let (board, sender, tape) = (board.clone(), player.get(), game.tape.clone());
        let challenge = ChallengeLink { board, sender, claim: Claim::of(&game.result), tape };
        challenge.link(&links.base(), &game.deal, game.result.score)
    });
    is_for_one.then(|| link.into())
}
