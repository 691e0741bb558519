//! Runs a solver between the page's other work.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess::games::hangman::solver::Task;

use crate::browser::clock;

/// A stint ends after this long, or after this many slices if the clock is coarse.
const STINT_MILLIS: f64 = 6.0;
const STINT_SLICES: usize = 16;

/// Gives the task's output to `done`, unless whatever asked for it has gone by then.
pub fn in_stints<T: Task + 'static>(mut task: T, done: impl FnOnce(T::Output) + 'static) {
    let is_wanted = StoredValue::new(true);
    spawn_local(async move {
        loop {
            clock::breathe().await;
            if is_wanted.is_disposed() {
                return;
            }
            let end = clock::precise_now() + STINT_MILLIS;
            let mut slices =
                (0..STINT_SLICES).take_while(|&slice| slice == 0 || clock::precise_now() < end);
            if let Some(output) = slices.find_map(|_| task.work()) {
                return done(output);
            }
        }
    });
}
