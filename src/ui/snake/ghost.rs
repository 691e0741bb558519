//! An earlier game on the same deal, played again step for step beside this one.

use leptos::prelude::*;

use super::snakes::is_versus;
use crate::games::snake::Snake;
use crate::games::{Game, Playback, Session};
use crate::ui::components::Stat;
use crate::ui::messages::t;
use crate::ui::play::use_game;

#[derive(Clone, Copy)]
pub struct Ghost(pub RwSignal<Session<Snake>, LocalStorage>);

impl Ghost {
    /// Provides the ghost of a challenge's sender, if their moves came with it.
    pub fn provide(theirs: &Session<Snake>) {
        if theirs.game().beats() == 0 || is_versus(theirs.game()) {
            return;
        }
        let playback = Playback::new(theirs.record());
        let ghost = RwSignal::new_local(playback.opening());
        let moment =
            use_game::<Snake>().select(|game| game.beats().saturating_mul(game.deal().step));
        Effect::new(move || {
            playback.seek(&mut ghost.write(), moment.get());
        });
        provide_context(Self(ghost));
    }

    /// Its head's cell, for the page hook.
    pub fn head(self) -> String {
        self.0.read().game().field().bodies()[0].head().cell.to_string()
    }
}

#[component]
pub fn GhostScore(ghost: Ghost) -> impl IntoView {
    let score = Memo::new(move |_| ghost.0.read().game().score().to_string());
    view! { <Stat label=t!("snake-ghost") hook="ghost-score" value=score /> }
}
