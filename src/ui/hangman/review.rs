//! The dialog that goes over a finished word: the coach's, or the evil opponent's confession.

use leptos::prelude::*;

use super::coach::Coaching;
use super::confession::Confession;
use crate::games::hangman::{Hangman, Move};
use crate::ui::components::DialogHead;
use crate::ui::messages::t;
use crate::ui::play::use_game;

pub fn review_title(game: &Hangman) -> String {
    if game.deal().is_evil { t!("confession-title") } else { t!("coach-title") }
}

#[component]
pub fn WordReview() -> impl IntoView {
    let game = use_game::<Hangman>();
    let moves: Vec<Move> = game.session.with_untracked(|session| {
        let on_last_word =
            session.record().moves.rsplit(|(_, played)| *played == Move::NextWord).next();
        on_last_word.unwrap_or_default().iter().map(|(_, played)| played.clone()).collect()
    });
    let content = if game.peek(|game| game.deal().is_evil) {
        view! { <Confession moves /> }.into_any()
    } else {
        view! { <Coaching moves /> }.into_any()
    };
    view! {
        <DialogHead title=game.peek(review_title) />
        <div class="coaching" tabindex="0" role="region" aria-label=t!("review-region")>
            {content}
        </div>
    }
}
