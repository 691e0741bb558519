use proptest::prelude::{ProptestConfig, prop, prop_assert, proptest};
use proptest::test_runner::RngSeed;

use super::MarksFrom::{Everything, Only, TestIfAny};
use super::{Class, Filed, Markbook, Owner, RosterError, Score, Tries, WithMarkbook};
use crate::records::lists::{Digest, Grade, HandIn, Played, PupilResult, Week, WordResult};
use crate::records::token::{Purpose, seal};
use crate::records::{Backend, Day, MemoryStorage, Moment, Player, Profile, Store, export};
use crate::words::{Language, Word};

const NOW: Moment = Moment { day: Day::EPOCH, millis: 0 };

fn class(names: &str) -> Class {
    Class { id: "1".into(), ..Class::default() }.with_names(names).unwrap()
}

/// A test, from words that are each followed by `=` and what was written if that was wrong.
fn result(name: &str, list: &str, words: &str) -> PupilResult {
    let mark = |text: &str| {
        let (word, written) = text.split_once('=').unwrap_or((text, text));
        let grade = if word == written { Grade::Right } else { Grade::Missed };
        let (slips, word) =
            ((word != written).into(), Word::typed_in(Language::ENGLISH, word).unwrap());
        WordResult { word, grade, slips, written: Some(written.into()) }
    };
    let result = PupilResult {
        name: Player::new(name),
        list: list.into(),
        played: Played::TEST,
        language: Language::ENGLISH,
        game: crate::records::token::checksum(words.bytes()),
        score: 1,
        words: words.split(',').map(mark).collect(),
        is_eased: false,
        has_looked: false,
    };
    result.sorted()
}

fn filed(class: &Class, results: &[(&str, &str, &str)]) -> Vec<Filed> {
    let file =
        |(&(name, list, words), turn)| Filed::new(result(name, list, words), class, &[], NOW, turn);
    results.iter().zip(0..).map(file).collect()
}

fn table(book: &Markbook) -> Vec<String> {
    let cell = |tries: &Option<Tries>| match tries {
        Some(Tries { first: Score { right, out_of }, best }) => {
            format!("{right}>{}/{out_of}", best.right)
        }
        None => "-".into(),
    };
    let header = book.weeks.iter().map(|week| week.name.clone()).collect::<Vec<_>>().join("|");
    let rows = book.rows.iter().map(|row| {
        format!("{} {}", row.pupil.name, row.weeks.iter().map(cell).collect::<Vec<_>>().join(" "))
    });
    [header].into_iter().chain(rows).collect()
}

#[test]
fn names_are_read_as_a_register_gives_them() {
    for text in [
        "Ann Brown\nBen\nZoë",
        "\u{FEFF}1. Ann  Brown\r\n2. Ben \r\n\r\n3. Zoë\r\n",
        "1\tAnn\tBrown\n2\tBen\t\n3\tZoë",
        "• Ann\u{A0}Brown\r• Ben\r• Zoë",
        "Ann Brown, Ben, Zoë",
        "\"Ann Brown\",\n\"Ben\",\n\"Zoë\"",
    ] {
        assert_eq!(class(text).names(), "Ann Brown\nBen\nZoë", "{text:?}");
    }
    assert_eq!(class("Brown, Ann").names(), "Brown, Ann");
}

#[test]
fn headings_dates_and_classes_are_no_part_of_a_name() {
    for (text, names) in [
        ("First name, Last name\nAnn, Brown\nBen, Cole", "Ann, Brown|Ben, Cole"),
        ("Name\nAnn\nBrown, Ben", "Ann|Brown, Ben"),
        ("Surname, Forename\nBrown, Ann", "Brown, Ann"),
        ("Oak class\nNo.\tPupil’s name\tHouse\n1\tBrown, Ann\tRed\nZed", "Brown, Ann|Zed"),
        ("Class,Name\nOak,\"Brown, Ann\"", "Brown, Ann"),
        ("Nom;Prénom;Sexe\nBrun;Anne;F", "Brun Anne"),
        ("Brown\tAnn\t03/04/2018\t3B\nCole\tBen\t1 Feb 2018\tOak", "Brown Ann|Cole Ben"),
        ("Brown,Ann,2018-04-03,3B", "Brown Ann"),
        ("Brown Ann 03/04/2018 3B", "Brown Ann"),
        ("A1001\tAnn\tB\tOak\nA1002\tBen\tC\tOak\nA1003\tCy\tD\tOak", "Ann B|Ben C|Cy D"),
        ("Brown, Ann; Cole, Ben; Dee, Cy", "Brown, Ann|Cole, Ben|Dee, Cy"),
        ("Ann\tBen\tCy\tDev\n", "Ann|Ben|Cy|Dev"),
        ("Ann\tBrown", "Ann Brown"),
        ("Child, Ann\nBrown, Ann 2\nAnn 3", "Child, Ann|Brown, Ann 2|Ann 3"),
    ] {
        let class = class(text);
        assert_eq!(class.names().replace('\n', "|"), names, "{text:?}");
        assert_eq!(class.with_names(&class.names()).as_ref(), Ok(&class), "{text:?}");
    }
}

#[test]
fn a_correction_is_found_wherever_other_lines_have_pushed_it_and_is_told() {
    let before = class("Ella\nBen\nChloe\nJon\nzoe");
    let after = before.with_names("Aaron\nBella\nBen\nJon\nZoë\nChloe Smith").unwrap();
    assert_eq!(after.renamed_since(&before), [("Ella", "Bella"), ("Chloe", "Chloe Smith")]);
    assert_eq!(after.pupils.len(), 6);
    let apart = before.with_names("Ben\nChloe\nJon\nzoe\nBella").unwrap();
    assert_eq!(apart.renamed_since(&before), []);
}

#[test]
fn a_faulty_list_of_names_is_refused_with_its_cause() {
    let many = (0..=Class::MOST_PUPILS).map(|it| format!("P{it}\n")).collect::<Vec<_>>().concat();
    assert_eq!(class("").with_names(&many), Err(RosterError::TooMany));
    assert_eq!(class("").with_names("Ann\nBen\nann "), Err(RosterError::Twice("ann".into())));
    assert!(matches!(class("").with_names(&"x".repeat(61)), Err(RosterError::TooLong(_))));
}

#[test]
fn a_pupil_outlasts_a_correction_a_new_order_and_an_absence_but_nobody_inherits() {
    let before = class("Ann\nBen\nCy");
    let id = |class: &Class, name: &str| class.present().find(|it| it.name == name).map(|it| it.id);
    let after = before.with_names("Ann B\nZed\nCy").unwrap();
    assert_eq!(id(&after, "Ann B"), id(&before, "Ann"));
    assert_ne!(id(&after, "Zed"), id(&before, "Ben"));
    let again = after.with_names("Cy\nben\nZed").unwrap();
    assert_eq!([id(&again, "ben"), id(&again, "Cy")], [id(&before, "Ben"), id(&before, "Cy")]);
}

#[test]
fn fifty_pupils_have_fifty_pictures_that_we_ship() {
    let class = class(&(0..50).map(|it| format!("P{it}\n")).collect::<Vec<_>>().concat());
    let pictures: std::collections::BTreeSet<_> =
        class.present().map(super::Pupil::picture).collect();
    assert_eq!(pictures.len(), 50);
    for picture in pictures {
        assert!(std::fs::exists(format!("data/pictures/svg/{picture}.svg")).unwrap(), "{picture}");
    }
}

#[test]
fn a_name_is_matched_where_it_is_sure_and_asked_about_where_it_is_not() {
    let identify = |names: &str, name: &str| {
        let class = class(names);
        let name_of = |id| class.present().find(|it| it.id == id).unwrap().name.clone();
        match class.identify(&Player::new(name)) {
            Ok(id) => name_of(id),
            Err(ids) => format!("{}?", ids.into_iter().map(name_of).collect::<Vec<_>>().join("/")),
        }
    };
    for (names, name, expected) in [
        ("Ann\nBen", "ann ", "Ann"),
        ("Ann\nBen", "Ann B", "Ann?"),
        ("Ann Brown\nBen", "Ann", "Ann Brown"),
        ("Ann Brown\nAnn Cole", "Ann B.", "Ann Brown"),
        ("Ann Brown\nAnn Cole", "ann", "Ann Brown/Ann Cole?"),
        ("Ann\nAnn B", "ANN", "Ann"),
        ("Brown, Ann", "Ann Brown", "Brown, Ann"),
        ("Zoë O’Neil", "zoe oneil", "Zoë O’Neil"),
        ("Michael", "Micheal", "Michael?"),
        ("Samuel\nSamira", "Sam", "Samuel/Samira?"),
        ("राम\nरमा", "रमा", "रमा"),
        ("Ann", "Zed", "?"),
        ("Ann", "", "?"),
    ] {
        assert_eq!(identify(names, name), expected, "{name} among {names:?}");
    }
}

#[test]
fn a_result_goes_to_another_class_only_if_it_can_be_nobody_here() {
    let (here, there) = (
        class("Ann\nBen\nEmma Smith"),
        Class { id: "2".into(), ..class("Ann\nZed\nBen C\nEmma Jones") },
    );
    let class_of = |name| {
        Filed::new(result(name, "", "cat"), &here, &[here.clone(), there.clone()], NOW, 0).class
    };
    assert_eq!(["Ann", "Zed", "Ben C", "Nobody"].map(class_of), ["1", "2", "1", "1"]);
    assert_eq!(["Emma Jones", "Emma Smiht", "Emma"].map(class_of), ["2", "1", "1"]);
}

#[test]
fn the_markbook_has_first_beside_best_and_who_is_missing() {
    let class = class("Ann\nBen\nCy");
    let filed = filed(
        &class,
        &[
            ("ann", "Week 1", "said=sed,was=woz,the"),
            ("Ann", "Week 1", "said=sayd,was,the"),
            ("Ann", "Week 1", "said=sed,was=wos,the=teh"),
            ("Ann", "Week 1 (practice)", "was"),
            ("Ben", "Week 1", "the,was,said=siad"),
            ("Ben", "Week 2 ▲", "ox,cat"),
            ("Cy", "Week 2 ■", "rhythm=rithm,yacht,queue"),
        ],
    );
    let book = Markbook::new(&class, &filed, TestIfAny);
    assert_eq!(table(&book), ["Week 1|Week 2", "Ann 1>2/3 -", "Ben 2>2/3 2>2/2", "Cy - 2>2/3"]);
    assert_eq!(book.missing(1).map(|it| &it.name).collect::<Vec<_>>(), ["Ann"]);

    let errors = &book.rows[0].errors;
    assert_eq!((errors.len(), errors[0].word.as_typed()), (1, "said".into()));
    assert_eq!((errors[0].misses, &errors[0].written[..]), (3, &["sed".into(), "sayd".into()][..]));
    let hardest: Vec<_> =
        book.hardest.iter().map(|it| (it.word.as_typed(), it.misses, it.tries)).collect();
    assert_eq!(hardest, [("said".into(), 2, 2), ("rhythm".into(), 1, 1), ("was".into(), 1, 2)]);
    assert_eq!(table(&Markbook::new(&class, &filed, Only(Played::HANGMAN)))[1], "Ann - -");
}

#[test]
fn a_week_with_a_test_is_marked_by_it_alone() {
    let class = class("Ann\nBen");
    let mut filed = filed(
        &class,
        &[
            ("Ann", "Week 1", "said,was"),
            ("Ben", "Week 1", "said,was=wos"),
            ("Ben", "Week 2", "ox"),
            ("Ann", "Week 1", "said=sed,was"),
        ],
    );
    filed[..3].iter_mut().for_each(|it| it.result.played = Played::LADDER);
    let book = Markbook::new(&class, &filed, TestIfAny);
    assert_eq!(table(&book)[1..], ["Ann 1>1/2 -", "Ben - 1>1/1"]);
    assert_eq!(book.hardest.iter().map(|it| it.word.as_typed()).collect::<Vec<_>>(), ["said"]);
    assert_eq!(book.missing(0).map(|it| &it.name).collect::<Vec<_>>(), ["Ben"]);
    assert_eq!(book.rows[1].results, [(1, Some(0)), (2, Some(1))]);
    assert_eq!(table(&Markbook::new(&class, &filed, Everything))[1], "Ann 2>2/2 -");
}

#[test]
fn a_game_counts_once_for_each_pupil_who_signed_it() {
    let class = class("Ann Brown\nBen");
    let copies = ["", "Ann", "Ann B", "Ben"].map(|name| (name, "Week 1", "said=sed"));
    let filed = filed(&class, &[&copies[..], &[("", "Week 1", "said")]].concat());
    let book = Markbook::new(&class, &filed, TestIfAny);
    assert!(book.rows.iter().all(|row| row.results.len() == 1 && row.errors.is_empty()));
    assert_eq!(book.doubts.iter().map(|it| &it.results[..]).collect::<Vec<_>>(), [[4]]);
}

#[test]
fn a_result_may_be_moved_unless_it_can_only_be_where_it_is() {
    let (holder, other) = (class("Ann\nBen"), Class { id: "2".into(), ..class("Ben") });
    let may_move = |name| Filed::may_be_misplaced(&result(name, "", "ox"), &holder, &other);
    assert_eq!(["Ann", "Ben", "Zed"].map(may_move), [false, true, true]);
    let moved = filed(&holder, &[("Ben", "", "ox")])[0].moved_to(&other);
    assert_eq!((moved.class.as_str(), moved.owner), ("2", Owner::Pupil(other.pupils[0].id)));
}

#[test]
fn a_waiting_result_tells_which_of_two_namesakes_played_it() {
    let classes =
        [class("Ben"), Class { id: "2".into(), ..Class::default() }.with_names("Ben").unwrap()];
    let seat = |profile: Profile| {
        let id = HandIn::id(&NOW.id(7), &profile);
        Class::seat_of(&classes, &HandIn::profile_of(&id)).map(|(_, class)| class.id.as_str())
    };
    assert_eq!(classes.each_ref().map(|it| seat(it.pupils[0].profile())), [Some("1"), Some("2")]);
    assert_eq!(seat(Profile::default()), None);
}

#[test]
fn a_name_used_again_is_a_new_week_but_a_corrected_word_is_not() {
    let class = class("Ann\nBen");
    let filed = filed(
        &class,
        &[
            ("Ann", "Spellings", "one,two,thre"),
            ("Ben", "Spellings", "one,two,three"),
            ("Ann", "Spellings", "red,blue=bloo"),
        ],
    );
    let expected = ["Spellings|Spellings", "Ann 3>3/3 1>1/2", "Ben 3>3/3 -"];
    assert_eq!(table(&Markbook::new(&class, &filed, TestIfAny)), expected);
}

#[test]
fn doubts_are_asked_by_name_unless_it_could_be_either_of_two() {
    let class = class("Ann Brown\nAnn Cole\nMichael");
    let names = ["Ann", "Micheal", "micheal", "Ann", "", "Zed"];
    let mut filed = filed(&class, &names.map(|name| (name, "Week 1", "cat")));
    filed[5].owner = Owner::Nobody;
    let book = Markbook::new(&class, &filed, TestIfAny);
    let asked: Vec<_> =
        book.doubts.iter().map(|it| (&it.results[..], it.candidates.len())).collect();
    assert_eq!(asked, [(&[0][..], 2), (&[1, 2], 1), (&[3], 2), (&[4], 0)]);
    assert_eq!(book.weeks, []);
}

#[test]
fn without_a_class_each_name_is_a_pupil() {
    let filed =
        filed(&class(""), &[("Ann", "W", "ox=oks"), ("ann ", "W", "ox"), ("Ben", "W", "ox")]);
    assert_eq!(
        table(&Markbook::new(&class(""), &filed, TestIfAny)),
        ["W", "Ann 0>1/1", "Ben 1>1/1"]
    );
}

#[test]
fn one_game_has_one_id_however_it_is_signed_and_twins_have_two() {
    let id = |name, words| Filed::id_of(&result(name, "Week 1", words));
    assert_eq!(id("Ann", "cat"), id(" ann", "cat"));
    assert_ne!(id("Ann", "cat"), id("Ben", "cat"));
    assert_ne!(id("Ann", "cat"), id("Ann", "cat=kat"));
}

#[test]
fn thirty_tests_of_twenty_words_fill_two_codes() {
    let list = "accident,believe,calendar,decide,early,famous,grammar,height,island,knowledge,\
        library,material,natural,often,peculiar,quarter,recent,separate,though,various";
    let sit = |pupil: usize| {
        let word = |(place, word): (usize, &str)| match (place + pupil) % 7 {
            0 => format!("{word}={}", &word[1..]),
            _ => word.into(),
        };
        let words: Vec<String> = list.split(',').enumerate().map(word).collect();
        result(&format!("Pupil {pupil}"), "Week 1", &words.join(","))
    };
    let results: Vec<_> = (0..30).map(sit).collect();
    let tokens: Vec<String> =
        Digest::pack(results.clone(), 850).iter().map(Digest::token).collect();
    assert_eq!(tokens.iter().map(|it| it.len() <= 850).collect::<Vec<_>>(), [true; 2]);
    assert_eq!(
        tokens.iter().flat_map(|it| Digest::parse(it).unwrap().0).collect::<Vec<_>>(),
        results
    );
}

#[test]
fn a_short_code_cannot_ask_for_millions_of_marks() {
    let words: Vec<String> = (0..1_000).map(|it| format!("w{it}")).collect();
    let token = Digest(vec![result("", "", &words.join(",")); 21]).token();
    assert_eq!(Digest::parse(&token).unwrap_err().to_string(), "is past the limit of 20000 words");
}

#[test]
fn a_pupil_has_their_own_keys_but_for_those_of_the_device() {
    let (first, ann) = (Profile::default(), Profile("7".into()));
    for (key, place) in [
        ("recess:game:hangman", "recess:pupil:7:game:hangman"),
        ("recess:setting:theme", "recess:pupil:7:setting:theme"),
        ("recess:word:en:SAID", "recess:pupil:7:word:en:SAID"),
        ("recess:list:1", "recess:list:1"),
        ("recess:hand-in:1", "recess:hand-in:1"),
    ] {
        assert_eq!((ann.place_of(key), first.place_of(key)), (place.into(), key.into()));
        assert_eq!(ann.key_at(place).as_deref(), Some(key));
    }
    assert_eq!(ann.key_at("recess:game:hangman"), None);
}

#[test]
fn an_export_carries_the_markbook_and_merges_each_pupils_values_by_their_kind() {
    let (class, here, there) = (class("Ann"), MemoryStorage::default(), MemoryStorage::default());
    let theirs = WithMarkbook { marks: MemoryStorage::default(), rest: &there };
    let filed = filed(&class, &[("Ann", "Week 1", "said=sed")]).remove(0);
    Store(&theirs).put(&filed.stored_id(), &filed).unwrap();
    Store(&theirs).put("1", &class).unwrap();
    Store(&here).put("1", &class.with_names("Ann\nBen").unwrap()).unwrap();
    there.set("recess:pupil:7:stars:1", "1|3").unwrap();
    here.set("recess:pupil:7:stars:1", "1|1").unwrap();

    let ours = WithMarkbook { marks: MemoryStorage::default(), rest: &here };
    export::merge(Store(&ours), &export::write(Store(&theirs))).unwrap();
    assert_eq!(Store(&ours.marks).get_all::<Filed>(), [(filed.stored_id(), filed)]);
    assert_eq!(here.keys("recess:mark:"), [""; 0]);
    assert_eq!(here.get("recess:pupil:7:stars:1").as_deref(), Some("1|3"));
    assert_eq!(Class::load_all(Store(&here))[0].names(), "Ann\nBen");
}

#[test]
fn a_register_that_was_pasted_on_two_devices_is_one_class_after_an_import() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    let class_of =
        |id: &str, names| Class { id: id.into(), ..Class::default() }.with_names(names).unwrap();
    let (ours, theirs) = (class("Ann\nBen"), class_of("2", "ben\nAnn"));
    let [ann, their_ann] = [&ours.pupils[0], &theirs.pupils[1]].map(|it| it.id);
    let filed = filed(&theirs, &[("Ann", "Week 1", "said=sed")]).remove(0);
    Store(&here).put("1", &ours).unwrap();
    Store(&there).put("2", &theirs).unwrap();
    Store(&there).put("3", &class_of("3", "Ann")).unwrap();
    Store(&there).put(&filed.stored_id(), &filed).unwrap();
    Store(&there).put(&format!("5-6-{their_ann}"), &HandIn::Done).unwrap();
    there.set(&format!("recess:pupil:{their_ann}:stars:1"), "1|3").unwrap();

    for _ in 0..2 {
        export::merge(Store(&here), &export::write(Store(&there))).unwrap();
        assert_eq!(Class::load_all(Store(&here)), [ours.clone(), class_of("3", "Ann")]);
        let joined = Filed { class: "1".into(), owner: Owner::Pupil(ann), ..filed.clone() };
        assert_eq!(Store(&here).get_all::<Filed>(), [(joined.stored_id(), joined)]);
        assert_eq!(here.keys("recess:pupil:"), [format!("recess:pupil:{ann}:stars:1")]);
        assert_eq!(here.keys("recess:hand-in:"), [format!("recess:hand-in:5-6-{ann}")]);
    }
}

#[test]
fn room_is_made_from_the_oldest_replay_whoever_it_belongs_to() {
    let keys = ["recess:replay:3", "recess:pupil:7:replay:2", "recess:pupil:7:result:1"];
    let memory = MemoryStorage::holding(keys.map(|key| (key.into(), "1|".into())));
    memory.room.set(Some(3));
    Store(&memory).put("", &Player::new("Ann")).unwrap();
    assert_eq!(keys.map(|key| memory.get(key).is_some()), [true, false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_change_to_a_digest_or_a_week_panics(changes in prop::collection::vec((0..200_usize, 0..64_u8), 1..4)) {
        let week = include_str!("../../../tests/golden/class.tsv").lines().find_map(|it| it.split_once("#/week/"));
        let digest = Digest(vec![result("Ann", "W", "said=sed,was"), result("Ben", "W", "said,was")]).token();
        for (purpose, token) in [(Purpose::Digest, digest.as_str()), (Purpose::Week, week.map_or("", |it| it.1))] {
            let mut digits = crate::records::token::unseal(purpose, token).unwrap();
            for &(place, digit) in &changes {
                let place = place % digits.len();
                digits[place] = digit;
            }
            let token = seal(purpose, &digits);
            if let Ok(Digest(results)) = Digest::parse(&token) {
                let filed: Vec<_> = results.into_iter().map(|it| Filed::new(it, &class(""), &[], NOW, 0)).collect();
                prop_assert!(Markbook::new(&class(""), &filed, TestIfAny).weeks.len() <= filed.len());
            }
            if let Ok(week) = Week::parse(&token) {
                prop_assert!(week.steps.iter().all(|step| week.step(week.lists[0].0, step).is_some()));
            }
        }
    }
}
