//! The card at the end of a round.

use leptos::prelude::*;
use recess::games::scramble::Scramble;
use recess::games::{Countdown, Game};

use crate::browser::sound::Cue;
use crate::ui::on_demand;
use crate::ui::parts::counted;
use crate::ui::play::sheet::{aftermath, closing_buttons};
use crate::ui::play::{self, Live, Play};

pub fn sheet(live: Live<Scramble>) -> AnyView {
    let session = live.session.read_untracked();
    let (game, solved) = (session.game(), session.game().words_solved());
    live.play.app.sound(if solved > 0 { Cue::Won } else { Cue::Lost });

    let title =
        if game.countdown().is_some_and(Countdown::is_out) { "Time’s up!" } else { "All done!" };
    let words = on_demand::scramble_review().gate_part(move |build| build(live));
    let body = summary(
        live.play,
        "Final score",
        game.score(),
        format!("{} solved", counted(solved, "word")),
        words,
    );
    let kind = if 2 * solved > game.attempts().len() { "over won" } else { "over" };
    play::sheet::sheet(kind, title.into(), body, closing_buttons(live.play, "Play again"))
}

/// The final score over a scrolling list of words.
pub fn summary(
    play: Play,
    label: &'static str,
    score: u32,
    tally: String,
    words: AnyView,
) -> AnyView {
    view! {
        <p class="final">{label} " " <b>{score.to_string()}</b> " " <span>{tally}</span></p>
        <div class="review" tabindex="0" role="region" aria-label="The words">{words}</div>
        {aftermath(play)}
    }
    .into_any()
}
