//! An earlier game on the same deal, played again step for step beside this one.

use leptos::prelude::*;

use super::scene::Scene;
use crate::games::{Playback, Session};
use crate::ui::components::Stat;
use crate::ui::messages::t;
use crate::ui::play::use_game;

pub struct Ghost<G: Scene> {
    pub session: RwSignal<Session<G>, LocalStorage>,
    pub is_shown: RwSignal<bool>,
}

impl<G: Scene> Clone for Ghost<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Scene> Copy for Ghost<G> {}

impl<G: Scene> Ghost<G> {
    /// Provides the ghost of a challenge's sender, if their moves came with it.
    pub fn provide(theirs: &Session<G>) {
        if theirs.game().snake().beats() == 0 {
            return;
        }
        let playback = Playback::new(theirs.record());
        let session = RwSignal::new_local(playback.opening());
        let beats = use_game::<G>().select(|game| game.snake().beats());
        Effect::new(move || {
            let (beats, mut ghost) = (beats.get(), session.write());
            while ghost.game().snake().beats() < beats {
                let due = ghost.game().snake().due();
                playback.seek(&mut ghost, due);
                // Its game ended before that.
                if ghost.record().elapsed < due {
                    break;
                }
            }
        });
        provide_context(Self { session, is_shown: RwSignal::new(true) });
    }

    /// Its head's cell, for the page hook.
    pub fn head(self) -> Option<String> {
        let head = self.session.read().game().field().bodies()[0].head();
        self.is_shown.get().then(|| head.cell.to_string())
    }
}

#[component]
pub fn GhostScore<G: Scene>(ghost: Ghost<G>) -> impl IntoView {
    let value = Memo::new(move |_| ghost.session.read().game().score().to_string());
    move || {
        ghost
            .is_shown
            .get()
            .then(|| view! { <Stat label=t!("snake-ghost") hook="ghost-score" value /> })
    }
}
