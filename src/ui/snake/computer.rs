//! Snake with a computer player: the autopilot to watch, and the rival in versus.

use leptos::prelude::*;

use super::game::SnakeGame;
use super::screen::OpenSnake;
use crate::choice::Choice;
use crate::games::snake::modes::RIVAL;
use crate::games::snake::rival::{self, Strength};
use crate::games::snake::{Autopilot, Driver, Snake};
use crate::games::{Phase, Random, Session};
use crate::records::Origin;
use crate::ui::components::{Button, use_feedback};
use crate::ui::context::use_focus;
use crate::ui::messages::t;
use crate::ui::play::{Command, use_game, use_play};

/// The steps that the autopilot can take in the time of one.
const SPEEDS: [u32; 5] = [1, 2, 4, 16, 64];
const RIVAL_SNAKE: usize = 1;

#[component]
pub fn VersusScreen() -> impl IntoView {
    view! {
        <OpenSnake>
            <Match />
        </OpenSnake>
    }
}

#[component]
pub fn WatchScreen() -> impl IntoView {
    // Only a game that was taken over is ever saved or sent, and it stays the player's.
    let is_fresh =
        || use_play().phase() == Phase::Ready && use_play().launch().origin == Origin::Dealer;
    view! {
        <OpenSnake>
            {if is_fresh() {
                view! { <AutopilotGame /> }.into_any()
            } else {
                view! { <SnakeGame /> }.into_any()
            }}
        </OpenSnake>
    }
}

/// Against the computer if a rival was asked for, and otherwise against a friend.
#[component]
fn Match() -> impl IntoView {
    let game = use_game::<Snake>();
    if let Some(strength) = game.play.launch().setup.option(&RIVAL).and_then(Strength::from_id) {
        let mut driver = Driver::new(RIVAL_SNAKE);
        game.set_tick(move |session, passed| {
            // Its luck follows from the deal and the moment, so a reload does not change its mind.
            let seed = session.game().deal().seed.wrapping_add(session.game().round() << 16);
            driver.tick(session, passed, 1, &mut |field| {
                let mut luck = Random::new(seed.wrapping_add(field.steps()));
                rival::steer(field, RIVAL_SNAKE, strength, &mut luck)
            })
        });
    }
    view! { <SnakeGame /> }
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
        <SnakeGame plan on_steer>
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
