//! How many steps the autopilot takes to fill a square board, under the public record's rules.
//!
//! The snake starts with length 1 on a random cell. There is one apple, uniform over the free
//! cells. Walls kill, and so does entering the cell that the tail is leaving. Every move counts.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use recess::games::Random;
use recess::games::snake::{Autopilot, Board, Cell};

const USAGE: &str = "usage: autopilot [--size EVEN_SIDE] [--games COUNT] [--seed NUMBER]";

struct Options {
    size: u8,
    games: u32,
    seed: u32,
}

impl Options {
    fn parse(mut arguments: impl Iterator<Item = String>) -> Option<Self> {
        let mut options = Self { size: 30, games: 200, seed: 1 };
        while let Some(name) = arguments.next() {
            match name.as_str() {
                "--size" => options.size = arguments.next()?.parse().ok()?,
                "--games" => options.games = arguments.next()?.parse().ok()?,
                "--seed" => options.seed = arguments.next()?.parse().ok()?,
                // Cargo adds it.
                "--bench" => {}
                _ => return None,
            }
        }
        (options.size > 0 && options.size.is_multiple_of(2) && options.games > 0).then_some(options)
    }
}

fn main() -> ExitCode {
    let Some(Options { size, games, seed }) = Options::parse(std::env::args().skip(1)) else {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    };
    let mut seeds = Random::new(seed);
    let mut worst_call = Duration::ZERO;
    let play = |_| play(size, &mut Random::new(seeds.seed()), &mut worst_call);
    let wins: Vec<f64> = (0..games).filter_map(play).map(f64::from).collect();

    let won: u32 = wins.iter().map(|_| 1).sum();
    let count = f64::from(won);
    let mean = wins.iter().sum::<f64>() / count;
    let squares: f64 = wins.iter().map(|steps| (steps - mean).powi(2)).sum();
    let sd = (squares / (count - 1.0).max(1.0)).sqrt();
    let (error, worst_ms) = (sd / count.sqrt(), worst_call.as_secs_f64() * 1e3);
    println!("size={size} seed={seed} standard_error={error:.1} worst_call_ms={worst_ms:.2}");
    println!("games={games} lost={} mean_steps={mean:.1} sd={sd:.1}", games - won);
    ExitCode::SUCCESS
}

/// The steps that fill the board, unless the snake dies, gives up or goes round in circles.
fn play(size: u8, random: &mut Random, worst_call: &mut Duration) -> Option<u32> {
    let board = Board::new(size, size);
    let area = usize::from(size).pow(2);
    let index = |cell: Cell| usize::from(cell.row) * usize::from(size) + usize::from(cell.column);
    let mut is_occupied = vec![false; area];
    let mut draw_free = |is_occupied: &[bool]| {
        let free: Vec<Cell> = board.cells().filter(|&cell| !is_occupied[index(cell)]).collect();
        random.pick(&free)
    };

    let mut head = draw_free(&is_occupied)?;
    is_occupied[index(head)] = true;
    // Every cell that the head has entered. The body is the part from `tail` on.
    let (mut visited, mut tail) = (vec![head], 0);
    let mut autopilot = Autopilot::new(&board);
    while let Some(apple) = draw_free(&is_occupied) {
        let patience = visited.len() + 10 * area;
        while head != apple {
            let began = Instant::now();
            let direction = autopilot.steer_body(&visited[tail..], apple)?;
            *worst_call = began.elapsed().max(*worst_call);

            head = head.beside(direction);
            let is_off = head.row >= size || head.column >= size;
            if is_off || is_occupied[index(head)] || visited.len() > patience {
                return None;
            }
            is_occupied[index(head)] = true;
            visited.push(head);
            if head != apple {
                is_occupied[index(visited[tail])] = false;
                tail += 1;
            }
        }
    }
    u32::try_from(visited.len() - 1).ok()
}
