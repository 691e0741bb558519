//! How a result is named, and the way to its replay.

use leptos::prelude::*;

use crate::records::{Finished, Route};
use crate::ui::catalogue::details_of;
use crate::ui::components::{Glyph, Icon};
use crate::ui::context::use_storage;
use crate::ui::messages::{facts, number, t};
use crate::ui::play::Catalogue;

/// A result in words. One from a later version's mode is shown as it is stored.
#[derive(Default)]
pub struct Description {
    pub game_id: &'static str,
    pub game: String,
    pub board: String,
    pub detail: String,
}

impl Description {
    pub fn of(result: &Finished, catalogue: Catalogue) -> Self {
        let Some(board) = catalogue.board(&result.board) else {
            return Self {
                board: result.board.clone(),
                detail: result.detail.clone(),
                ..Self::default()
            };
        };
        let details = details_of(board.mode);
        Self {
            game_id: details.game.spec.id,
            game: (details.game.name)(),
            board: details.result_board(result, &board),
            detail: details.result_detail(result),
        }
    }

    /// As in "Snake · Classic · Hard".
    pub fn title(&self) -> String {
        facts([self.game.clone(), self.board.clone()])
    }
}

/// The end of a result's row: its score, and its replay unless that was dropped to make room.
#[component]
pub fn ScoreAndReplay(result: Finished, title: String) -> impl IntoView {
    let replay = if result.tape(use_storage().store()).is_some() {
        let label = t!("stats-watch", title = title, score = result.score);
        view! {
            <a class="round-button" href=Route::Replay(result.id).to_string() aria-label=label>
                <Glyph icon=Icon::Play />
            </a>
        }
        .into_any()
    } else {
        view! { <span class="no-replay"></span> }.into_any()
    };
    view! {
        <b class="points">{number(result.score)}</b>
        {replay}
    }
}
