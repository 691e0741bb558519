//! Longer clocks, and Snake a step at a time.

use proptest::prelude::*;
use recess::choice::Choice;
use recess::games::hangman::{self, Hangman};
use recess::games::hunt::{self, Hunt};
use recess::games::scramble::{self, Move, Scramble};
use recess::games::snake::{
    self, Direction, Level, Obstacle, Outlook, Refusal, Size, Snake, Speed,
};
use recess::games::{Countdown, Ease, Game, Outcome, Phase, Playback, Random, Session, Stretch};
use recess::records::{Finished, History, Mark, Mode, Occasion, Tape};
use recess::words::Difficulty;

use crate::memory_storage::{noon, occasion};
use crate::support::{DICTIONARY, head, letter, seeded, stock, turn, wait, words};

fn eased<G: Game>(deal: G::Deal, ease: Ease) -> Session<G> {
    let mut session = Session::eased(deal, Some(ease));
    session.start();
    session
}

fn round(mode: scramble::Mode, stretch: Stretch) -> Session<Scramble> {
    let deal = scramble::given(&words("planet,tiger"), &DICTIONARY, mode, Difficulty::Normal, 1);
    eased(deal.unwrap(), Ease::Stretched(stretch))
}

fn arcade() -> Session<Snake> {
    eased(snake::arcade(Size::Small, Speed::Medium, 1), Ease::ByMove)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_played_that_many_times_as_slowly_scores_the_same(
        stretch in prop::sample::select(&Stretch::ALL[1..5]),
        moves in prop::collection::vec((0..900_u32, "[planetigr?]"), 1..60),
    ) {
        let [usual, slow] = [Stretch::Usual, stretch].map(|stretch| {
            let mut session = round(scramble::Mode::Classic, stretch);
            for (pause, key) in &moves {
                wait(&mut session, pause * stretch.times().unwrap());
                session.play(key.parse().ok().filter(|&key| key != '?').map_or(Move::Hint, |key| Move::Type(letter(key))));
            }
            let again = Tape::of(&session).play::<Scramble>().unwrap();
            assert_eq!(again.game(), session.game());
            (session.game().score(), session.game().outcome())
        });
        prop_assert_eq!(usual, slow);
    }

    #[test]
    fn the_outlook_is_clear_exactly_when_the_step_is_safe(seed: u32, level in 0..=Level::COUNT) {
        let deal = Level::numbered(level).map_or_else(
            || snake::classic(Difficulty::Hard, seed),
            |level| snake::level(level, Speed::Medium, seed),
        );
        let (mut session, mut random) = (eased::<Snake>(deal, Ease::ByMove), Random::new(seed));
        for _ in 0..300 {
            let way = Direction::ALL[random.index(4)];
            let is_clear = session.game().field().outlook(way).clear > 0;
            if (is_clear || random.below(20) == 0) && session.step(way) == Some(Ok(())) {
                prop_assert_eq!(session.game().field().has_crash(), !is_clear);
            }
        }
        let again = Tape::of(&session).play::<Snake>().unwrap();
        prop_assert_eq!((again.game(), again.is_by_move()), (session.game(), true));
    }
}

#[test]
fn a_tenfold_clock_lasts_ten_minutes_and_its_first_letter_scores_as_with_sixty_seconds() {
    let mut session = round(scramble::Mode::Classic, Stretch::Tenfold);
    assert_eq!(session.game().countdown().map(Countdown::seconds), Some(600));
    session.play(Move::Type(letter('p')));
    assert_eq!(session.game().score(), 120);
    wait(&mut session, 599_999);
    assert_eq!(session.phase(), Phase::Playing);
    wait(&mut session, 1);
    assert_eq!(session.phase(), Phase::Over);

    let playback = Playback::new(session.record());
    let mut watched = playback.opening();
    playback.seek(&mut watched, playback.length());
    assert_eq!(watched.game(), session.game());
}

#[test]
fn every_word_and_every_round_gets_the_longer_clock() {
    let mut deal = hangman::given(&words("ox,cat"), hangman::Mode::Classic).unwrap();
    deal.time_limit = Some(30_000);
    let mut lesson = eased::<Hangman>(deal, Ease::Stretched(Stretch::Triple));
    wait(&mut lesson, 90_000);
    lesson.play(hangman::Move::NextWord);
    assert_eq!(lesson.game().round().countdown().map(Countdown::seconds), Some(90));

    let deal = hunt::drawn(stock(), Difficulty::Easy, hunt::Clock::Timed, 1).unwrap();
    let mut hunt = eased::<Hunt>(deal, Ease::Stretched(Stretch::Double));
    let word = hunt.game().rack().word.dictionary_form().unwrap();
    wait(&mut hunt, 200_000);
    for played in [hunt::Move::Submit(word), hunt::Move::EndRound, hunt::Move::NextRound] {
        hunt.play(played).unwrap().unwrap();
    }
    assert_eq!(hunt.game().countdown().map(Countdown::seconds), Some(240));
}

#[test]
fn only_a_game_whose_clock_changed_is_assisted() {
    let is_assisted = |mode, stretch| {
        Finished::of(&round(mode, stretch), &occasion("scramble"), noon(0).day).marks
            == [Mark::Assisted]
    };
    assert!(is_assisted(scramble::Mode::Classic, Stretch::Double));
    assert!(is_assisted(scramble::Mode::Classic, Stretch::Endless));
    assert!(!is_assisted(scramble::Mode::Classic, Stretch::Usual));
    assert!(!is_assisted(scramble::Mode::Relaxed, Stretch::Double));
    assert_eq!(round(scramble::Mode::Classic, Stretch::Endless).game().countdown(), None);
}

#[test]
fn an_assisted_daily_keeps_the_streak_but_takes_no_rank() {
    let (daily, day) = (Mode::Scramble(scramble::Mode::Daily), noon(0).day);
    let session = round(scramble::Mode::Classic, Stretch::Double);
    let result = Finished::of(&session, &Occasion::daily(daily, day), day);
    let earlier = Finished { id: "1".into(), outcome: Outcome::Won, ..result.clone() };
    let better = Finished { id: "2".into(), score: 10, ..result };
    let history = History(vec![earlier.clone()]);
    assert_eq!(history.daily_streak(daily, day).current, 1);
    assert_eq!(history.standing(&earlier), None);
    assert_eq!([&earlier, &better].map(|each| history.is_assisted_best(each)), [false, true]);
}

#[test]
fn by_move_the_snake_waits_for_ever_and_takes_one_step_a_move() {
    let mut session = arcade();
    wait(&mut session, 60_000);
    session.interrupt();
    assert_eq!((head(&session).to_string(), session.phase()), ("5,4".into(), Phase::Playing));
    assert_eq!(session.step(Direction::Left), Some(Err(Refusal::NotATurn)));
    session.step(Direction::Right);
    session.step(Direction::Up);
    assert_eq!(head(&session).to_string(), "4,5");
    session.pause();
    assert_eq!(session.step(Direction::Up), None);
    session.resume();
    assert_eq!(session.count_in(), 0);
}

#[test]
fn by_move_a_turn_that_is_already_waiting_is_taken() {
    let mut session = arcade();
    turn(&mut session, Direction::Up);
    assert_eq!(session.step(Direction::Up), Some(Ok(())));
    assert_eq!(head(&session).to_string(), "4,4");
}

#[test]
fn the_outlook_names_what_ends_each_run() {
    let look = |deal, way| Session::<Snake>::new(deal).game().field().outlook(way);
    let plain = |clear, obstacle| Outlook { clear, leap: None, obstacle };
    let (size, speed) = (Size::Small, Speed::Medium);
    assert_eq!(look(snake::arcade(size, speed, 1), Direction::Right), plain(7, Obstacle::Edge));
    assert_eq!(look(snake::arcade(size, speed, 1), Direction::Left), plain(0, Obstacle::OwnBody));
    assert_eq!(
        look(snake::wrap(size, speed, 1), Direction::Up),
        Outlook { clear: 9, leap: Some(6), obstacle: Obstacle::OwnBody }
    );

    let mut maze = snake::arcade(size, speed, 1);
    maze.board.build_wall(snake::Cell::new(2, 4));
    assert_eq!(look(maze, Direction::Up), plain(2, Obstacle::Wall));
    let mut versus = snake::versus(size, speed, 1);
    versus.starts[0].head.column = 8;
    assert_eq!(look(versus, Direction::Down), plain(4, Obstacle::Rival));
}

#[test]
fn by_move_a_crash_in_versus_waits_for_a_key_before_the_next_round() {
    let mut session = eased::<Snake>(snake::versus(Size::Small, Speed::Medium, 1), Ease::ByMove);
    for _ in 0..3 {
        session.step(Direction::Up);
    }
    assert_eq!((session.game().round(), session.game().rounds_won()), (1, &[0, 1][..]));
    session.step(Direction::Left);
    assert_eq!((session.game().round(), head(&session).to_string()), (2, "2,4".into()));
    session.step(Direction::Down);
    assert_eq!(head(&session).to_string(), "3,4");
}
