//! A lone snake's game, played again.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::canvas::BoardCanvas;
use super::game::Tally;
use super::scene::Scene;
use crate::ui::components::FeedbackLine;
use crate::ui::play::{Replay, use_game};

pub fn lone_replay<G: Scene>() -> impl IntoView {
    // Snake's news comes from its steps, not from its moves.
    let narrator = || {
        use_announcer().commentate(G::remark, false);
        Callback::new(drop)
    };
    view! {
        <Replay<G> narrator>
            <div class="tally">
                <Tally game={use_game::<G>()} />
                <FeedbackLine />
            </div>
            <div class="yard">
                <BoardCanvas game={use_game::<G>()} />
            </div>
        </Replay<G>>
    }
}
