//! An earlier game on the same deal, played again step for step beside this one.

use leptos::prelude::*;
use recess::games::snake::Snake;
use recess::games::{Game, Playback, Session};

use super::is_versus;
use crate::ui::parts::stat;
use crate::ui::play::Live;
use crate::ui::reactive::{derived, effect};

#[derive(Clone, Copy)]
pub struct Ghost(pub RwSignal<Session<Snake>, LocalStorage>);

impl Ghost {
    /// The ghost of a challenge's sender, if their moves came with it.
    pub fn of(live: Live<Snake>, theirs: Option<&Session<Snake>>) -> Option<Self> {
        let theirs =
            theirs.filter(|theirs| theirs.game().beats() > 0 && !is_versus(theirs.game()))?;
        let playback = Playback::new(theirs.record());
        let ghost = RwSignal::new_local(playback.opening());
        let moment = live.watch(|game| game.beats().saturating_mul(game.deal().step));
        effect(move || {
            playback.seek(&mut ghost.write(), moment.get());
        });
        Some(Self(ghost))
    }

    pub fn score(self) -> AnyView {
        stat("Ghost", "ghost-score", derived(move || self.0.read().game().score().to_string()))
    }

    /// Its head's cell, for the page hook.
    pub fn head(self) -> String {
        self.0.read().game().field().bodies()[0].head().cell.to_string()
    }
}
