//! Plays a past game again, for any rules.

mod transport;

use std::marker::PhantomData;

use leptos::prelude::*;

use self::transport::Transport;
use super::challenge_row::ChallengeRow;
use super::entry::use_catalogue;
use super::live_game::LiveGame;
use super::past_game::PastGame;
use super::state::{FinishedGame, use_play};
use crate::browser::location;
use crate::games::{Millis, Playback};
use crate::records::{GameSetup, Taped};
use crate::ui::components::{Button, HomeLink, NotFound, Stat, set_title, use_feedback};
use crate::ui::context::{FocusRank, focus_target};
use crate::ui::messages::{dates, errors, facts, t};

/// What the game being replayed was played on, for the replay to find in the context.
#[derive(Clone)]
pub struct BoardName(pub String);

/// Runs the [`PastGame`] in the context, for its children to draw.
#[component]
pub fn Replay<G: Taped + 'static>(
    /// Gives what is to be done with the event of each move. It is run once the game is provided.
    narrator: fn() -> Callback<G::Event>,
    #[prop(marker)] rules: PhantomData<G>,
    children: Children,
) -> impl IntoView {
    let (past, PhantomData) = (expect_context::<PastGame>(), rules);
    let (playback, finished) = match past.tape.play::<G>() {
        Ok(played) => (Playback::new(played.record()), FinishedGame::new(past.result, &played)),
        Err(error) => return view! { <NotFound message=errors::link(error) /> }.into_any(),
    };
    let (game, length) = (LiveGame::<G>::provide(playback.opening()), playback.length());
    let (feedback, narrate, playback) =
        (use_feedback(), narrator(), StoredValue::new_local(playback));
    let seek = Callback::new(move |(moment, is_running): (Millis, bool)| {
        let mut event = None;
        game.play.lap();
        game.update(|session| {
            event = playback.read_value().seek(session, moment);
            if !is_running {
                session.pause();
            }
            true
        });
        match event {
            Some(event) => narrate.run(event),
            None if moment == 0 => feedback.tell(String::new()),
            None => {}
        }
    });
    view! { <ReplayFrame finished board=past.board length seek children /> }.into_any()
}

#[component]
fn ReplayFrame(
    finished: FinishedGame,
    board: GameSetup,
    length: Millis,
    seek: Callback<(Millis, bool)>,
    children: Children,
) -> impl IntoView {
    let result = &finished.result;
    let (game, score) = (use_catalogue().game(board.mode), use_play().score);
    let about = facts([
        expect_context::<BoardName>().0,
        dates::short(result.day),
        result.player.or("").into(),
    ]);
    set_title(&t!("replay"));
    let (player, mut board) = (result.player.clone(), board);
    board.date = Some(result.day).filter(|_| board.mode.is_daily && result.is_fair());
    view! {
        <main class="game replay" data-screen="replay" data-game=game.spec.id>
            <header class="bar">
                <HomeLink />
                <div class="heading">
                    <h1 tabindex="-1" use:focus_target=FocusRank::Title>
                        {t!("replay-of", game = (game.name)())}
                    </h1>
                    <p class="mode">
                        <span>{about}</span>
                    </p>
                </div>
                <Stat label=t!("score") hook="score" value=score />
                <Button label=t!("back") on_press=location::go_back />
            </header>
            <div class="table">
                <div class="stage">{children()}</div>
            </div>
            <Transport length seek />
            <div class="result-actions">
                <ChallengeRow game=finished board player />
            </div>
        </main>
    }
}
