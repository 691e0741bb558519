//! The card at the end of a game of Snake.

use leptos::prelude::*;
use recess::games::snake::{Level, Snake};
use recess::games::{Game, Outcome};
use recess::records::{Address, Setup, Source};

use super::voice::{does, names};
use super::{length, progress};
use crate::ui::parts::{button, counted};
use crate::ui::play::{Ending, Live, Play, again_button, final_score};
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
    let (play, is_won) = (live.play, game.outcome() == Some(Outcome::Won));
    let (title, score, detail) = if let [green, blue] = game.rounds_won() {
        let title = does(names(play)[usize::from(!is_won)], "win") + "!";
        let score = format!("{}–{}", green.max(blue), green.min(blue));
        (title, score, counted(game.round() as usize, "round"))
    } else {
        let title = match (is_won, game.field().is_full()) {
            (false, _) => "Game over",
            (true, false) => "Maze cleared!",
            (true, true) if play.is_own.get_untracked() => "You filled the board!",
            (true, true) => "The autopilot filled the board!",
        };
        let apples = counted(game.field().meals() as usize, "apple");
        (title.into(), game.score().to_string(), format!("{apples} · length {}", length(game)))
    };
    let story = view! {
        {final_score("Final score", score, detail)}
        <p class="keys-help by-keyboard">"Press N for a new game."</p>
    };
    let (is_triumph, buttons) =
        (is_won || play.setup().has_two_players(), Ending::buttons(play, "Play again"));
    Ending { title, is_triumph, story: story.into_any(), buttons }.over(play)
}

fn level_cleared(play: Play, game: &Snake, level: usize, stars: u8) -> AnyView {
    progress::record(level, stars);
    let [three, two] = game.star_limits();
    let steps = game.field().steps();
    let verdict = format!(
        "You took {steps} steps. Up to {three} earned three stars, and up to {two} earned two."
    );
    let stars_shown: Vec<_> = progress::stars(stars)
        .chars()
        .map(|star| view! { <span>{star.to_string()}</span> })
        .collect();
    let story = view! {
        <p class="stars" role="img" aria-label=format!("{stars} of 3 stars") data-testid="stars">
            {stars_shown}
        </p>
        <p>{verdict}</p>
    };
    let next = Setup { level: Some(level + 1), ..play.setup().afresh() };
    let buttons = if level < Level::COUNT {
        let go_on = action(move || play.app.go(Address::Game(next.clone())));
        vec![button("Next level", "primary", go_on), again_button(play, "Play again", "")]
    } else {
        Ending::buttons(play, "Play again")
    };
    let title = format!("Level {level} cleared!");
    Ending { title, is_triumph: true, story: story.into_any(), buttons }.over(play)
}
