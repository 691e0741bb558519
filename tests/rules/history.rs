use recess::choice::Choice;
use recess::games::Session;
use recess::games::hangman::{Allowance, Deal, Hangman, Move};
use recess::records::{History, Mark, Player, Standing, Store, Streak, Tally};

use crate::memory_storage::{MemoryStorage, hangman, keep, keep_hangman, noon, occasion};
use crate::support::{letter, word};

const BOARD: &str = "hangman?difficulty=normal";

#[test]
fn each_mode_and_option_that_matters_has_a_board_of_its_own() {
    for (path, board) in [
        ("hangman?category=birds&seed=3", BOARD),
        ("hangman?mode=streak&difficulty=hard", "hangman?mode=streak"),
        ("scramble?mode=hunt&clock=off", "scramble?mode=hunt&difficulty=normal&clock=off"),
        ("snake?size=small", "snake?difficulty=normal"),
        ("snake?mode=wrap&difficulty=hard", "snake?mode=wrap&size=medium&speed=fast"),
        ("snake?mode=levels&level=3", "snake?mode=levels&speed=medium&level=3"),
    ] {
        assert_eq!(occasion(path).setup.board().path(), board);
    }
}

#[test]
fn marked_games_are_kept_but_displace_nothing() {
    let storage = MemoryStorage::default();
    let ordinary = keep_hangman(&storage, 0, "xyzcat");
    let generous = Deal::of_word(word("a")).with_allowance(Allowance::from_id("8").unwrap());
    let mut assisted = Session::<Hangman>::new(generous);
    assisted.play(Move::Guess(letter('a')));
    let marked = [
        keep(&storage, &occasion("hangman?seed=1"), &hangman("cat"), noon(1)),
        keep(&storage, &occasion("hangman?words=cat"), &hangman("cat"), noon(2)),
        keep(&storage, &occasion("hangman"), &assisted, noon(3)),
    ];

    let history = History::load(Store(&storage));
    assert_eq!(history.0.len(), 4);
    assert_eq!((history.ranking(BOARD), history.bests()), (vec![&ordinary], vec![&ordinary]));
    assert!(marked.iter().all(|result| history.standing(result).is_none()));
    assert_eq!(
        marked.map(|result| result.marks),
        [[Mark::Seeded], [Mark::Custom], [Mark::Assisted]]
    );
}

#[test]
fn a_result_knows_its_rank_and_whether_it_is_its_player_s_best() {
    let storage = MemoryStorage::default();
    let play = |name, day, guesses| {
        Player::new(name).make_current(Store(&storage)).unwrap();
        let result = keep_hangman(&storage, day, guesses);
        let Standing { rank, of, is_personal_best } =
            History::load(Store(&storage)).standing(&result).unwrap();
        (rank, of, is_personal_best)
    };
    assert_eq!(play("Ada", 0, "cat"), (1, 1, false));
    assert_eq!(play("Bo", 1, "xycat"), (2, 2, false));
    assert_eq!(play("Bo", 2, "xcat"), (2, 3, true));
    assert_eq!(play("Ada", 3, "cat"), (2, 4, false), "a tie goes to the earlier game");
    assert_eq!(History::load(Store(&storage)).players(), [&Player::new("Ada"), &Player::new("Bo")]);
}

#[test]
fn a_tally_counts_wins_and_their_runs() {
    let storage = MemoryStorage::default();
    for (day, guesses) in (0..).zip(["cat", "cat", "bdefghi", "xcat"]) {
        keep_hangman(&storage, day, guesses);
    }
    let tally = Tally::of(&History::load(Store(&storage)).on_board(BOARD));
    assert_eq!((tally.played, tally.win_rate(), tally.average()), (4, 75, 131));
    assert_eq!(tally.wins, Streak { current: 1, best: 2 });
}

#[test]
fn two_results_at_the_same_instant_are_both_kept() {
    let storage = MemoryStorage::default();
    let kept = [keep_hangman(&storage, 0, "cat"), keep_hangman(&storage, 0, "xcat")];
    assert_eq!(History::load(Store(&storage)).0, kept);
}

#[test]
fn a_name_is_plain_text_in_the_spreadsheet() {
    let storage = MemoryStorage::default();
    for (day, name) in (0..).zip(["=1+1", "<b>x</b>", "a,\t\"b\""]) {
        Player::new(name).make_current(Store(&storage)).unwrap();
        keep_hangman(&storage, day, "cat");
    }
    assert_eq!(
        History::load(Store(&storage)).to_csv(),
        "\u{FEFF}Day,Ended (UTC),Game,Mode,Player,Score,Outcome,Seconds,Detail,Marks\r\n\
         2026-12-07,2026-12-07 12:00:00,Hangman,Classic · Normal,'=1+1,180,won,0,CAT,\r\n\
         2026-12-08,2026-12-08 12:00:00,Hangman,Classic · Normal,<b>x</b>,180,won,0,CAT,\r\n\
         2026-12-09,2026-12-09 12:00:00,Hangman,Classic · Normal,\"a,\"\"b\"\"\",180,won,0,CAT,\r\n"
    );
}
