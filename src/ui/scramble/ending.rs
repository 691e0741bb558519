//! The card at the end of a round.

use leptos::prelude::*;
use recess::games::scramble::Scramble;
use recess::games::{Countdown, Game};

use crate::browser::sound::Cue;
use crate::ui::on_demand;
use crate::ui::parts::counted;
use crate::ui::play::{Ending, Live, final_score};

pub fn sheet(live: Live<Scramble>) -> AnyView {
    let session = live.session.read_untracked();
    let (game, solved) = (session.game(), session.game().words_solved());
    live.play.app.sound(if solved > 0 { Cue::Won } else { Cue::Lost });

    let title =
        if game.countdown().is_some_and(Countdown::is_out) { "Time’s up!" } else { "All done!" };
    let words = on_demand::scramble_review().gate_part(move |build| build(live));
    let story =
        summary("Final score", game.score(), format!("{} solved", counted(solved, "word")), words);
    let (is_triumph, buttons) =
        (2 * solved > game.attempts().len(), Ending::buttons(live.play, "Play again"));
    Ending { title: title.into(), is_triumph, story, buttons }.over(live.play)
}

/// The final score over a scrolling list of words.
pub fn summary(label: &'static str, score: u32, tally: String, words: AnyView) -> AnyView {
    view! {
        {final_score(label, score.to_string(), tally)}
        <div class="review" tabindex="0" role="region" aria-label="The words">{words}</div>
    }
    .into_any()
}
