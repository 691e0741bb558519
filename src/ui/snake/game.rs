//! A game being played: the board, and what stands around it.

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::best::Best;
use super::canvas::BoardCanvas;
use super::ending::SnakeEnding;
use super::explanations::explanation;
use super::ghost::{Ghost, GhostScore};
use super::levels::{level_name, level_of, record_stars};
use super::snakes::{Side, is_versus, length};
use super::steering::{Pads, Steering};
use super::turning::Turning;
use super::vibration::vibrate_with_play;
use crate::browser::page;
use crate::games::snake::{Cell, Direction, Goal, Snake};
use crate::games::{Millis, Phase, Players};
use crate::ui::components::{FeedbackLine, Icon, Remount, Stat, lazy};
use crate::ui::messages::{sentences, t};
use crate::ui::play::{Command, Frame, Gesture, LaterSheet, Play, ReadySheet, use_game, use_play};

/// How long each number of a count-in shows.
const BEAT: Millis = 400;

/// Its props are for a computer player.
#[component]
pub fn SnakeGame(
    /// The way that the snake means to go.
    #[prop(optional)]
    plan: StoredValue<Vec<Cell>>,
    /// Run just before the player's own turn is made.
    #[prop(optional)]
    on_steer: Option<Callback<Direction>>,
    /// Goes under the board.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (play, steering, ghost) = (use_play(), Steering::new(on_steer), use_context::<Ghost>());
    use_announcer().commentate(play.is_by_move());
    vibrate_with_play();
    record_stars();
    let title = match (ghost, level_of(&play.launch().setup)) {
        (Some(_), _) => t!("snake-race-the-ghost"),
        (None, Some(level)) => t!("snake-level-title", level = level, name = level_name(level)),
        (None, None) => t!("ready"),
    };
    let has_best =
        !use_game().peek(is_versus) && play.launch().setup.mode.players != Players::Computer;
    view! {
        <Frame on_key=move |press| steering.on_key(press)>
            <div class="tally">
                <Tally />
                {ghost.map(|ghost| view! { <GhostScore ghost /> })}
                {has_best.then(Best)}
                <FeedbackLine />
            </div>
            <div class="yard">
                <BoardCanvas plan on_turn=move || play.run(Command::Interrupt) />
                <CountIn />
                {(has_best && !play.is_by_move()).then(FirstTurn)}
            </div>
            {children.map(|children| children())}
            <Pads steering />
            <ReadySheet
                title
                explanation
                controls=sentences([whose_snake(play), how_to_steer(play)])
            />
            <LaterSheet when=play.is(Phase::Over) view=lazy!(extras, <SnakeEnding />) />
        </Frame>
    }
}

/// How near the game is to its goal.
#[component]
pub fn Tally() -> impl IntoView {
    let game = use_game::<Snake>();
    let wins = |player: usize| game.select(move |game| game.rounds_won()[player].to_string());
    let stats = match game.peek(|game| game.deal().goal) {
        Goal::Rounds(_) => {
            let [green, blue] = Side::both(game.play).map(Side::name);
            vec![(green, "green-wins", wins(0)), (blue, "blue-wins", wins(1))]
        }
        Goal::Apples(target) => {
            let eaten = game.select(move |game| {
                t!("part-of-whole", part = game.field().meals(), whole = target)
            });
            vec![(t!("snake-apples"), "apples", eaten)]
        }
        Goal::FillBoard => {
            vec![(t!("snake-length"), "length", game.select(|game| length(game).to_string()))]
        }
    };
    stats.into_iter().map(|(label, hook, value)| view! { <Stat label hook value /> }).collect_view()
}

#[component]
fn FirstTurn() -> impl IntoView {
    let stages =
        [Phase::Ready, Phase::Playing].map(|phase| use_game::<Snake>().is_untouched(phase));
    let icon = if page::is_touch_screen() { Icon::Hand } else { Icon::Arrows };
    view! { <Gesture icon is_due=Memo::new(move |_| stages.iter().any(Memo::get)) /> }
}

#[component]
fn CountIn() -> impl IntoView {
    let game = use_game::<Snake>();
    let beats = Memo::new(move |_| {
        let session = game.session.read();
        let left = session.count_in().max(session.game().count_in());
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

/// Between two people, the way to steer says it.
fn whose_snake(play: Play) -> String {
    let game = use_game::<Snake>();
    if !game.peek(is_versus) || play.launch().setup.has_two_players() {
        String::new()
    } else if game.peek(|game| Turning::now(game.field().board())).is_turned {
        t!("snake-you-are-green-above")
    } else {
        t!("snake-you-are-green")
    }
}

fn how_to_steer(play: Play) -> String {
    match (play.launch().setup.has_two_players(), play.is_by_move(), page::is_touch_screen()) {
        (true, _, true) => t!("snake-steer-two-touch"),
        (true, _, false) => t!("snake-steer-two-keys"),
        (false, true, true) => t!("snake-step-touch"),
        (false, true, false) => t!("snake-step-keys"),
        (false, false, true) => t!("snake-steer-touch"),
        (false, false, false) => t!("snake-steer-keys"),
    }
}
