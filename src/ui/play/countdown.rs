use leptos::prelude::*;
use recess::games::Countdown;

use crate::ui::reactive::derived;

/// The seconds left, large. Screen readers hear only two warnings, not every second.
pub fn countdown(
    countdown: impl Fn() -> Option<Countdown> + Copy + Send + Sync + 'static,
) -> AnyView {
    let seconds = derived(move || countdown().map_or(0, Countdown::seconds));
    countdown_view(seconds, untrack(countdown).map(Countdown::full_seconds))
}

fn countdown_view(seconds: Memo<u32>, full: Option<u32>) -> AnyView {
    let Some(full) = full else { return ().into_any() };
    let warning = derived(move || {
        String::from(match seconds.get() {
            1..=10 => "Ten seconds or less.",
            11..=30 => "Thirty seconds or less.",
            _ => "",
        })
    });
    let class = derived(move || {
        if seconds.get() <= 10 { "countdown urgent" } else { "countdown" }.to_owned()
    });
    view! {
        <div
            class=class
            style=("--left", derived(move || format!("{}%", 100 * seconds.get() / full.max(1))))
        >
            <b role="timer" aria-label="Seconds left" data-testid="time-left">
                {derived(move || seconds.get().to_string())}
            </b>
            <span class="unseen" aria-live="polite">{warning}</span>
        </div>
    }
    .into_any()
}
