//! Snake's variants on their way through tapes, links and marks.

use super::levels::Pack;
use super::lists::{Grade, ListGame, Played, Report};
use super::{Player, Stored, Tape};
use crate::games::Summary;
use crate::games::snake::party::Party;

fn golden(kind: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../../tests/golden/snake.tsv")
        .lines()
        .map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(move |row| row[0] == kind).map(|row| (row[1], row[2]))
}

#[test]
fn a_proof_with_any_twist_holds_for_ever() {
    assert_eq!(golden("level").count(), 24);
    for (outcome, token) in golden("level") {
        let level = Pack::check(token).unwrap().remove(0);
        assert_eq!(format!("{} in {:?}", level.level.name, level.cleared_in), outcome);
    }
}

#[test]
fn a_match_of_four_ends_as_it_did() {
    let (outcome, token) = golden("party").next().unwrap();
    assert_eq!(
        Tape::from_stored("", token).unwrap().play::<Party>().unwrap().game().detail(),
        outcome
    );
}

#[test]
fn word_snake_is_marked_by_its_slips() {
    let (_, token) = golden("words").next().unwrap();
    let tape = Tape::from_stored("", token).unwrap();
    let report =
        Report { list: "A".into(), game: ListGame::Hangman, pupil: Player::default(), tape };
    let marks = report.mark().unwrap();
    let grades: Vec<_> = marks.words.iter().map(|it| (it.slips, it.grade)).collect();
    assert_eq!(grades, [(1, Grade::Right), (2, Grade::WithHelp), (3, Grade::Missed)]);
    assert_eq!((marks.played, marks.score), (Played::Snake, 9 * 10 - 6 * 5));
}
