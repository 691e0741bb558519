//! What one step of Snake costs with a short snake and with a long one.

use std::hint::black_box;
use std::time::{Duration, Instant};

use recess::games::snake::{self, Cell, Deal, Diet, Direction, Field};
use recess::records::probes::TwistedRun;
use recess::words::Difficulty;

/// Fewer than it takes the snake to grow, so that its length holds through a run.
const STEPS_IN_A_RUN: u32 = 250;
const RUNS: u32 = 4_000;

fn main() {
    let deal =
        Deal { diet: Diet::Classic { grow_every: 255 }, ..snake::classic(Difficulty::Easy, 1) };
    let mut field = Field::new(&deal, 1);
    let short = nanoseconds_a_step(&field);
    while field.bodies()[0].segments().len() < 1_500 {
        step_along_tour(&mut field);
    }
    let long = nanoseconds_a_step(&field);
    let [twisted_short, twisted_long] = nanoseconds_a_twisted_step();
    println!("twisted_ns_at_50={twisted_short:.0} twisted_ns_at_1000={twisted_long:.0}");
    println!("ns_at_5={short:.1} ns_at_1500={long:.1} ratio={:.2}", long / short);
}

/// The mean, meals included, with all twelve twists and a snake of about 50 segments and 1,000.
fn nanoseconds_a_twisted_step() -> [f64; 2] {
    let twists = "walls,portals,flip,runaway,keys,boxes,poison,statues,dark,mirror,gaps,peaceful";
    let deal =
        Deal { diet: Diet::Arcade { has_golden: false }, ..snake::classic(Difficulty::Easy, 1) };
    let (mut run, mut times) = (TwistedRun::new(deal, twists).unwrap(), [Vec::new(), Vec::new()]);
    loop {
        let (way, began) = (run.choose(), Instant::now());
        match run.step(way).expect("a peaceful snake lives") {
            25..75 => times[0].push(began.elapsed()),
            975..1_025 => times[1].push(began.elapsed()),
            1_025.. => break,
            _ => {}
        }
    }
    times.map(|it| {
        it.iter().sum::<Duration>().as_secs_f64() * 1e9
            / f64::from(u32::try_from(it.len()).unwrap())
    })
}

fn nanoseconds_a_step(start: &Field) -> f64 {
    let run = |_| {
        let mut field = start.clone();
        let began = Instant::now();
        (0..STEPS_IN_A_RUN).for_each(|_| step_along_tour(black_box(&mut field)));
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(run).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e9 / f64::from(STEPS_IN_A_RUN)
}

/// Follows a round trip through every cell, which can never crash.
fn step_along_tour(field: &mut Field) {
    let Cell { row, column } = field.bodies()[0].head().cell;
    let direction = match (row % 2, column) {
        (_, 0) if row > 0 => Direction::Up,
        (0, 49) | (1, 1) if row < 39 => Direction::Down,
        (0, _) => Direction::Right,
        _ => Direction::Left,
    };
    // Going straight on is refused, as it is no turn.
    let _ = field.turn(0, direction);
    field.step();
    assert!(!field.has_crash());
}
