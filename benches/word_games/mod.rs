//! What the Hangman benchmarks share.

use std::time::{Duration, Instant};

use recess::games::hangman::solver::Task;
use recess::words::{Letter, Pack};

/// Work is timed this often and its quickest run kept, which leaves out other processes' turns.
const RUNS: usize = 3;

pub fn pack<P: Pack>(name: &str) -> P {
    let text = std::fs::read_to_string(format!("{}/words/{name}.txt", env!("OUT_DIR")));
    P::unpack(&text.expect("the build script writes the pack")).expect("the pack is whole")
}

/// The dictionary's words, in alphabetical order.
pub fn accepted() -> Vec<&'static str> {
    include_str!("../../data/en/accepted.txt").lines().collect()
}

/// A plausible player's letters: those of English text, the commonest first.
pub fn by_frequency() -> Vec<Letter> {
    "etaoinshrdlcumwfgypbvkjxqz".chars().filter_map(Letter::new).collect()
}

/// The worst that some tasks cost.
#[derive(Default)]
pub struct Stopwatch {
    longest_slice: Duration,
    longest_task: Duration,
    most_slices: usize,
}

impl Stopwatch {
    /// Runs a task to its end. Making it counts as a slice.
    pub fn run<T: Task>(&mut self, make: impl Fn() -> T) -> T::Output {
        let (output, mut quickest) = time_slices(&make);
        for _ in 1..RUNS {
            for (quickest, again) in quickest.iter_mut().zip(time_slices(&make).1) {
                *quickest = again.min(*quickest);
            }
        }
        self.longest_slice = quickest.iter().copied().fold(self.longest_slice, Duration::max);
        self.longest_task = self.longest_task.max(quickest.iter().sum());
        self.most_slices = self.most_slices.max(quickest.len());
        output
    }

    pub fn print(&self, name: &str) {
        let (slice, task) = (self.longest_slice.as_micros(), self.longest_task.as_millis());
        let slices = self.most_slices;
        println!("{name}: longest_slice_us={slice} longest_task_ms={task} most_slices={slices}");
    }
}

fn time_slices<T: Task>(make: impl Fn() -> T) -> (T::Output, Vec<Duration>) {
    let began = Instant::now();
    let mut task = make();
    let mut times = vec![began.elapsed()];
    loop {
        let began = Instant::now();
        let output = task.work();
        times.push(began.elapsed());
        if let Some(output) = output {
            return (output, times);
        }
    }
}
