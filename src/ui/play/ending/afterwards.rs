//! One button to share a game, and one that brings out the rest: the name, the link, the replay.

use leptos::prelude::*;

use super::sound_offer::SoundOffer;
use crate::records::{Finished, History, Player, Route, Store};
use crate::ui::components::{Glyph, Icon, LinkButton, Offer, ShareButton, ShareLine, Shared};
use crate::ui::context::use_storage;
use crate::ui::messages::t;
use crate::ui::play::challenge_row::{ChallengeRow, challenge_link};
use crate::ui::play::daily_text::daily_text;
use crate::ui::play::name_field::NameField;
use crate::ui::play::state::use_play;

/// The buttons that wait behind "More", for [`Afterwards`] to find in the context.
#[derive(Clone)]
pub struct MoreButtons(pub ViewFn);

/// A daily shares its squares, and any other game a challenge.
#[component]
pub fn Afterwards() -> impl IntoView {
    let (play, storage) = (use_play(), use_storage());
    let (game, launch) = (play.finished.get_untracked()?, play.launch());
    let (mut board, result) = (launch.setup.board(), game.result.clone());
    board.date = launch.puzzle_day();
    let (player, score) = (RwSignal::new(result.player.clone()), result.score);
    let (text, label, what, challenge) = if let Some(day) = launch.puzzle_day() {
        let text = daily_text(day, &[&result], &storage.history());
        let challenge = view! { <ChallengeRow game board player /> };
        (Some(text.into()), t!("share-no-spoilers"), Shared::Text, Some(challenge))
    } else {
        (challenge_link(game, board, player.into()), t!("challenge-a-friend"), Shared::Link, None)
    };

    let (offer, is_open) = (text.map(Offer::new), RwSignal::new(false));
    Effect::new(move || {
        if offer.is_some_and(Offer::is_left_to_hand) {
            is_open.set(true);
        }
    });
    let result = StoredValue::new(result);
    Some(view! {
        {offer.map(|offer| view! { <ShareButton offer /> })}
        <SoundOffer score />
        <button
            type="button"
            class="button"
            class:showing-more=is_open
            aria-expanded=move || is_open.get().to_string()
            aria-controls="on-request"
            on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
        >
            {t!("more")}
            <Glyph icon=Icon::Chevron />
        </button>
        <div id="on-request" class="result-actions" hidden=move || !is_open.get()>
            <Show when=move || is_open.get()>
                <OnRequest result=result.get_value() player />
            </Show>
            {offer.map(|offer| view! { <ShareLine label what offer /> })}
            {challenge}
        </div>
    })
}

#[component]
fn OnRequest(result: Finished, player: RwSignal<Player>) -> impl IntoView {
    let (storage, MoreButtons(more)) = (use_storage(), expect_context());
    let (history, result) =
        (storage.history(), Finished { player: player.get_untracked(), ..result });
    let known = history.players().into_iter().cloned().collect();
    let ghost = own_best(storage.store(), &result, &history);
    let race = ghost.filter(|_| use_play().launch().setup.mode.has_ghosts).map(|id| {
        view! { <LinkButton to=Route::Race(id) icon=Icon::Ghost label=t!("race") /> }
    });
    view! {
        <div class="standing wrapping">
            <LinkButton to=Route::Replay(result.id.clone()) icon=Icon::Play label=t!("replay") />
            {race}
            {more.run()}
        </div>
        <div class="standing">
            <NameField result player known />
        </div>
    }
}

/// The id of this player's best game on the board that can still be replayed.
fn own_best(store: Store, result: &Finished, history: &History) -> Option<String> {
    let mut own =
        history.ranking(&result.board).into_iter().filter(|each| each.player == result.player);
    own.find(|each| each.score > 0 && each.tape(store).is_some()).map(|best| best.id.clone())
}
