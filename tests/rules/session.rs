use recess::games::snake::{self, Cell, Direction, Snake};
use recess::games::{Phase, Session};
use recess::words::Difficulty;

use crate::support::{head, started, steps, turn, wait, word};

fn game() -> Session<Snake> {
    started(snake::classic(Difficulty::Normal, 1))
}

#[test]
fn nothing_moves_before_the_start() {
    let mut session = Session::<Snake>::new(snake::classic(Difficulty::Normal, 1));
    wait(&mut session, 1_000);
    assert_eq!((session.phase(), head(&session)), (Phase::Ready, Cell::new(20, 25)));
}

#[test]
fn the_speed_is_the_same_at_any_tick_rate() {
    for tick in [7, 16, 33] {
        let mut session = game();
        let eventful = (0..2_050 / tick).filter(|_| session.tick(tick)).count();
        assert_eq!(eventful, 20);
        assert_eq!(head(&session), Cell::new(20, 45));
    }
}

#[test]
fn a_stall_runs_one_step_at_most() {
    let mut session = game();
    session.tick(90);
    session.tick(500);
    assert_eq!((session.phase(), head(&session)), (Phase::Playing, Cell::new(20, 26)));
}

#[test]
fn sleep_pauses_and_loses_no_time() {
    let mut session = game();
    session.tick(50);
    session.tick(3_600_000);
    assert_eq!((session.phase(), session.record().elapsed), (Phase::Paused, 50));
}

#[test]
fn a_pause_queues_nothing_and_a_count_in_follows_it() {
    let mut session = game();
    session.pause();
    turn(&mut session, Direction::Up);
    wait(&mut session, 1_000);
    session.resume();
    let count_in = session.count_in();
    assert_eq!(count_in, 1_200);
    wait(&mut session, count_in);
    assert_eq!(head(&session), Cell::new(20, 25));
    steps(&mut session, 1);
    assert_eq!(head(&session), Cell::new(20, 26));
}

#[test]
fn looking_away_pauses_only_a_timed_game() {
    use recess::games::hangman::{Deal, Hangman};
    let (mut timed, mut untimed) = (game(), Session::<Hangman>::new(Deal::of_word(word("cat"))));
    timed.interrupt();
    untimed.interrupt();
    assert_eq!((timed.phase(), untimed.phase()), (Phase::Paused, Phase::Playing));
    assert_eq!((timed.running_pace(), untimed.running_pace()), (None, None));
}
