use proptest::prelude::*;
use recess::games::snake::{self, Direction};
use recess::games::{hangman, scramble};
use recess::records::{
    Day, Finished, History, Mark, Mode, Moment, Occasion, Saved, Store, Streak, Tape,
};
use recess::words::DailyPool;

use crate::forge::fnv;
use crate::memory_storage::{self, MemoryStorage, keep, noon};
use crate::support::{pack, seeded};

const HANGMAN: Mode = Mode::DAILIES[0];

fn pools() -> [DailyPool; 2] {
    ["daily-hangman", "daily-scramble"].map(pack)
}

fn play_daily(storage: &MemoryStorage, puzzle: u32, on: u32, guesses: &str) -> Vec<Mark> {
    keep(
        storage,
        &Occasion::daily(HANGMAN, noon(puzzle).day),
        &memory_storage::hangman(guesses),
        noon(on),
    )
    .marks
}

fn streak(storage: &MemoryStorage, today: u32) -> [u32; 2] {
    let Streak { current, best } =
        History::load(Store(storage)).daily_streak(HANGMAN, noon(today).day);
    [current, best]
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn each_day_reads_back_and_follows_the_one_before(later in 0..3_000_000u32) {
        let day = Day::new(1, 1, 1).unwrap().plus(later);
        prop_assert_eq!(Day::parse(&day.to_string()), Some(day));
        let [year, month, date] = day.parts();
        let next = Day::new(year, month, date + 1).or(Day::new(year, month + 1, 1)).or(Day::new(year + 1, 1, 1));
        prop_assert_eq!(next, Some(day.plus(1)));
    }
}

#[test]
fn only_real_dates_are_read() {
    for bad in
        ["2026-02-29", "1900-02-29", "2026-13-01", "2026-1-1", "0000-01-01", "2026-12-25-1", ""]
    {
        assert_eq!(Day::parse(bad), None, "{bad}");
    }
    assert_eq!(Day::parse("2000-02-29").unwrap().weekday(), 1);
    assert_eq!(Day::parse("2026-12-25").unwrap().number() - Day::EPOCH.number(), 20_812);
}

/// If a word here is withdrawn, its replacement is the one change allowed.
#[test]
fn past_dailies_stay_as_they_were() {
    let ([for_hangman, for_scramble], day) = (pools(), Day::parse("2026-12-25").unwrap().number());
    let word = hangman::daily(&for_hangman, day).unwrap().words().next().unwrap().to_string();
    let deal = scramble::daily(&for_scramble, day).unwrap();
    let words: Vec<String> = deal.puzzles().iter().map(|puzzle| puzzle.word.to_string()).collect();
    assert_eq!(format!("{word} {}", words.join(" ")), "DISGUISE HOPE GREAT NOISY MATURE TADPOLE");

    let maze = |day| {
        let deal = snake::daily(day);
        let walls =
            deal.board.cells().map(|cell| u8::from(deal.board.is_wall(cell))).collect::<Vec<_>>();
        [walls, deal.seed.to_le_bytes().into(), vec![deal.board.wraps.into()]].concat()
    };
    assert_eq!(fnv((day..day + 42).flat_map(maze)), 1_353_928_300);
}

#[test]
fn every_daily_scramble_can_be_dealt() {
    let [_, pool] = pools();
    assert!((0..389).all(|day| scramble::daily(&pool, day).is_some()));
}

#[test]
fn every_daily_maze_is_open_and_has_no_dead_end() {
    for deal in (0..168).map(snake::daily) {
        let (board, start) = (&deal.board, deal.starts[0].head);
        assert!((0..board.columns()).all(|column| board.is_floor(snake::Cell { column, ..start })));
        for cell in board.cells().filter(|&cell| board.is_floor(cell)) {
            assert!(
                Direction::ALL.iter().filter(|&&way| board.ahead(cell, way).is_some()).count() > 1
            );
            assert!(board.distance(start, cell).is_some());
        }
    }
}

#[test]
fn a_skipped_or_lost_day_ends_a_streak() {
    let storage = MemoryStorage::default();
    play_daily(&storage, 0, 0, "cat");
    assert_eq!(
        [streak(&storage, 0), streak(&storage, 1), streak(&storage, 2)],
        [[1, 1], [1, 1], [0, 1]]
    );
    play_daily(&storage, 2, 2, "cat");
    assert_eq!(streak(&storage, 2), [1, 1]);
    play_daily(&storage, 3, 3, "cat");
    assert_eq!(streak(&storage, 3), [2, 2]);
    play_daily(&storage, 4, 4, "bdefghi");
    assert_eq!(streak(&storage, 4), [0, 2]);
}

#[test]
fn neither_the_archive_nor_a_second_tab_mends_a_streak() {
    let storage = MemoryStorage::default();
    play_daily(&storage, 0, 0, "cat");
    assert_eq!(play_daily(&storage, 1, 2, "cat"), [Mark::Archive]);
    play_daily(&storage, 2, 2, "bdefghi");
    assert_eq!(play_daily(&storage, 2, 2, "cat"), [Mark::Challenge]);
    assert_eq!(streak(&storage, 2), [0, 1]);
}

#[test]
fn a_daily_begun_before_midnight_stays_on_the_table_for_a_while() {
    let storage = MemoryStorage::default();
    let at = |day, minutes: u64| Moment { millis: noon(0).millis + minutes * 60_000, ..noon(day) };
    let monday = Occasion::daily(HANGMAN, noon(0).day);
    let saved = Saved { began: at(0, 719), result: None };
    saved.save(Store(&storage), &monday, &Tape::of(&memory_storage::hangman("c"))).unwrap();
    let offered = |now| Occasion::current_daily(HANGMAN, Store(&storage), now).puzzle_day();
    assert_eq!(
        [offered(at(1, 721)), offered(at(1, 1_200))],
        [Some(noon(0).day), Some(noon(1).day)]
    );
}

#[test]
fn a_daily_counts_on_its_day_or_within_three_hours_of_its_beginning() {
    const HOUR: u64 = 3_600_000;
    let daily = Occasion::daily(HANGMAN, noon(0).day);
    for (began, ended, marks) in [(0, 11, [].as_slice()), (11, 13, &[]), (11, 14, &[Mark::Archive])]
    {
        let after =
            |hours| Moment { millis: noon(0).millis + hours * HOUR, ..noon((hours >= 12).into()) };
        let (storage, won) = (MemoryStorage::default(), memory_storage::hangman("cat"));
        let saved = Saved { began: after(began), result: None };
        saved.save(Store(&storage), &daily, &Tape::of(&memory_storage::hangman("c"))).unwrap();
        let mut result = Finished::of(&won, &daily, noon(0).day);
        result.keep(Store(&storage), &daily, &Tape::of(&won), after(ended), 7);
        assert_eq!(result.marks, marks, "{began} to {ended}");
    }
}
