//! The card at the end of a game of Snake.

use leptos::prelude::*;

use super::levels::{FinaleArt, first_uncleared, own_level, star_count, star_marks};
use super::snakes::{Side, length};
use crate::games::snake::modes::LEVEL;
use crate::games::snake::{Level, Snake};
use crate::games::{Game, Outcome};
use crate::records::{Route, Stars};
use crate::ui::components::{Button, LinkButton};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::{facts, number, sentences, t};
use crate::ui::play::{
    Actions, Cheer, Ending, EndingButtons, FinalScore, MainButton, Placement, use_game, use_launch,
    use_restart,
};

#[component]
pub fn SnakeEnding() -> impl IntoView {
    match own_level(&use_launch()).zip(use_game().peek(Snake::stars)) {
        Some((Level::COUNT, stars)) => view! { <Finale stars /> }.into_any(),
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
    // The autopilot's win is nobody's, and between two people there is always a winner.
    let is_own_win = is_won && !play.is_watched.get_untracked();
    let cheer = Cheer::of(is_own_win || play.launch().setup.has_two_players(), true);
    let is_level = own_level(&play.launch()).is_some();
    view! {
        <Ending placement=Placement::OverTheGame title cheer more=move || is_level.then(MapLink)>
            <FinalScore score detail />
            <Actions slot>
                <EndingButtons />
            </Actions>
        </Ending>
    }
}

#[component]
fn LevelCleared(level: usize, stars: u8) -> impl IntoView {
    let (title, navigator) = (t!("snake-level-cleared", level = level), use_navigator());
    let next = Route::Game(use_launch().setup.afresh().with(&LEVEL, &(level + 1).to_string()));
    let ([three, two], steps) =
        use_game::<Snake>().peek(|game| (game.star_limits(), game.field().steps()));
    let (cheer, more) = (Cheer::of(true, stars == Stars::MOST), || (SameLevel(), MapLink()));
    view! {
        <Ending placement=Placement::OverTheGame title cheer more>
            <StarsEarned stars />
            <p class="meaning">
                {t!("snake-star-limits", steps = steps, three = three, two = two)}
            </p>
            <Actions slot>
                <MainButton
                    label=t!("snake-next-level")
                    on_press=move || navigator.go(next.clone())
                />
            </Actions>
        </Ending>
    }
}

/// The end of the last level.
#[component]
fn Finale(stars: u8) -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    let story = match first_uncleared(storage) {
        None => t!("snake-all-cleared"),
        Some(_) => t!("snake-some-left"),
    };
    view! {
        <Ending
            placement=Placement::OverTheGame
            title=t!("snake-finale")
            cheer=Cheer::Triumph
            more=SameLevel
        >
            <FinaleArt />
            <StarsEarned stars />
            <p class="meaning">{sentences([story, star_count(storage)])}</p>
            <Actions slot>
                <MainButton
                    label=t!("snake-level-map")
                    on_press=move || navigator.go(Route::Levels)
                />
            </Actions>
        </Ending>
    }
}

#[component]
fn StarsEarned(stars: u8) -> impl IntoView {
    view! {
        <p class="stars" role="img" aria-label=t!("snake-stars", stars = stars) data-testid="stars">
            {star_marks(stars).map(|star| view! { <span>{star}</span> }).collect_view()}
        </p>
    }
}

#[component]
fn SameLevel() -> impl IntoView {
    let restart = use_restart();
    view! { <Button label=t!("play-again") on_press=move || restart.new_game() /> }
}

#[component]
fn MapLink() -> impl IntoView {
    view! { <LinkButton to=Route::Levels label=t!("snake-level-map") /> }
}
