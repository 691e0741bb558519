//! The autopilot, to watch and to take over from.

use leptos::prelude::*;

use super::deal::dealer;
use super::ending::PLAIN_ENDING;
use super::game::SnakeGame;
use super::ghost::Ghost;
use crate::games::snake::{Autopilot, Driver, Snake};
use crate::games::{Phase, Session};
use crate::records::Origin;
use crate::ui::components::{Button, use_feedback};
use crate::ui::context::use_focus;
use crate::ui::messages::t;
use crate::ui::play::{Command, OpenGame, use_game, use_play};

/// The steps that the autopilot can take in the time of one.
const SPEEDS: [u32; 5] = [1, 2, 4, 16, 64];

#[component]
pub fn WatchScreen() -> impl IntoView {
    // Only a game that was taken over is ever saved or sent, and it stays the player's.
    let is_fresh =
        || use_play().phase() == Phase::Ready && use_play().launch().origin == Origin::Dealer;
    view! {
        <OpenGame dealer=dealer() on_challenge=Ghost::provide>
            {if is_fresh() {
                view! { <AutopilotGame /> }.into_any()
            } else {
                view! { <SnakeGame game={use_game::<Snake>()} ending=PLAIN_ENDING /> }.into_any()
            }}
        </OpenGame>
    }
}

#[component]
fn AutopilotGame() -> impl IntoView {
    let (game, feedback, focus) = (use_game::<Snake>(), use_feedback(), use_focus());
    let (play, plan, speed) = (game.play, StoredValue::new(Vec::new()), RwSignal::new(0));
    let (mut pilot, mut driver) =
        (game.peek(|game| Autopilot::new(game.field().board())), Driver::new(0));
    play.is_watched.set(true);
    game.set_tick(move |session, passed| {
        let steps = SPEEDS[speed.get_untracked()];
        let is_eventful = driver.tick(session, passed, steps, &mut |field| pilot.steer(field));
        if is_eventful {
            plan.set_value(pilot.path().filter(|_| !session.game().field().is_full()).collect());
        }
        is_eventful
    });

    let take_over = Callback::new(move |()| {
        if play.phase() == Phase::Playing && play.is_watched.get_untracked() {
            play.is_watched.set(false);
            plan.set_value(Vec::new());
            game.set_tick(Session::tick);
            // By way of a pause, for the count-in.
            play.run(Command::Pause);
            play.run(Command::Resume);
            feedback.tell(t!("snake-taken-over"));
            focus.restore();
        }
    });
    let on_steer = Callback::new(move |direction| {
        if play.phase() == Phase::Playing && play.is_watched.get_untracked() {
            game.update(|session| {
                session.hand_over(direction);
                true
            });
            take_over.run(());
        }
    });
    view! {
        <SnakeGame game ending=PLAIN_ENDING plan on_steer>
            <Show when=move || play.is_watched.get() && play.status.get().phase != Phase::Over>
                <AutopilotControls speed take_over />
            </Show>
        </SnakeGame>
    }
}

/// `speed` is a place in [`SPEEDS`].
#[component]
fn AutopilotControls(speed: RwSignal<usize>, take_over: Callback<()>) -> impl IntoView {
    let (focus, fastest) = (use_focus(), SPEEDS.len() - 1);
    let name = move || t!("speed-times", times = SPEEDS[speed.get()]);
    view! {
        <div class="transport" role="group" aria-label=t!("snake-autopilot")>
            <label>
                {t!("speed")}
                <input
                    type="range"
                    max=fastest.to_string()
                    value="0"
                    aria-valuetext=name
                    on:input=move |event| {
                        speed.set(event_target_value(&event).parse().unwrap_or(0).min(fastest));
                    }
                    on:pointerup=move |_| focus.restore()
                />
            </label>
            <span class="time" aria-hidden="true">
                {name}
            </span>
            <Button label=t!("snake-take-over") on_press=take_over />
        </div>
    }
}
