//! The card at the end of a game of Snake.

use leptos::prelude::*;

use super::levels::{level_of, record_stars, star_marks};
use super::snakes::{Side, length};
use crate::games::snake::modes::LEVEL;
use crate::games::snake::{Level, Snake};
use crate::games::{Game, Outcome};
use crate::records::{Origin, Route};
use crate::ui::components::Button;
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::{facts, number, t};
use crate::ui::play::{
    Actions, Ending, EndingButtons, FinalScore, MainButton, Placement, use_game, use_launch,
    use_restart,
};

#[component]
pub fn SnakeEnding() -> impl IntoView {
    let launch = use_launch();
    // A maze that came in a link need not be ours, and so earns no stars.
    let level = level_of(&launch.setup).filter(|_| launch.origin == Origin::Dealer);
    match level.zip(use_game().peek(Snake::stars)) {
        Some((level, stars)) => view! { <LevelCleared level stars /> }.into_any(),
        None => view! { <GameOver /> }.into_any(),
    }
}

#[component]
fn GameOver() -> impl IntoView {
    let game = use_game::<Snake>();
    let (play, is_won) = (game.play, game.peek(Game::outcome) == Some(Outcome::Won));
    let (title, score, detail) = game.peek(|game| {
        if let [green, blue] = game.rounds_won() {
            // A lone player's rounds come first, and between two people the winner's.
            let is_turned = play.launch().setup.has_two_players() && !is_won;
            let [first, second] = if is_turned { [blue, green] } else { [green, blue] };
            let score = t!("snake-match-score", first = first, second = second);
            let winner = Side::both(play)[usize::from(!is_won)];
            return (winner.wins(), score, t!("snake-round-count", count = game.round()));
        }
        let title = match (is_won, game.field().is_full()) {
            (false, _) => t!("snake-game-over"),
            (true, false) => t!("snake-maze-cleared"),
            (true, true) if play.is_watched.get_untracked() => t!("snake-autopilot-filled"),
            (true, true) => t!("snake-you-filled"),
        };
        let apples = t!("snake-apple-count", count = game.field().meals());
        (
            title,
            number(game.score()),
            facts([apples, t!("snake-final-length", length = length(game))]),
        )
    });
    let is_triumph = is_won || play.launch().setup.has_two_players();
    view! {
        <Ending placement=Placement::OverTheGame title is_triumph>
            <FinalScore score detail />
            <p class="keys-help by-keyboard">{t!("snake-press-n")}</p>
            <Actions slot>
                <EndingButtons />
            </Actions>
        </Ending>
    }
}

#[component]
fn LevelCleared(level: usize, stars: u8) -> impl IntoView {
    record_stars(use_storage(), level, stars);
    let ([three, two], steps) =
        use_game::<Snake>().peek(|game| (game.star_limits(), game.field().steps()));
    view! {
        <Ending
            placement=Placement::OverTheGame
            title=t!("snake-level-cleared", level = level)
            is_triumph=true
        >
            <p
                class="stars"
                role="img"
                aria-label=t!("snake-stars", stars = stars)
                data-testid="stars"
            >
                {star_marks(stars).map(|star| view! { <span>{star}</span> }).collect_view()}
            </p>
            <p>{t!("snake-star-limits", steps = steps, three = three, two = two)}</p>
            <Actions slot>
                <NextLevel level />
            </Actions>
        </Ending>
    }
}

#[component]
fn NextLevel(level: usize) -> impl IntoView {
    if level == Level::COUNT {
        return view! { <EndingButtons /> }.into_any();
    }
    let (navigator, restart) = (use_navigator(), use_restart());
    let next = Route::Game(use_launch().setup.afresh().with(&LEVEL, &(level + 1).to_string()));
    view! {
        <MainButton label=t!("snake-next-level") on_press=move || navigator.go(next.clone()) />
        <Button label=t!("play-again") on_press=move || restart.new_game() />
    }
    .into_any()
}
