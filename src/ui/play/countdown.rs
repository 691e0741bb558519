use leptos::prelude::*;

use crate::games::Countdown;
use crate::ui::messages::t;

const URGENT_SECONDS: u32 = 10;

/// The seconds left, large, if there is a clock. Screen readers hear only two warnings.
#[component]
pub fn CountdownBar(countdown: Memo<Option<Countdown>>) -> impl IntoView {
    let full = countdown.get_untracked()?.full_seconds().max(1);
    let seconds = move || countdown.get().map_or(0, Countdown::seconds);
    let warning = Memo::new(move |_| match seconds() {
        1..=URGENT_SECONDS => t!("ten-seconds-left"),
        11..=30 => t!("thirty-seconds-left"),
        _ => String::new(),
    });
    let class = Memo::new(move |_| {
        String::from(if seconds() <= URGENT_SECONDS { "countdown urgent" } else { "countdown" })
    });
    let shown = Memo::new(move |_| seconds().to_string());
    Some(view! {
        <div
            class=class
            style=("--left", Memo::new(move |_| format!("{}%", 100 * seconds() / full)))
        >
            <b role="timer" aria-label=t!("seconds-left") data-testid="time-left">
                {shown}
            </b>
            <span class="unseen" aria-live="polite">
                {warning}
            </span>
        </div>
    })
}
