//! The card at the end of any game, or of one of its words or rounds.

use leptos::prelude::*;
use recess::records::Address;

use super::Play;
use super::sheet::{again_button, same_again_or_modes, sheet};
use crate::ui::on_demand::{self, Part};
use crate::ui::parts::{home_button, link};
use crate::ui::reactive::{derived, when};

pub struct Ending {
    pub title: String,
    /// Whether it calls for confetti.
    pub is_triumph: bool,
    /// What the game has to say of itself.
    pub story: AnyView,
    pub buttons: Vec<AnyView>,
}

impl Ending {
    /// The usual buttons once a game is over. `again` names a new one of the same kind.
    pub fn buttons(play: Play, again: &'static str) -> Vec<AnyView> {
        if play.occasion.read_value().puzzle_day().is_some() {
            return vec![
                link(&Address::Daily, "primary", "", "More dailies"),
                again_button(play, "Play on", ""),
            ];
        }
        if play.lesson().is_some() {
            // None is the first offer, or one Enter too many would wipe out a result not yet sent.
            return vec![same_again_or_modes(play, "Play again"), home_button()];
        }
        vec![again_button(play, again, "primary"), same_again_or_modes(play, "Retry")]
    }

    /// The card, laid over the game.
    pub fn over(self, play: Play) -> AnyView {
        self.view(play, "over")
    }

    /// The card, in place of the keys.
    pub fn inline(self, play: Play) -> AnyView {
        self.view(play, "inline")
    }

    /// Once the game is kept, its rank and the ways to share it follow the story.
    fn view(self, play: Play, place: &str) -> AnyView {
        // A duel goes on from word to word, with a tally of its own.
        let is_whole = play.occasion.read_value().is_resumable();
        let aftermath = when(derived(move || is_whole && play.kept.read().is_some()), move || {
            let content = closing_part(play).gate_part(move |build| build(play));
            view! { <div class="aftermath">{content}</div> }.into_any()
        });
        let kind = format!("{place} {}", if self.is_triumph { "won" } else { "" });
        let title = derived(move || {
            Some(play.headline.get()).filter(|it| !it.is_empty()).unwrap_or(self.title.clone())
        });
        let card = sheet(&kind, title, [self.story, aftermath], self.buttons);
        // It stays unseen until the card, or a record in its aftermath, calls for it.
        let confetti = "<i></i>".repeat(30);
        view! { {card} <div class="confetti" aria-hidden="true" inner_html=confetti></div> }
            .into_any()
    }
}

/// A score, large, between what it is and how it came about.
pub fn final_score(label: &'static str, score: String, detail: String) -> AnyView {
    view! { <p class="final">{label} " " <b>{score}</b> " " <span>{detail}</span></p> }.into_any()
}

pub(super) fn closing_part(play: Play) -> Part<Play> {
    if play.lesson().is_some() { on_demand::hand_in() } else { on_demand::aftermath() }
}
