//! A game for one being played: the board, and what stands around it.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::best::Best;
use super::canvas::BoardCanvas;
use super::explanations::explanation as mode_explanation;
use super::ghost::{Ghost, GhostScore};
use super::scene::Scene;
use super::steering::{ALONE, Pads, Steering};
use super::vibration::vibrate_with_play;
use crate::browser::page;
use crate::games::snake::{Cell, Direction, Goal};
use crate::games::{Millis, Phase};
use crate::records::Route;
use crate::ui::components::{FeedbackLine, Icon, Lazy, Remount, Stat};
use crate::ui::messages::t;
use crate::ui::play::{
    Command, Explanation, Frame, Gesture, LaterSheet, LiveGame, Play, ReadySheet,
};

/// How long each number of a count-in shows.
const BEAT: Millis = 400;

#[component]
pub fn SnakeGame<G: Scene>(
    game: LiveGame<G>,
    ending: Lazy,
    #[prop(default = t!("ready"))] title: String,
    #[prop(default = mode_explanation)] explanation: Explanation,
    /// The way that a computer player means to go.
    #[prop(optional)]
    plan: StoredValue<Vec<Cell>>,
    /// Run just before the player's own turn is made.
    #[prop(optional)]
    on_steer: Option<Callback<Direction>>,
    /// Goes under the board.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (play, steering, ghost) =
        (game.play, Steering::new(game, ALONE, on_steer), use_context::<Ghost<G>>());
    use_announcer().commentate(G::remark, play.is_by_move());
    vibrate_with_play(game);
    let is_race = ghost.is_some_and(|ghost| ghost.is_shown.get_untracked());
    let title = if is_race { t!("snake-race-the-ghost") } else { title };
    let has_best =
        !play.launch().setup.mode.is_watched() && !matches!(play.launch().route, Route::Level(_));
    view! {
        <Frame on_key=move |press| steering.on_key(press)>
            <div class="tally">
                <Tally game />
                {ghost.map(|ghost| view! { <GhostScore ghost /> })}
                {has_best.then(|| view! { <Best game /> })}
                <FeedbackLine />
            </div>
            <div class="yard">
                <BoardCanvas game plan on_turn=move || play.run(Command::Interrupt) />
                <CountIn game />
                {(has_best && !play.is_by_move()).then(|| view! { <FirstTurn game /> })}
            </div>
            {children.map(|children| children())}
            <Pads steering />
            <ReadySheet title explanation controls=how_to_steer(play) />
            <LaterSheet when=play.is(Phase::Over) view=ending />
        </Frame>
    }
}

/// How near the game is to its goal.
#[component]
pub fn Tally<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let (label, hook, value) =
        if let Goal::Apples(target) = game.peek(|game| game.snake().deal().goal) {
            let eaten =
                move |game: &G| t!("part-of-whole", part = game.field().meals(), whole = target);
            (t!("snake-apples"), "apples", game.select(eaten))
        } else {
            (t!("snake-length"), "length", game.select(|game| game.length().to_string()))
        };
    view! { <Stat label hook value /> }
}

#[component]
fn FirstTurn<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let stages = [Phase::Ready, Phase::Playing].map(|phase| game.is_untouched(phase));
    let icon = if page::is_touch_screen() { Icon::Hand } else { Icon::Arrows };
    view! { <Gesture icon is_due=Memo::new(move |_| stages.iter().any(Memo::get)) /> }
}

#[component]
pub fn CountIn<G: Scene>(game: LiveGame<G>) -> impl IntoView {
    let beats = Memo::new(move |_| {
        let session = game.session.read();
        let left = session.count_in().max(session.game().snake().count_in());
        if session.running_pace().is_some() { left.div_ceil(BEAT) as usize } else { 0 }
    });
    let number =
        move || Some(beats.get()).filter(|&beats| beats > 0).map(|beats| beats.to_string());
    view! {
        <Remount key=move || beats.get()>
            <b class="count-in" aria-hidden="true" data-testid="count-in">
                {number()}
            </b>
        </Remount>
    }
}

/// For a lone player.
pub fn how_to_steer(play: Play) -> String {
    match (play.is_by_move(), page::is_touch_screen()) {
        (true, true) => t!("snake-step-touch"),
        (true, false) => t!("snake-step-keys"),
        (false, true) => t!("snake-steer-touch"),
        (false, false) => t!("snake-steer-keys"),
    }
}
