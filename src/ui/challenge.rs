//! Opens a game on a deal that has been played before, by a friend or by the player.

use leptos::prelude::*;
use recess::records::{Address, Challenge, Claim, Link, Player};

use super::parts::{bad_address, bad_link};
use super::replay::kept_game;
use super::routes;

pub fn take_up(token: &str) -> AnyView {
    match Challenge::parse(token) {
        Ok(challenge) => {
            // Written afresh, without whatever a chat app added, so that it has one saved game.
            let address = challenge.address();
            routes::game(challenge.taken_up_at(address))
        }
        Err(error) => bad_link(error),
    }
}

pub fn race(id: &str) -> AnyView {
    match kept_game(id) {
        Ok((_, board, _)) if !board.mode.has_ghosts() => {
            bad_address(&"That game has no ghost to race.")
        }
        Ok((result, board, tape)) => {
            let sender = Player::new(result.player.or("You"));
            let challenge = Challenge { board, sender, claim: Claim::Replay, tape };
            routes::game(challenge.taken_up_at(Address::Linked(Link::Race, id.into())))
        }
        Err(missing) => bad_address(&missing),
    }
}
