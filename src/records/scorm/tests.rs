use super::{Bookmark, OnePage, learner_name, report, session_time, would_lower};
use crate::games::Session;
use crate::games::hangman::{Hangman, Move};
use crate::records::lists::{Assignment, Grade, Lesson};
use crate::records::{Day, Moment, SavedGame, Tape};
use crate::words::list::Entry;
use crate::words::{Language, Letter, Word};

/// So many words, each of b, c and d alone.
fn list(count: usize) -> Assignment {
    let entry = |number: usize| {
        let text: String =
            (0..8).map(|digit| ['b', 'c', 'd'][number / 3_usize.pow(digit) % 3]).collect();
        Entry { word: Word::typed_in(Language::ENGLISH, &text).unwrap(), clue: None }
    };
    Assignment::new("Week 1".into(), (0..count).map(entry).collect(), Language::ENGLISH)
}

/// Plays so many of the words that are left, and loses every third.
fn play(set: &Assignment, from: &Bookmark, words: usize) -> Bookmark {
    let deal = Lesson::of(from.rest_of(set), None).hangman(1).unwrap();
    let mut session = Session::<Hangman>::new(deal);
    for word in 0..words {
        for letter in if word % 3 == 2 { "efghijk" } else { "bcd" }.chars() {
            session.play(Move::Guess(Letter::new(letter).unwrap()));
        }
        session.play(Move::NextWord);
    }
    let began = Moment { day: Day::EPOCH, millis: 0 };
    Bookmark {
        game: Some(SavedGame { began, result: None, tape: Tape::of(&session) }),
        ..from.clone()
    }
}

fn verdicts(set: &Assignment, bookmark: &Bookmark) -> Vec<Option<bool>> {
    bookmark.marks(set).into_iter().map(|mark| Some(mark?.grade == Grade::Right)).collect()
}

#[test]
fn a_short_lists_game_is_kept_whole_and_another_lists_is_not_taken() {
    let set = list(20);
    let bookmark = play(&set, &Bookmark::read("", &set), 7);
    assert_eq!(Bookmark::read(&bookmark.write(&set), &set), bookmark);
    assert_eq!(Bookmark::read(&bookmark.write(&set), &list(19)).game, None);
}

#[test]
fn the_longest_list_fits_the_standard_and_loses_no_verdict_over_several_visits() {
    let set = list(5_000);
    let mut bookmark = Bookmark::read("", &set);
    for visit in 1..=4 {
        let text = play(&set, &bookmark, 1_248).write(&set);
        assert!(text.len() <= 4_096, "{}", text.len());
        bookmark = Bookmark::read(&text, &set);
        let expected = (0..5_000).map(|it| (it < visit * 1_248).then_some(it % 3 != 2));
        assert_eq!(verdicts(&set, &bookmark), expected.collect::<Vec<_>>());
    }
    assert_eq!(bookmark.rest_of(&set).list.entries, set.list.entries[4_992..]);
}

#[test]
fn a_report_has_each_word_the_score_and_a_status_by_the_pass_mark() {
    let set = list(3);
    let marks: Vec<_> =
        play(&set, &Bookmark::read("", &set), 3).marks(&set).into_iter().flatten().collect();
    let value = |mastery, element: &str| {
        report(&marks, mastery).into_iter().find(|it| it.0 == format!("cmi.{element}")).unwrap().1
    };
    assert_eq!(value("", "core.score.raw"), "67");
    let statuses = ["", "67", "67.5"].map(|mastery| value(mastery, "core.lesson_status"));
    assert_eq!(statuses, ["completed", "passed", "failed"]);
    let last =
        ["id", "student_response", "result"].map(|it| value("", &format!("interactions.2.{it}")));
    assert_eq!(last, ["3-dbbbbbbb", "", "wrong"]);
}

#[test]
fn names_and_times_are_as_the_standard_writes_them() {
    let names = ["Brown, Ann", "Cher", " , "].map(|it| learner_name(it).or("").to_owned());
    assert_eq!(names, ["Ann Brown", "Cher", ""]);
    assert_eq!([65_900, 36_000_000].map(session_time), ["00:01:05", "10:00:00"]);
}

#[test]
fn a_sites_address_stays_text_in_the_page() {
    let page = OnePage::parse("a/b.txt\tes\n\n<html lang=en><body></body></html>").unwrap();
    assert_eq!(
        page.filled(&[("a/b.txt", b"hi".into())], "en", "https://x/\"><b>"),
        "<html data-languages=\"en\" data-package=\"https://x/&quot;&gt;&lt;b&gt;\" lang=en><body>\
         <script type=text/plain data-file=\"a/b.txt\">aGk=</script></body></html>"
    );
}

#[test]
fn a_finished_attempt_is_never_lowered() {
    let set = list(3);
    let marks: Vec<_> =
        play(&set, &Bookmark::read("", &set), 3).marks(&set).into_iter().flatten().collect();
    // Two words of three are right.
    for (mastery, status, score, is_lower) in [
        ("80", "passed", "", true),
        ("80", "completed", "", true),
        ("", "completed", "100", true),
        ("50", "failed", "33", false),
        ("", "completed", "", false),
        ("80", "incomplete", "100", false),
    ] {
        assert_eq!(
            would_lower(&report(&marks, mastery), status, score),
            is_lower,
            "{status} {score}"
        );
    }
}
