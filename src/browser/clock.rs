//! Real time, for the session to turn into play time.

use crate::games::Millis;
use gloo_timers::callback::Interval;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::window;

/// A jump in the date by this much more than the steady clock moved means that the device slept.
const UNEXPLAINED: f64 = 2_000.0;

/// The steady clock, with fractions of a millisecond.
pub fn precise_now() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
}

/// The steady clock. Whole readings are subtracted, so rounding never adds up to a drift.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "meant to wrap")]
pub fn now() -> Millis {
    precise_now() as u64 as Millis
}

/// Reports the time that has really passed, about every `period`.
pub fn ticker(period: Millis, report: impl Fn(Millis) + 'static) -> Interval {
    let mut last = (now(), js_sys::Date::now());
    Interval::new(period, move || {
        let (steady, date) = (now(), js_sys::Date::now());
        let passed = steady.wrapping_sub(last.0);
        // On some systems the steady clock stands still during sleep, and only the date shows it.
        let has_slept = date - last.1 - f64::from(passed) > UNEXPLAINED;
        last = (steady, date);
        report(if has_slept { Millis::MAX } else { passed });
    })
}

/// Lets the page draw and take input. A message comes sooner than a timer, even in a hidden tab.
pub async fn breathe() {
    let Ok(channel) = MessageChannel::new() else { return };
    let turn =
        js_sys::Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(turn).await;
    }
    channel.port1().close();
}
