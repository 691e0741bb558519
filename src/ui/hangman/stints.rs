//! Runs a solver between the page's other work.

use leptos::prelude::*;

use crate::browser::clock;
use crate::games::hangman::solver::Task;

/// A stint ends after this long, or after this many slices if the clock is coarse.
const STINT_MILLIS: f64 = 6.0;
const STINT_SLICES: usize = 16;

/// Work on behalf of the component or effect that made it, which stops when that has gone.
#[derive(Clone, Copy)]
pub struct Stints(StoredValue<()>);

impl Stints {
    pub fn new() -> Self {
        Self(StoredValue::new(()))
    }

    /// The task's output, unless it is no longer wanted.
    pub async fn finish<T: Task>(self, mut task: T) -> Option<T::Output> {
        loop {
            clock::breathe().await;
            if self.0.is_disposed() {
                return None;
            }
            let end = clock::precise_now() + STINT_MILLIS;
            let mut slices =
                (0..STINT_SLICES).take_while(|&slice| slice == 0 || clock::precise_now() < end);
            if let Some(output) = slices.find_map(|_| task.work()) {
                return Some(output);
            }
        }
    }
}
