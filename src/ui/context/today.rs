//! The turn of the day.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::browser::calendar;
use crate::records::Day;

/// Today, following it past midnight for as long as the calling component lasts.
pub fn use_today() -> RwSignal<Day> {
    let today = RwSignal::new(calendar::now().day);
    look_again_soon(today, StoredValue::new_local(None));
    today
}

fn look_again_soon(today: RwSignal<Day>, timer: StoredValue<Option<Timeout>, LocalStorage>) {
    timer.set_value(Some(Timeout::new(calendar::until_next_minute(), move || {
        let now = calendar::now().day;
        if now != today.get_untracked() {
            today.set(now);
        }
        look_again_soon(today, timer);
    })));
}
