use super::{Backend, MemoryStorage, Merge, Store, StoreError, Stored};
use crate::records::export::{self, Imported};
use crate::records::lists::{Assignment, Draft, OnlyDraft, ResultsDraft, WordList};
use crate::records::{AskedToPersist, Day, LastSetup, Seen, SiteAddress, Stars};
use crate::words::Word;
use crate::words::list::Entry;

/// A made-up kind, which has only this and its line in `kinds.rs`.
#[derive(Debug, PartialEq)]
pub struct Stickers(u32);

impl Stored for Stickers {
    const KEY: &str = "stickers:";
    const VERSION: u32 = 2;
    const MERGE: Merge<Self> = Merge::KeepFurthest(|stickers| stickers.0.into());

    fn from_stored(_album: &str, text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn from_older(_version: u32, _album: &str, tally: &str) -> Option<Self> {
        tally.matches('*').count().try_into().ok().map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_string()
    }
}

/// Another, which gives way when room runs out.
pub struct Doodle;

impl Stored for Doodle {
    const KEY: &str = "doodle:";
    const MAY_BE_DROPPED: bool = true;

    fn from_stored(_id: &str, _text: &str) -> Option<Self> {
        Some(Self)
    }

    fn to_stored(&self) -> String {
        String::new()
    }
}

fn import(into: &MemoryStorage, from: &MemoryStorage) -> Imported {
    export::merge(Store(into), &export::write(Store(from))).unwrap()
}

#[test]
fn a_new_kind_is_exported_imported_merged_and_erased() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    for (album, count) in [("birds", 5), ("cats", 1)] {
        Store(&here).put(album, &Stickers(count)).unwrap();
    }
    for (album, count) in [("birds", 2), ("cats", 4), ("dogs", 3)] {
        Store(&there).put(album, &Stickers(count)).unwrap();
    }
    assert_eq!(import(&here, &there), Imported { others: 2, ..Imported::default() });
    let merged = [("birds", 5), ("cats", 4), ("dogs", 3)];
    assert_eq!(
        Store(&here).get_all(),
        merged.map(|(album, count)| (album.into(), Stickers(count)))
    );

    Store(&here).erase();
    assert_eq!(Store(&here).get_all::<Stickers>(), []);
}

#[test]
fn a_kind_reads_its_older_versions_and_leaves_newer_ones_alone() {
    let storage = MemoryStorage::default();
    let store = Store(&storage);
    storage.set("recess:stickers:old", "1|***").unwrap();
    storage.set("recess:stickers:new", "3|7").unwrap();
    store.put("ours", &Stickers(1)).unwrap();
    assert_eq!(store.get_all(), [("old".into(), Stickers(3)), ("ours".into(), Stickers(1))]);
    assert_eq!(storage.get("recess:stickers:ours").unwrap(), "2|1");

    assert_eq!(store.put("new", &Stickers(1)), Err(StoreError::Newer));
    for album in ["new", "old", "ours"] {
        store.delete::<Stickers>(album);
    }
    assert_eq!(storage.keys(""), ["recess:stickers:new"]);
}

#[test]
fn the_oldest_of_whatever_may_be_dropped_makes_room() {
    let storage = MemoryStorage::default();
    let store = Store(&storage);
    storage.room.set(Some(3));
    store.put("1", &Doodle).unwrap();
    storage.set("recess:replay:2", "1|").unwrap();
    store.put("3", &Doodle).unwrap();

    for album in ["a", "b"] {
        store.put(album, &Stickers(1)).unwrap();
    }
    assert_eq!(storage.keys(""), ["recess:doodle:3", "recess:stickers:a", "recess:stickers:b"]);
    store.put("c", &Stickers(1)).unwrap();
    assert_eq!(store.put("d", &Stickers(1)), Err(StoreError::Full));
}

#[test]
fn the_small_kinds_keep_their_released_forms() {
    fn check<T: Stored + PartialEq>(id: &str, value: &T, key: &str, stored: &str) {
        let storage = MemoryStorage::default();
        Store(&storage).put(id, value).unwrap();
        assert_eq!(storage.get(key).as_deref(), Some(stored), "{key}");
        assert!(Store(&storage).get(id).as_ref() == Some(value), "{key}");
    }
    check("4", &Stars(3), "recess:stars:4", "1|3");
    check("hangman", &Seen::parse("cat dog"), "recess:seen:hangman", "1|cat dog ");
    check("snake", &LastSetup("#/snake".into()), "recess:last:snake", "1|#/snake");
    check("", &SiteAddress("https://a.example/".into()), "recess:site", "1|https://a.example/");
    check("", &AskedToPersist(Day::EPOCH), "recess:asked-to-persist", "1|1970-01-01");
    check("", &ResultsDraft("a|b".into()), "recess:draft:results", "1|a|b");
    let draft = OnlyDraft { id: "7".into(), name: "Pets".into(), text: "cat\ndog".into() };
    check("", &draft, "recess:draft:list", "1|7\nPets\ncat\ndog");
}

#[test]
fn a_kind_with_one_value_does_not_claim_longer_names() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    Store(&there).put("", &AskedToPersist(Day::EPOCH)).unwrap();
    there.set("recess:asked-to-persist-twice", "1|1970-01-02").unwrap();
    assert_eq!(Store(&there).get_all(), [(String::new(), AskedToPersist(Day::EPOCH))]);
    import(&here, &there);
    assert_eq!(here.keys(""), ["recess:asked-to-persist-twice"]);
}

#[test]
fn a_list_that_differs_is_kept_both_ways_and_only_once() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    for (storage, name) in [(&here, "Ours"), (&there, "Theirs")] {
        let entries = vec![Entry { word: Word::parse("cat").unwrap(), clue: None }];
        let list = WordList { name: name.into(), entries, ..WordList::default() };
        Store(storage).put("1", &Assignment::from(list)).unwrap();
    }
    assert_eq!([import(&here, &there).others, import(&here, &there).others], [1, 0]);
    let names: Vec<String> =
        Store(&here).get_all::<Assignment>().into_iter().map(|(_, it)| it.list.name).collect();
    assert_eq!(names, ["Ours", "Theirs"]);
}

#[test]
fn a_draft_reads_back_whole() {
    let storage = MemoryStorage::default();
    let entries = vec![Entry { word: Word::parse("cat").unwrap(), clue: Some("A\tpet".into()) }];
    let mut edited = Draft::editing("7-1", &WordList { entries, ..WordList::default() });
    edited.answer("words", "2");
    edited.answer("opening", "heading");
    for draft in [edited, Draft { text: "\n\na=b".into(), ..Draft::default() }] {
        Store(&storage).put("1", &draft).unwrap();
        assert_eq!(Draft::find(Store(&storage), "gone"), Some(("1".into(), draft)));
    }
}
