use proptest::prelude::*;
use recess::records::export::{self, ImportError, Imported};
use recess::records::{Backend, FormatError, History, Mode, Moment, Occasion, Saved, Store, Tape};

use crate::memory_storage::{MemoryStorage, hangman, keep, keep_hangman, noon, occasion};
use crate::support::seeded;

fn played(days: std::ops::Range<u32>) -> MemoryStorage {
    let storage = MemoryStorage::default();
    days.for_each(|day| drop(keep_hangman(&storage, day, "cat")));
    storage
}

#[test]
fn import_merges_and_a_second_import_changes_nothing() {
    let (here, there) = (played(0..3), played(2..6));
    for (storage, theme, stars) in [(&here, "dark", ["3", "1"]), (&there, "light", ["1", "2"])] {
        Store(storage).write("setting:theme", theme).unwrap();
        Store(storage).write("stars:1", stars[0]).unwrap();
        Store(storage).write("stars:2", stars[1]).unwrap();
    }
    let file = export::write(Store(&there));

    assert_eq!(
        export::merge(Store(&here), &file),
        Ok(Imported { results: 3, others: 1, replays_left_out: 0 })
    );
    let history = History::load(Store(&here));
    assert_eq!(history, History::load(Store(&played(0..6))));
    assert!(history.0.iter().all(|result| result.tape(Store(&here)).is_some()));
    let values = ["setting:theme", "stars:1", "stars:2"]
        .map(|name| here.get(&format!("recess:{name}")).unwrap());
    assert_eq!(values, ["1|dark", "1|3", "1|2"]);

    let merged = here.contents();
    assert_eq!(export::merge(Store(&here), &file), Ok(Imported::default()));
    assert_eq!(here.contents(), merged);
}

#[test]
fn a_daily_finished_elsewhere_replaces_one_only_begun_here() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    let daily = Occasion::daily(Mode::DAILIES[0], noon(0).day);
    Saved { began: noon(0), result: None }
        .save(Store(&here), &daily, &Tape::of(&hangman("c")))
        .unwrap();
    keep(&there, &daily, &hangman("cat"), noon(0));
    export::merge(Store(&here), &export::write(Store(&there))).unwrap();
    assert!(Saved::is_finished(Store(&here), &daily));
}

#[test]
fn short_of_room_the_newest_replays_come_or_else_nothing_changes() {
    let file = export::write(Store(&played(1..11)));
    let tight = MemoryStorage::with_room(1_200);
    let imported = export::merge(Store(&tight), &file).unwrap();
    let replays =
        History::load(Store(&tight)).0.into_iter().map(|each| each.tape(Store(&tight)).is_some());
    assert!(replays.is_sorted());
    assert!(imported.results == 10 && (1..10).contains(&imported.replays_left_out), "{imported:?}");

    let full = MemoryStorage::with_room(600);
    keep_hangman(&full, 0, "cat");
    let before = full.contents();
    assert_eq!(export::merge(Store(&full), &file), Err(ImportError::NoRoom));
    assert_eq!(full.contents(), before);
}

#[test]
fn a_file_that_cannot_be_read_names_its_cause() {
    let (storage, file) = (MemoryStorage::default(), export::write(Store(&played(0..2))));
    for (bad, cause) in [
        ("word,clue".into(), ImportError::NotAnExport),
        (file.replacen('1', "2", 1), FormatError::Newer.into()),
        (file[..file.len() / 2].into(), FormatError::CutShort.into()),
        (file.replace("180", "190"), FormatError::Damaged.into()),
        (file.clone() + &" ".repeat(32 << 20), FormatError::PastLimit(32, "MB").into()),
        (
            file.replacen('\n', &"\na b".repeat(200_001), 1),
            FormatError::PastLimit(200_000, "stored values").into(),
        ),
    ] {
        assert_eq!(export::merge(Store(&storage), &bad), Err(cause));
    }
    assert!(storage.contents().is_empty());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn everything_comes_back_even_through_an_editor(values in prop::collection::btree_map(".{0,9}", "(?s).{0,20}", 0..9)) {
        let (from, to) = (MemoryStorage::default(), MemoryStorage::default());
        for (name, value) in &values {
            from.set(&format!("recess:{name}"), value).unwrap();
        }
        let file = format!("\u{FEFF}{}\r\n", export::write(Store(&from)).replace('\n', "\r\n"));
        export::merge(Store(&to), &file).unwrap();
        prop_assert_eq!(to.contents(), from.contents());
    }

    #[test]
    fn a_cut_or_altered_file_changes_nothing(place: prop::sample::Index, salt in 1..128u8) {
        let (storage, file) = (MemoryStorage::default(), export::write(Store(&played(0..2))));
        let place = place.index(file.trim_end().len());
        let mut altered = file.clone().into_bytes();
        altered[place] ^= salt;
        for bad in [&file[..place], &String::from_utf8_lossy(&altered)] {
            prop_assert!(export::merge(Store(&storage), bad).is_err());
        }
        prop_assert!(storage.contents().is_empty());
    }
}

#[test]
fn the_game_that_has_come_further_wins_either_way() {
    let slot = occasion("hangman");
    let saved = |guesses| {
        let (storage, game) = (MemoryStorage::default(), Saved { began: noon(0), result: None });
        game.save(Store(&storage), &slot, &Tape::of(&hangman(guesses))).unwrap();
        storage
    };
    for (here, there) in [(saved(""), saved("xc")), (saved("xc"), saved("z"))] {
        export::merge(Store(&here), &export::write(Store(&there))).unwrap();
        assert_eq!(here.contents(), saved("xc").contents());
    }
}

#[test]
fn a_daily_played_on_two_devices_has_one_result_that_counts() {
    let daily = Occasion::daily(Mode::DAILIES[0], noon(0).day);
    let played = |guesses, ended| {
        let storage = MemoryStorage::default();
        let id = keep(&storage, &daily, &hangman(guesses), ended).id;
        (storage, id)
    };
    let an_hour_later = Moment { millis: noon(0).millis + 3_600_000, ..noon(0) };
    let (won, won_id) = played("cat", an_hour_later);
    for (ended, is_ours_kept) in [(noon(0), true), (noon(3), false)] {
        let (here, lost_id) = played("bdefghi", ended);
        export::merge(Store(&here), &export::write(Store(&won))).unwrap();
        let history = History::load(Store(&here));
        let fair: Vec<&String> =
            history.0.iter().filter(|it| it.is_fair()).map(|it| &it.id).collect();
        let expected = if is_ours_kept { &lost_id } else { &won_id };
        assert_eq!(fair, [expected]);
        assert_eq!(Saved::load(Store(&here), &daily).unwrap().result.as_ref(), Some(expected));
    }
}

#[test]
fn pasted_results_from_two_devices_are_joined() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    Store(&here).write("draft:results", "ann\nbo").unwrap();
    Store(&there).write("draft:results", "bo\ncy\n").unwrap();
    for others in [1, 0] {
        assert_eq!(
            export::merge(Store(&here), &export::write(Store(&there))).unwrap().others,
            others
        );
        assert_eq!(here.get("recess:draft:results").unwrap(), "1|ann\nbo\ncy\n");
    }
}

#[test]
fn an_import_into_full_storage_lists_the_keys_once() {
    let roomy = played(0..60);
    let here =
        MemoryStorage::with_room(roomy.contents().iter().map(|it| it.0.len() + it.1.len()).sum());
    roomy.contents().iter().for_each(|(key, value)| here.set(key, value).unwrap());
    let imported = export::merge(Store(&here), &export::write(Store(&played(60..80)))).unwrap();
    assert_eq!((imported.results, here.listings.get()), (20, 1));
}
