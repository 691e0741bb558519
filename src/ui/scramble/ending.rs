//! The card at the end of a round.

use leptos::prelude::*;

use super::review::RoundReview;
use super::word_list::WordsRegion;
use crate::browser::sound::Cue;
use crate::games::scramble::Scramble;
use crate::games::{Countdown, Game};
use crate::ui::components::{Lazy, lazy};
use crate::ui::context::use_sound;
use crate::ui::messages::{number, t};
use crate::ui::play::{Actions, Cheer, Ending, EndingButtons, FinalScore, Placement, use_game};

/// With fewer words than this, solving them all is no more than a win.
const FULL_ROUND: usize = 5;

pub const ENDING: Lazy = lazy!(extras, <RoundEnding />);

#[component]
fn RoundEnding() -> impl IntoView {
    let game = use_game::<Scramble>();
    let (score, solved, met) =
        game.peek(|game| (game.score(), game.words_solved(), game.attempts().len()));
    let is_out_of_time = game.peek(Scramble::countdown).is_some_and(Countdown::is_out);
    let title = if is_out_of_time { t!("time-up") } else { t!("scramble-all-done") };
    // The word that the clock cut short is no miss.
    let cheer = Cheer::of(
        2 * solved > met,
        solved >= FULL_ROUND && solved + usize::from(is_out_of_time) >= met,
    );
    use_sound().play(if solved > 0 { Cue::Won } else { Cue::Lost });
    view! {
        <Ending placement=Placement::OverTheGame title cheer>
            <FinalScore score=number(score) detail=t!("scramble-words-solved", count = solved) />
            <WordsRegion>
                <RoundReview />
            </WordsRegion>
            <Actions slot>
                <EndingButtons />
            </Actions>
        </Ending>
    }
}
