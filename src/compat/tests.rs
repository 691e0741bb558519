//! The names that stored results and saved games go by, as the first release wrote them.

use super::mode::MODES;
use super::{Address, Mode, Occasion, Setup};
use crate::records::{GameSetup, Launch};

const EVERYTHING: &str = "difficulty=hard&category=birds&clock=off&size=small&speed=slow&level=2\
                          &rival=easy&date=2026-12-07&seed=5&words=CAT";

/// For each of [`MODES`]: the options of its board when none is asked for, those when all are, and
/// what its slot then has besides.
const RELEASED: [(&str, &str, &str, &str); 17] = [
    ("hangman?", "difficulty=normal", "difficulty=hard", "&category=birds"),
    ("hangman?mode=streak", "", "", "&category=birds"),
    ("hangman?mode=duel", "", "", ""),
    ("hangman?mode=evil&", "difficulty=normal", "difficulty=hard", ""),
    ("hangman?mode=reverse", "", "", ""),
    ("hangman?mode=daily", "", "", "&date=2026-12-07"),
    ("scramble?", "difficulty=normal", "difficulty=hard", "&category=birds"),
    ("scramble?mode=relaxed&", "difficulty=normal", "difficulty=hard", "&category=birds"),
    ("scramble?mode=hunt&", "difficulty=normal&clock=on", "difficulty=hard&clock=off", ""),
    ("scramble?mode=daily", "", "", "&date=2026-12-07"),
    ("snake?", "difficulty=normal", "difficulty=hard", ""),
    ("snake?mode=arcade&", "size=medium&speed=medium", "size=small&speed=slow", ""),
    ("snake?mode=wrap&", "size=medium&speed=medium", "size=small&speed=slow", ""),
    ("snake?mode=levels&", "speed=medium", "speed=slow&level=2", ""),
    ("snake?mode=versus&", "size=medium&speed=medium", "size=small&speed=slow&rival=easy", ""),
    ("snake?mode=watch&", "size=medium&speed=medium", "size=small&speed=slow", ""),
    ("snake?mode=daily", "", "", "&date=2026-12-07"),
];

#[track_caller]
fn assert_named(path: &str, board: &str, slot: &str) {
    let (old, new) = (Setup::from_path(path).unwrap(), GameSetup::from_path(path, &MODES).unwrap());
    assert_eq!([old.board().path(), new.board().path()], [board; 2]);
    assert_eq!([Occasion::from(old).slot(), Launch::from(new).slot()], [slot; 2]);
}

#[test]
fn every_released_board_and_slot_keeps_its_name() {
    for (mode, usual, asked, besides) in RELEASED {
        let board = format!("{mode}{usual}");
        assert_named(mode.trim_end_matches(['?', '&']), &board, &format!("game:{board}"));
        let board = format!("{mode}{asked}");
        let slot = format!("game:{board}{besides}&seed=5&words=CAT");
        assert_named(&format!("{mode}&{EVERYTHING}"), &board, &slot);
    }
    let board = "snake?mode=wrap&size=medium&speed=fast";
    assert_named("snake?mode=wrap&difficulty=hard", board, &format!("game:{board}"));
}

#[test]
fn each_released_mode_is_its_own_spec() {
    for spec in MODES {
        assert_eq!(Mode::of(spec).spec(), spec);
    }
}

#[test]
fn a_released_address_writes_every_game_s_options_in_one_order() {
    let fragment = format!("#/snake?{EVERYTHING}");
    assert_eq!(Address::parse(&fragment, str::to_owned).unwrap().to_string(), fragment);
}
