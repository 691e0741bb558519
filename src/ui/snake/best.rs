//! The personal best, in view during play.

use leptos::prelude::*;

use super::scene::Scene;
use crate::browser::calendar;
use crate::browser::sound::Cue;
use crate::records::Finished;
use crate::ui::components::Stat;
use crate::ui::context::{use_sound, use_storage};
use crate::ui::messages::t;
use crate::ui::play::LiveGame;

/// It falls only to a game that counts: not to a known deal, nor to the autopilot.
#[component]
pub fn Best<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let (storage, sound) = (use_storage(), use_sound());
    let so_far =
        Finished::new(&game.session.read_untracked(), &game.play.launch(), calendar::now().day);
    let (earlier, counts) = (so_far.score_to_beat(storage.store()), so_far.is_fair());
    let best = game.select(move |game| if counts { earlier.max(game.score()) } else { earlier });
    let has_fallen = Memo::new(move |_| earlier > 0 && best.get() > earlier);
    Effect::watch(move || has_fallen.get(), move |_, _, _| sound.play(Cue::Won), false);
    view! {
        <div class="record-line" class:fallen=has_fallen>
            <Stat
                label=t!("snake-best")
                hook="best"
                value=Memo::new(move |_| best.get().to_string())
            />
            <b role="status">{move || has_fallen.get().then(|| t!("snake-new-best"))}</b>
        </div>
    }
}
