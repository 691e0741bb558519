//! Snake with a computer player: the autopilot to watch, and the rival in versus.

use leptos::prelude::*;
use recess::games::snake::{self, Autopilot, Driver, Snake};
use recess::games::{Phase, Random, Session};
use recess::records::{Occasion, Source};

use super::open;
use super::table::Fittings;
use crate::ui::parts::{button, refocus};
use crate::ui::play::{Command, Live};
use crate::ui::reactive::{action, derived, when};

const SPEEDS: [u32; 5] = [1, 2, 4, 16, 64];

pub fn rival(occasion: Occasion) -> AnyView {
    open(occasion, |live| {
        let (strength, mut driver) = (live.play.setup().rival.unwrap_or_default(), Driver::new(1));
        live.tick.set_value(Box::new(move |session, passed| {
            // Its luck follows from the deal and the moment, so a reload does not change its mind.
            let seed = session.game().deal().seed.wrapping_add(session.game().round() << 16);
            driver.tick(session, passed, 1, &mut |field| {
                snake::rival::steer(
                    field,
                    1,
                    strength,
                    &mut Random::new(seed.wrapping_add(field.steps())),
                )
            })
        }));
        Fittings::none()
    })
}

pub fn watch(occasion: Occasion) -> AnyView {
    open(occasion, |live| {
        // Only a game that was taken over is ever saved or sent, and it stays the player's.
        let is_fresh = live.play.phase() == Phase::Ready
            && live.play.occasion.read_value().source == Source::Dealer;
        if is_fresh { engage(live) } else { Fittings::none() }
    })
}

fn engage(live: Live<Snake>) -> Fittings {
    let (play, plan, speed) = (live.play, StoredValue::new(Vec::new()), RwSignal::new(0));
    let (mut pilot, mut driver) =
        (live.peek(|game| Autopilot::new(game.field().board())), Driver::new(0));
    play.is_own.set(false);
    live.tick.set_value(Box::new(move |session, passed| {
        let is_eventful =
            driver.tick(session, passed, SPEEDS[speed.get_untracked()], &mut |field| {
                pilot.steer(field)
            });
        if is_eventful {
            plan.set_value(pilot.path().filter(|_| !session.game().field().is_full()).collect());
        }
        is_eventful
    }));

    let take_over = action(move || {
        if play.phase() == Phase::Playing && !play.is_own.get_untracked() {
            play.is_own.set(true);
            plan.set_value(Vec::new());
            live.tick.set_value(Box::new(Session::tick));
            // By way of a pause, for the count-in.
            play.run(Command::Pause);
            play.run(Command::Resume);
            play.feedback.tell("Yours! This game counts as assisted.".into());
            refocus();
        }
    });
    let is_watching = derived(move || !play.is_own.get() && play.status.get().phase != Phase::Over);
    let tools = when(is_watching, move || {
        let pace = derived(move || format!("{}×", SPEEDS[speed.get()]));
        view! {
            <div class="transport" role="group" aria-label="Autopilot">
                <label>
                    "Speed"
                    <input
                        type="range"
                        max=(SPEEDS.len() - 1).to_string()
                        value="0"
                        aria-valuetext=pace
                        on:input=move |event| speed.set(event_target_value(&event).parse().unwrap_or(0).min(SPEEDS.len() - 1))
                        on:pointerup=|_| refocus()
                    />
                </label>
                <span class="time" aria-hidden="true">{pace}</span>
                {button("Take over", "", take_over)}
            </div>
        }
        .into_any()
    });
    Fittings { plan: Some(plan), tools, on_steer: take_over }
}
