//! Export files, and every stored value that one can bring.
#![no_main]

#[expect(dead_code, reason = "each target uses a part of it")]
#[path = "../tests/rules/forge.rs"]
mod forge;
#[expect(dead_code, reason = "this target uses a part of it")]
#[path = "../tests/rules/memory_storage.rs"]
mod memory_storage;

use memory_storage::MemoryStorage;
use recess::games::hangman::Hangman;
use recess::records::lists::WordList;
use recess::records::{History, Mode, Occasion, Saved, Settings, Store, Tally, export};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (storage, text) = (MemoryStorage::with_room(20_000), String::from_utf8_lossy(bytes));
    let store = Store(&storage);
    let sum = forge::fnv(text.lines().flat_map(|line| line.bytes().chain([b'\n'])));
    for file in [
        &*text,
        &format!("Recess export 1\n{}\nend {sum}", text.lines().collect::<Vec<_>>().join("\n")),
    ] {
        if export::merge(store, file).is_err() {
            assert!(storage.contents().is_empty());
        }
    }

    let (history, now) = (History::load(store), memory_storage::noon(0));
    for result in &history.0 {
        let _ = (
            history.standing(result),
            Tally::of(&history.ranking(&result.board)).average(),
            result.tape(store),
        );
    }
    for mode in Mode::DAILIES {
        history.daily_streak(mode, now.day);
        Saved::resume::<Hangman>(store, &Occasion::current_daily(mode, store, now));
    }
    drop((history.to_csv(), history.bests(), Settings::load(store), WordList::load_all(store)));
    export::merge(Store(&MemoryStorage::default()), &export::write(store)).unwrap();
});
