//! The card at the end of a game of Snake.

use leptos::prelude::*;

use super::levels::{FinaleArt, first_uncleared, own_level, star_count, star_marks};
use super::made::{BesideTheProof, EditCopy, WaysOn};
use super::scene::Scene;
use crate::games::snake::modes::LEVEL;
use crate::games::snake::{Level, Snake};
use crate::games::{Game, Outcome};
use crate::records::{Route, Stars};
use crate::ui::components::{Button, Lazy, LinkButton, lazy};
use crate::ui::context::{use_navigator, use_storage};
use crate::ui::messages::{facts, number, sentences, t};
use crate::ui::play::{
    Actions, Cheer, Ending, FinalScore, LiveGame, MainButton, Placement, use_game, use_launch,
    use_play, use_restart,
};

pub const PLAIN_ENDING: Lazy = lazy!(extras, <SnakeEnding game={use_game::<Snake>()} />);

#[component]
pub fn SnakeEnding<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let snake = game.peek(|game| game.snake().clone());
    match own_level(&use_launch()).zip(snake.stars()) {
        Some((level @ (Level::PLAIN | Level::COUNT), stars)) => {
            view! { <Finale level stars /> }.into_any()
        }
        Some((level, stars)) => view! { <LevelCleared snake level stars /> }.into_any(),
        None => view! { <GameOver snake /> }.into_any(),
    }
}

#[component]
fn GameOver(snake: Snake) -> impl IntoView {
    let (play, is_won) = (use_play(), snake.outcome() == Some(Outcome::Won));
    let is_maze = play.launch().setup.mode.is_daily || play.launch().setup.mode.takes(&LEVEL);
    let title = match (is_won, snake.field().is_full()) {
        (false, _) => t!("snake-game-over"),
        (true, false) if is_maze => t!("snake-maze-cleared"),
        (true, false) => t!("snake-did-it"),
        (true, true) if play.is_watched.get_untracked() => t!("snake-autopilot-filled"),
        (true, true) => t!("snake-you-filled"),
    };
    let apples = t!("snake-apple-count", count = snake.field().meals());
    let detail = facts([apples, t!("snake-final-length", length = snake.length())]);
    // The autopilot's win is nobody's.
    let cheer = Cheer::of(is_won && !play.is_watched.get_untracked(), true);
    let is_level = own_level(&play.launch()).is_some();
    let steps = snake.beats();
    view! {
        <Ending placement=Placement::OverTheGame title cheer more=move || (is_level.then(MapLink), EditCopy())>
            <FinalScore score=number(snake.score()) detail />
            {is_won.then(|| view! { <BesideTheProof steps /> })}
            <Actions slot>
                <WaysOn />
            </Actions>
        </Ending>
    }
}

#[component]
fn LevelCleared(snake: Snake, level: usize, stars: u8) -> impl IntoView {
    let title = t!("snake-level-cleared", level = level);
    let ([three, two], steps) = (snake.star_limits(), snake.field().steps());
    let (cheer, more) = (Cheer::of(true, stars == Stars::MOST), || (SameLevel(), MapLink()));
    view! {
        <Ending placement=Placement::OverTheGame title cheer more>
            <StarsEarned stars />
            <p class="meaning">
                {t!("snake-star-limits", steps = steps, three = three, two = two)}
            </p>
            <Actions slot>
                <NextLevel level />
            </Actions>
        </Ending>
    }
}

/// The end of the plain mazes, and of them all.
#[component]
fn Finale(level: usize, stars: u8) -> impl IntoView {
    let (storage, navigator) = (use_storage(), use_navigator());
    let (title, story) = match first_uncleared(storage) {
        None => (t!("snake-grand-finale"), t!("snake-all-cleared")),
        Some(_) if level < Level::COUNT => (t!("snake-finale"), t!("snake-twists-ahead")),
        Some(_) => (t!("snake-grand-finale"), t!("snake-some-left")),
    };
    view! {
        <Ending placement=Placement::OverTheGame title cheer=Cheer::Triumph more=SameLevel>
            <FinaleArt />
            <StarsEarned stars />
            <p class="meaning">{sentences([story, star_count(storage)])}</p>
            <Actions slot>
                {if level < Level::COUNT {
                    view! { <NextLevel level /> }.into_any()
                } else {
                    let on_press = move || navigator.go(Route::Levels);
                    view! { <MainButton label=t!("snake-level-map") on_press /> }.into_any()
                }}
            </Actions>
        </Ending>
    }
}

#[component]
fn NextLevel(level: usize) -> impl IntoView {
    let next = Route::Game(use_launch().setup.afresh().with(&LEVEL, &(level + 1).to_string()));
    let navigator = use_navigator();
    view! { <MainButton label=t!("snake-next-level") on_press=move || navigator.go(next.clone()) /> }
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
