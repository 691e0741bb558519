//! Watching a kept game.

mod transport;

use leptos::prelude::*;
use recess::games::hunt::Hunt;
use recess::games::{Playback, scramble};
use recess::records::{Finished, Mode, Setup, Tape, Taped};

use super::parts::{bad_address, bad_link, button, home_link, refocus, set_title, stat};
use super::play::Live;
use super::reactive::action;
use super::scramble::scene::Fittings;
use super::{dates, hangman, snake};
use crate::browser::location;
use crate::browser::storage::store;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Missing {
    #[error(
        "That game is not in this browser’s history. To send one to a friend, use its challenge link."
    )]
    Game,
    #[error("That game’s replay was dropped to make room. Its result is still in your history.")]
    Replay,
}

/// A result, its board and its tape.
pub fn kept_game(id: &str) -> Result<(Finished, Setup, Tape), Missing> {
    let result = Finished::load(store(), id).ok_or(Missing::Game)?;
    let board = Setup::from_path(&result.board).ok_or(Missing::Game)?;
    let tape = result.tape(store()).ok_or(Missing::Replay)?;
    Ok((result, board, tape))
}

pub fn screen(id: &str) -> AnyView {
    let (result, board, tape) = match kept_game(id) {
        Ok(kept) => kept,
        Err(missing) => return bad_address(&missing),
    };
    let show = Show { result, board, tape };
    match show.board.mode {
        Mode::Hangman(recess::games::hangman::Mode::Reverse) => {
            show.watch(hangman::reverse::exhibit, hangman::reverse::narrate)
        }
        Mode::Hangman(_) => show
            .watch(hangman::scene::exhibit, |live, event| hangman::voice::report(live, Ok(event))),
        Mode::Scramble(scramble::Mode::Hunt) => {
            show.watch::<Hunt>(super::scramble::hunt::scene::exhibit, |_, _| ())
        }
        Mode::Scramble(_) => show.watch(
            |live| super::scramble::scene::scene(live, Fittings::none()),
            |live, event| super::scramble::voice::report(live, Ok(event)),
        ),
        Mode::Snake(_) => show.watch(snake::table::exhibit, |_, ()| ()),
    }
}

struct Show {
    result: Finished,
    board: Setup,
    tape: Tape,
}

impl Show {
    fn watch<G: Taped + 'static>(
        self,
        exhibit: fn(Live<G>) -> AnyView,
        narrate: fn(Live<G>, G::Event),
    ) -> AnyView {
        let playback = match self.tape.play::<G>() {
            Ok(session) => Playback::new(session.record()),
            Err(error) => return bad_link(error),
        };
        let live = Live::new(&self.board.clone().into(), playback.opening());
        let length = playback.length();
        let seek = move |moment, is_running: bool| {
            let mut event = None;
            live.play.lap();
            live.change(&mut |session| {
                event = playback.seek(session, moment);
                if !is_running {
                    session.pause();
                }
                true
            });
            match event {
                Some(event) => narrate(live, event),
                None if moment == 0 => live.play.feedback.tell(String::new()),
                None => {}
            }
        };
        let transport = transport::view(length, Box::new(seek));
        self.frame(stat("Score", "score", live.play.score), exhibit(live), transport)
    }

    fn frame(self, score: AnyView, stage: AnyView, transport: AnyView) -> AnyView {
        let game = self.board.mode.game_label();
        let about =
            [self.board.label(), dates::short(self.result.day), self.result.player.or("").into()];
        set_title("Replay");
        refocus();
        view! {
            <main class="game replay" data-screen="replay" data-game=self.board.mode.game_id()>
                <header class="bar">
                    {home_link()}
                    <div class="heading">
                        <h1 tabindex="-1">"Replay: " {game}</h1>
                        <p class="mode"><span>{about.join(" · ").trim_end_matches(" · ").to_owned()}</span></p>
                    </div>
                    {score}
                    {button("Back", "", action(location::go_back))}
                </header>
                <div class="table"><div class="stage">{stage}</div></div>
                {transport}
            </main>
        }
        .into_any()
    }
}
