//! A climb: the word that is up, the way to write it, and the cards between.

use leptos::prelude::*;

use super::announcer::{report, speak_as_it_goes};
use super::cards::{Correction, LastCard, Ready, Rest};
use super::glimpse::Glimpse;
use super::keeper::keep;
use super::ladder::Ladder;
use super::materials::{Fetched, Materials};
use super::prompt::Prompt;
use super::tiles::{TileInput, Tiles};
use super::typing::TypedInput;
use crate::browser::keyboard::{Key, Press};
use crate::games::Phase;
use crate::games::spell::{Move, Rung, Spell, Stand};
use crate::ui::components::{FeedbackLine, use_feedback};
use crate::ui::context::use_storage;
use crate::ui::play::{Frame, use_game};

/// What is on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scene {
    Ready,
    /// Nothing of the word may be studied.
    Paused,
    Tiles,
    Typing,
    Correction,
    Rest,
    Over,
}

#[component]
pub fn SpellGame(fetched: Fetched) -> impl IntoView {
    let (game, feedback, storage) = (use_game::<Spell>(), use_feedback(), use_storage());
    let materials = Materials::provide(fetched, &game.play.launch());
    let (draft, tiles) = (RwSignal::new(String::new()), Tiles::new());
    let has_begun = Memo::new(move |_| !draft.read().is_empty() || tiles.are_any_placed());
    let clear_answer = Callback::new(move |()| {
        draft.set(String::new());
        tiles.clear();
    });
    let glimpse = Glimpse::new(has_begun, clear_answer);
    speak_as_it_goes(materials);

    let make = move |played| {
        let event = game.make(played)?.ok()?;
        game.peek(|game| report(feedback, game, event));
        Some(())
    };
    let hand_in = Callback::new(move |written| {
        if make(Move::HandIn(written)).is_some() {
            storage.report(game.peek(|game| keep(storage.store(), game, materials)));
            glimpse.begin_next_word();
        }
    });
    let go_on = Callback::new(move |()| make(Move::GoOn).unwrap_or_default());

    let scene = game.select(move |now| scene(now, game.play.status.get().phase));
    let on_key = move |press: Press| match (scene.get_untracked(), press.key) {
        (Scene::Tiles, _) => tiles.on_key(press, hand_in),
        // One Enter too many must not take the marks away.
        (Scene::Over, Key::Enter) => true,
        _ => false,
    };
    let is_asking = Memo::new(move |_| matches!(scene.get(), Scene::Tiles | Scene::Typing));
    let input = move || match scene.get() {
        Scene::Tiles => untrack(|| view! { <TileInput tiles hand_in /> }.into_any()),
        Scene::Typing => untrack(|| view! { <TypedInput draft hand_in /> }.into_any()),
        _ => ().into_any(),
    };
    let card = move || {
        let scene = scene.get();
        untrack(|| match scene {
            Scene::Ready => view! { <Ready /> }.into_any(),
            Scene::Correction => view! { <Correction go_on /> }.into_any(),
            Scene::Rest => view! { <Rest go_on /> }.into_any(),
            Scene::Over => view! { <LastCard /> }.into_any(),
            Scene::Paused | Scene::Tiles | Scene::Typing => ().into_any(),
        })
    };
    view! {
        <Frame on_key>
            <Ladder />
            <div class="desk" class:in-capitals=materials.is_in_capitals>
                <div class="question">
                    <Show when=move || is_asking.get()>
                        <Prompt glimpse />
                    </Show>
                    <FeedbackLine />
                </div>
                {input}
            </div>
            {card}
        </Frame>
    }
}

fn scene(game: &Spell, phase: Phase) -> Scene {
    match (phase, game.stand(), game.asked().map(|(_, rung)| rung).is_some_and(Rung::has_tiles)) {
        (Phase::Ready, ..) => Scene::Ready,
        (Phase::Paused, ..) => Scene::Paused,
        (_, Stand::Asking, true) => Scene::Tiles,
        (_, Stand::Asking, false) => Scene::Typing,
        (_, Stand::Correcting, _) => Scene::Correction,
        (_, Stand::Resting, _) => Scene::Rest,
        (_, Stand::Done, _) => Scene::Over,
    }
}
