//! Opens a game on a deal that has been played before, by a friend or by the player.

use leptos::prelude::*;

use super::components::{NotFound, SECOND_SLOT, SLOT, Sentence, lazy};
use super::messages::{errors, facts, t};
use super::play::{Extras, GameScreen, NotOutYet, PastGame, USUAL_EXTRAS, use_catalogue};
use crate::browser::calendar;
use crate::records::{ChallengeLink, Claim, Launch, Player, Route, Target};

const EXTRAS: Extras = Extras { standings: Some(lazy!(extras, <TargetLine />)), ..USUAL_EXTRAS };

#[component]
pub fn ChallengeScreen(token: String) -> impl IntoView {
    match ChallengeLink::parse(&token, &use_catalogue().modes()) {
        Ok(challenge) => {
            // Written afresh, without whatever a chat app added, so that it has one saved game.
            let route = challenge.route();
            let (mut launch, today) = (Launch::of_challenge(challenge, route), calendar::now().day);
            // The first release's links name no day.
            launch.setup.date = launch.setup.date.or(launch.setup.mode.is_daily.then_some(today));
            match launch.daily_date() {
                Some(date) if date > today => view! { <NotOutYet date /> }.into_any(),
                _ => view! { <GameScreen launch extras=EXTRAS /> }.into_any(),
            }
        }
        Err(error) => view! { <NotFound message=errors::link(error) /> }.into_any(),
    }
}

#[component]
pub fn RaceScreen(id: String) -> impl IntoView {
    match PastGame::load(&id) {
        Ok(PastGame { result, board, tape }) if board.mode.has_ghosts => {
            let sender = Player::new(result.player.or(&t!("you")));
            let challenge = ChallengeLink { board, sender, claim: Claim::of(&result), tape };
            view! { <GameScreen launch=Launch::of_challenge(challenge, Route::Race(id)) extras=EXTRAS /> }
                .into_any()
        }
        Ok(_) => view! { <NotFound message=t!("race-no-ghost") /> }.into_any(),
        Err(missing) => view! { <NotFound message=missing.message() /> }.into_any(),
    }
}

/// The score to beat, if the challenge sets one.
#[component]
fn TargetLine() -> impl IntoView {
    let target: Target = use_context()?;
    let pace = if target.is_eased { t!("target-assisted") } else { String::new() };
    let proof = if target.is_checked { t!("target-checked") } else { t!("target-unchecked") };
    let sender = target.sender.or(&t!("your-friend")).to_owned();
    Some(view! {
        <p class="target">
            <Sentence text=t!("target-scored", sender = SLOT, score = SECOND_SLOT)>
                <span translate="no">{sender}</span>
                <b data-testid="target">{target.score.to_string()}</b>
            </Sentence>
            <small>{format!(" · {}", facts([pace, proof]))}</small>
        </p>
    })
}
