//! A replay's controls: pause, the scrub bar and the speed.

use leptos::prelude::*;
use recess::games::Millis;

use crate::browser::keyboard::{self, Key};
use crate::browser::{clock, watch};
use crate::ui::parts::{minutes, toggle};
use crate::ui::reactive::{action, derived, effect, keep};

const TICK: Millis = 15;
/// However long the page stalled, the replay skips no more than this.
const LONGEST_TICK: Millis = 200;
/// Each speed's label, and its pace in halves.
const SPEEDS: [(&str, Millis); 5] = [("1×", 2), ("2×", 4), ("4×", 8), ("8×", 16), ("½×", 1)];

/// `seek` is told each moment to show, and whether time is running.
pub fn view(length: Millis, seek: Box<dyn Fn(Millis, bool)>) -> AnyView {
    let (moment, speed) = (RwSignal::new(0), RwSignal::new(0));
    let is_wanted = RwSignal::new(true);
    let is_running = derived(move || is_wanted.get() && moment.get() < length);
    effect(move || {
        let (moment, is_running) = (moment.get(), is_running.get());
        untrack(|| seek(moment, is_running));
    });

    let ticker = StoredValue::new_local(None);
    let tick = move |passed: Millis| {
        let played = passed.min(LONGEST_TICK) * SPEEDS[speed.get_untracked()].1 / 2;
        moment.update(|moment| *moment = moment.saturating_add(played).min(length));
    };
    effect(move || ticker.set_value(is_running.get().then(|| clock::ticker(TICK, tick))));
    keep(watch::on_look_away(move || is_wanted.set(false)));

    let play_or_pause = action(move || {
        is_wanted.set(!is_running.get_untracked());
        if moment.get_untracked() == length {
            moment.set(0);
        }
    });
    keep(keyboard::listen(move |press| {
        let is_ours = matches!(press.key, Key::Char(' ') | Key::Escape);
        if is_ours && !press.is_repeat {
            play_or_pause.run(());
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
    let time = derived(move || format!("{} / {}", minutes(moment.get()), minutes(length)));
    let next_speed = move |_| speed.update(|speed| *speed = (*speed + 1) % SPEEDS.len());
    let name = move |running: &'static str, still: &'static str| {
        derived(move || if is_running.get() { running } else { still }.to_owned())
    };
    view! {
        <div class="transport" role="group" aria-label="Replay">
            {toggle(name("Pause", "Play"), name("pause", "play"), play_or_pause)}
            <input
                type="range"
                aria-label="Position"
                aria-valuetext=time
                max=steps.to_string()
                prop:value=derived(move || moment.get().div_ceil(stride).to_string())
                on:input=scrub
            />
            <span class="time" aria-hidden="true">{time}</span>
            <button type="button" class="button pace" on:click=next_speed>
                <span class="unseen">"Speed "</span>
                {derived(move || SPEEDS[speed.get()].0.to_owned())}
            </button>
        </div>
    }
    .into_any()
}
