use std::collections::BTreeSet;
use std::fs;

use super::{Anagrams, Assignment, Grade, Lesson, ListGame, Plan, Played, Purpose, Report};
use crate::games::scramble::{self, Scramble};
use crate::games::spell::{self, Rung, Spell};
use crate::games::{Game, Session};
use crate::records::{Aid, Player, Route, Tape};
use crate::words::list::{Layout, read_with_questions};
use crate::words::orthography_tests::orthography;
use crate::words::spelling::{Headword, Marking, blanked};
use crate::words::{Answers, Language, Letter, Lexicon, Matching, Pack, ReadyMade};

fn pack<T: Pack>(name: &str) -> T {
    T::unpack(&fs::read_to_string(format!("{}/words/{name}.txt", env!("OUT_DIR"))).unwrap())
        .unwrap()
}

fn assignment(tag: &str, text: &str) -> Assignment {
    let (reading, _) = read_with_questions(text, Layout::default()).unwrap();
    Assignment::new("Week 1".into(), reading.entries, Language::parse(tag).unwrap())
}

fn rows(list: &super::WordList) -> Vec<String> {
    let rows = list.entries.iter();
    rows.map(|it| format!("{}: {}", it.word.as_typed(), it.clue.as_deref().unwrap_or("-")))
        .collect()
}

fn report(game: ListGame, tape: Tape) -> Report {
    Report::parse(&Report { list: String::new(), game, pupil: Player::default(), tape }.token())
        .unwrap()
}

#[test]
fn a_link_keeps_its_capitals_and_its_plan() {
    for (tag, text) in [
        ("de", "der Hund - dog\nüben - (to) practise"),
        ("tr", "İzmir - a city\nışık - light\nkedi - cat"),
    ] {
        let mut set = assignment(tag, text);
        let aids = [Aid::SmallLetters, Aid::Typeface].into_iter().collect();
        set.plan = Plan {
            counts_capitals: true,
            aids,
            ..set.plan.spelling(Some(Rung::Test), Purpose::HandIn)
        };
        let Route::List(token) = set.route() else { panic!("it is a list") };
        let again = Assignment::parse(&token).unwrap();
        assert_eq!((rows(&again.list).join("\n").replace(':', " -"), again), (text.into(), set));
    }
}

#[test]
fn pairs_are_read_as_learners_write_them_and_go_either_way() {
    let set = assignment("en", "sofa / couch - das Sofa\n(to) run - laufen\n(to) walk - laufen");
    assert_eq!(rows(&set.list)[..2], ["sofa / couch: das Sofa", "(to) run: laufen"]);
    let german = set.reversed(Language::parse("de").unwrap()).unwrap();
    assert_eq!(rows(&german.list), ["das Sofa: sofa / couch", "laufen: (to) run / (to) walk"]);
    for text in ["cat\ndog", "cat - The cat sat.", "cat - A small pet that likes milk"] {
        assert_eq!(assignment("en", text).reversed(Language::ENGLISH), None, "{text}");
    }
}

#[test]
fn a_new_lists_games_play_its_cores_and_an_old_ones_stay_as_they_were() {
    let mut set = assignment("de", "der See - lake\ndie See - sea\nbellen - Hunde bellen laut.");
    let played = |set: &Assignment| rows(&Lesson::of(set.clone(), None).list);
    assert_eq!(played(&set), ["See: der … · lake", "die See: sea", "bellen: Hunde ___ laut."]);
    set.plan = Plan::default();
    assert_eq!(played(&set), rows(&set.list));
}

#[test]
fn in_a_new_list_no_anagram_counts_and_an_unfit_one_never_does() {
    for lexicon in [&pack::<Lexicon>("dictionary"), pack::<Answers>("answers").lexicon()] {
        let mut set = assignment("en", "listen\ndie\nraw");
        let anagrams = |set: &Assignment| {
            let deal = Lesson::of(set.clone(), None).scramble(lexicon, 1).unwrap();
            deal.puzzles()
                .iter()
                .flat_map(|it| &it.anagrams)
                .map(ToString::to_string)
                .collect::<Vec<_>>()
        };
        assert_eq!(anagrams(&set), [""; 0]);
        set.list.terms.anagrams = Anagrams::Count;
        assert!(
            anagrams(&set).contains(&"SILENT".into()) && !anagrams(&set).contains(&"WAR".into())
        );
    }
    let mut set = assignment("en", "said");
    set.list.terms.anagrams = Anagrams::Count;
    let deal = Lesson::of(set, None).scramble(&pack("dictionary"), 1).unwrap();
    assert_eq!(
        deal.puzzles()[0].anagrams.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["DAIS"]
    );
}

#[test]
fn pressing_a_to_z_over_and_over_gets_nothing_right() {
    let lesson = Lesson::of(assignment("en", "ace\nsaid\nbecause\nfriend\nbest"), None);
    let mut session = Session::<Scramble>::new(lesson.scramble(&pack("dictionary"), 1).unwrap());
    session.start();
    for letter in ('a'..='z').cycle().filter_map(Letter::new).take(1_000) {
        session.play(scramble::Move::Type(letter));
    }
    let result = report(ListGame::Scramble, Tape::of(&session)).mark().unwrap();
    assert_eq!((result.count(Grade::Right), result.count(Grade::WithHelp)), (0, 5));
}

#[test]
fn a_teacher_gets_what_the_pupil_wrote() {
    let marking = Marking::new(&orthography("en", Matching::Loose), true, true);
    let deal = spell::Deal::new(&["Paris".into(), "said".into()], marking, Some(Rung::Test));
    let mut session = Session::<Spell>::new(deal.unwrap());
    session.start();
    session.play(spell::Move::HandIn("paris".into()));
    assert!(report(ListGame::Hangman, Tape::of(&session)).mark().is_err());
    session.play(spell::Move::Look);
    session.play(spell::Move::HandIn("said".into()));
    let result = report(ListGame::Hangman, Tape::of(&session)).mark().unwrap();
    let words: Vec<_> = result.words.iter().map(|it| (it.grade, it.written.as_deref())).collect();
    assert_eq!(words, [(Grade::Missed, Some("paris")), (Grade::Right, Some("said"))]);
    assert_eq!((result.played, result.has_looked), (Played::Spelling(Some(Rung::Test)), true));
    assert_eq!(result.score, session.game().score());
}

#[test]
fn every_ready_made_word_is_spelled_right_and_has_a_sentence_that_holds_it() {
    let (ReadyMade(lists), dictionary) = (pack("ready-made"), pack::<Lexicon>("dictionary"));
    let pictures = fs::read_to_string("data/en/pictures.tsv").unwrap();
    assert_eq!(lists.iter().map(|list| &list.id).collect::<BTreeSet<_>>().len(), lists.len());
    for list in &lists {
        let words: BTreeSet<String> = list.entries.iter().map(|it| it.word.to_string()).collect();
        assert_eq!(words.len(), list.entries.len(), "{}", list.id);
        for entry in &list.entries {
            let (typed, sentence) = (entry.word.as_typed(), entry.clue.as_deref().unwrap());
            let word = Headword::read(&typed, Language::ENGLISH);
            let is_plain = typed.len() > 1 && typed.bytes().all(|it| it.is_ascii_lowercase());
            assert!(!is_plain || dictionary.accepts(&typed), "{typed}");
            assert_eq!(blanked(&word, sentence).matches("___").count(), 1, "{sentence}");
            assert!(
                list.shelf != "pictures"
                    || pictures.lines().any(|it| it.split('\t').next() == Some(&typed))
            );
        }
    }
    let sizes = |shelf| {
        lists.iter().filter(|it| it.shelf == shelf).map(|it| it.entries.len()).collect::<Vec<_>>()
    };
    assert_eq!(sizes("england"), [45, 64, 109, 104]);
    assert_eq!(sizes("dolch"), [40, 52, 41, 46, 41, 95]);
    assert_eq!(sizes("patterns"), [10; 60]);
}
