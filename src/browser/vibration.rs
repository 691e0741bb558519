use super::{has, window};

pub fn is_offered() -> bool {
    has(&window().navigator(), "vibrate")
}

/// Shakes the device for so many milliseconds, if it can shake.
pub fn shake(millis: u32) {
    if is_offered() {
        window().navigator().vibrate_with_duration(millis);
    }
}
