//! The card at the end of a game of Snake.

use leptos::prelude::*;
use recess::games::snake::{Goal, Level, Snake};
use recess::games::{Game, Outcome};
use recess::records::{Address, Setup, Source};

use super::voice::{does, names};
use super::{length, progress};
use crate::ui::parts::{button, counted};
use crate::ui::play::sheet::{aftermath, again_button, closing_buttons};
use crate::ui::play::{self, Live, Play};
use crate::ui::reactive::action;

pub fn sheet(live: Live<Snake>) -> AnyView {
    let session = live.session.read_untracked();
    let game = session.game();
    // A maze that came in a link need not be ours, and so earns no stars.
    let level = live
        .play
        .setup()
        .board()
        .level
        .filter(|_| live.play.occasion.read_value().source == Source::Dealer);
    if let (Some(level), Some(stars)) = (level, game.stars()) {
        return level_cleared(live.play, game, level, stars);
    }
    let is_won = game.outcome() == Some(Outcome::Won);
    let (kind, title, score, detail) =
        if let (Goal::Rounds(_), [green, blue]) = (game.deal().goal, game.rounds_won()) {
            let title = does(names(live.play)[usize::from(!is_won)], "win") + "!";
            (
                if is_won || live.play.setup().has_two_players() { "over won" } else { "over" },
                title,
                format!("{}–{}", green.max(blue), green.min(blue)),
                counted(game.round() as usize, "round"),
            )
        } else {
            let (kind, title) = match (is_won, game.field().is_full()) {
                (false, _) => ("over", "Game over"),
                (true, false) => ("over won", "Maze cleared!"),
                (true, true) if live.play.is_own.get_untracked() => {
                    ("over won", "You filled the board!")
                }
                (true, true) => ("over won", "The autopilot filled the board!"),
            };
            let apples = counted(game.field().meals() as usize, "apple");
            (
                kind,
                title.into(),
                game.score().to_string(),
                format!("{apples} · length {}", length(game)),
            )
        };
    let body = view! {
        <p class="final">"Final score " <b>{score}</b> " " <span>{detail}</span></p>
        {aftermath(live.play)}
        <p class="keys-help by-keyboard">"Press N for a new game."</p>
    };
    play::sheet::sheet(kind, title, body.into_any(), closing_buttons(live.play, "Play again"))
}

fn level_cleared(play: Play, game: &Snake, level: usize, stars: u8) -> AnyView {
    progress::record(level, stars);
    let [three, two] = game.star_limits();
    let steps = game.field().steps();
    let verdict = format!(
        "You took {steps} steps. Up to {three} earned three stars, and up to {two} earned two."
    );
    let body = view! {
        <p class="stars" role="img" aria-label=format!("{stars} of 3 stars") data-testid="stars">
            {progress::stars(stars)}
        </p>
        <p>{verdict}</p>
        {aftermath(play)}
    };
    let next = Setup { level: Some(level + 1), ..play.setup().afresh() };
    let buttons = if level < Level::COUNT {
        let go_on = action(move || play.app.go(Address::Game(next.clone())));
        vec![button("Next level", "primary", go_on), again_button(play, "Play again", "")]
    } else {
        vec![again_button(play, "Play again", "primary")]
    };
    play::sheet::sheet("over won", format!("Level {level} cleared!"), body.into_any(), buttons)
}
