//! A replay's controls: pause, the scrub bar and the speed.

use leptos::prelude::*;

use crate::browser::keyboard::{self, Key};
use crate::browser::{clock, watch};
use crate::games::Millis;
use crate::ui::components::{Icon, RoundButton};
use crate::ui::messages::{dates, t};

const TICK: Millis = 15;
/// However long the page stalled, the replay skips no more than this.
const LONGEST_TICK: Millis = 200;
/// Each speed, in halves.
const SPEEDS: [Millis; 5] = [2, 4, 8, 16, 1];

#[component]
pub fn Transport(
    length: Millis,
    /// Is told each moment to show, and whether time is running.
    seek: Callback<(Millis, bool)>,
) -> impl IntoView {
    let (moment, speed) = (RwSignal::<Millis>::new(0), RwSignal::new(0));
    let is_wanted = RwSignal::new(true);
    let is_running = Memo::new(move |_| is_wanted.get() && moment.get() < length);
    Effect::watch(move || (moment.get(), is_running.get()), move |&now, _, _| seek.run(now), true);

    let ticker = StoredValue::new_local(None);
    let tick = move |passed: Millis| {
        let played = passed.min(LONGEST_TICK) * SPEEDS[speed.get_untracked()] / 2;
        moment.update(|moment| *moment = moment.saturating_add(played).min(length));
    };
    Effect::new(move || ticker.set_value(is_running.get().then(|| clock::ticker(TICK, tick))));
    StoredValue::new_local(watch::on_look_away(move || is_wanted.set(false)));

    let play_or_pause = move || {
        is_wanted.set(!is_running.get_untracked());
        if moment.get_untracked() == length {
            moment.set(0);
        }
    };
    StoredValue::new_local(keyboard::listen(move |press| {
        let is_ours = matches!(press.key, Key::Char(' ') | Key::Escape);
        if is_ours && !press.is_repeat {
            play_or_pause();
        }
        is_ours
    }));

    // The bar has whole steps, so that an arrow key moves it by a useful amount and End by all.
    let steps = length.div_ceil(250).clamp(1, 200);
    let stride = length.div_ceil(steps).max(1);
    let scrub = move |event| {
        let step: Millis = event_target_value(&event).parse().unwrap_or(0);
        moment.set(step.saturating_mul(stride).min(length));
    };
    let time = Memo::new(move |_| {
        t!("replay-time", now = dates::duration(moment.get()), length = dates::duration(length))
    });
    let speed_name = move || match SPEEDS[speed.get()] {
        1 => t!("speed-half"),
        halves => t!("speed-times", times = halves / 2),
    };
    let play_button = move || {
        let (label, icon) =
            if is_running.get() { (t!("pause"), Icon::Pause) } else { (t!("play"), Icon::Play) };
        view! { <RoundButton label icon on_press=play_or_pause /> }
    };
    view! {
        <div class="transport" role="group" aria-label=t!("replay")>
            {play_button}
            <input
                type="range"
                aria-label=t!("replay-position")
                aria-valuetext=time
                max=steps.to_string()
                prop:value=move || moment.get().div_ceil(stride).to_string()
                on:input=scrub
            />
            <span class="time" aria-hidden="true">
                {time}
            </span>
            <button
                type="button"
                class="button pace"
                data-repeats=""
                aria-label=move || t!("replay-speed", speed = speed_name())
                on:click=move |_| speed.update(|speed| *speed = (*speed + 1) % SPEEDS.len())
            >
                {speed_name}
            </button>
        </div>
    }
}
