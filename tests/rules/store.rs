use recess::records::{Backend, Finished, History, Settings, Store, StoreError, Switch, Theme};

use crate::memory_storage::{MemoryStorage, keep_hangman};

const THEME: &str = "recess:setting:theme";

#[test]
fn settings_are_remembered_and_two_tabs_keep_both_changes() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [Settings::load(Store(&storage)); 2];
    assert_eq!(one.sound, Switch::Off);
    one.choose("theme", "dark", Store(&storage)).unwrap();
    other.choose("sound", "on", Store(&storage)).unwrap();
    assert_eq!(storage.get(THEME).unwrap(), "1|dark");
    assert_eq!(
        Settings::load(Store(&storage)),
        Settings { theme: Theme::Dark, sound: Switch::On, ..Settings::default() }
    );
}

#[test]
fn a_newer_value_is_left_untouched() {
    let storage = MemoryStorage::default();
    storage.set(THEME, "2|sepia").unwrap();
    let mut settings = Settings::load(Store(&storage));
    assert_eq!(settings.choose("theme", "dark", Store(&storage)), Err(StoreError::Newer));
    assert_eq!((settings.theme, storage.get(THEME).unwrap().as_str()), (Theme::Dark, "2|sepia"));
}

#[test]
fn each_damaged_value_is_set_aside_and_saving_goes_on() {
    let storage = MemoryStorage::default();
    for damaged in ["1|da", "{oops"] {
        storage.set(THEME, damaged).unwrap();
        let mut settings = Settings::load(Store(&storage));
        assert_eq!(settings, Settings::default());
        settings.choose("theme", "light", Store(&storage)).unwrap();
    }
    assert_eq!(storage.contents().values().collect::<Vec<_>>(), ["1|da", "{oops", "1|light"]);
}

#[test]
fn old_replays_make_room_and_results_never_do() {
    let storage = MemoryStorage::with_room(2_100);
    let kept: Vec<Finished> = (0..18).map(|day| keep_hangman(&storage, day, "cat")).collect();
    assert_eq!(History::load(Store(&storage)).0, kept);
    let replays: Vec<bool> = kept.iter().map(|each| each.tape(Store(&storage)).is_some()).collect();
    assert!(replays.is_sorted() && !replays[0] && replays[17], "{replays:?}");
    assert!(storage.held.borrow().is_empty());
}

#[test]
fn what_cannot_fit_is_held_and_costs_no_replay() {
    let storage = MemoryStorage::with_room(1_000);
    keep_hangman(&storage, 0, "cat");
    let before = storage.contents();
    assert_eq!(Store(&storage).write("list:1", &"x".repeat(1_000)), Err(StoreError::Full));
    assert_eq!(storage.contents(), before);
    assert_eq!(*storage.held.borrow(), ["recess:list:1"]);
}

#[test]
fn one_damaged_or_newer_result_leaves_the_rest_whole() {
    let storage = MemoryStorage::default();
    let [cut, newer, whole] = [0, 1, 2].map(|day| keep_hangman(&storage, day, "cat"));
    let [cut, newer] = [cut, newer].map(|result| format!("recess:result:{}", result.id));
    let stored = storage.get(&cut).unwrap();
    storage.set(&cut, &stored[..stored.len() - 1]).unwrap();
    storage.set(&newer, "2|who knows").unwrap();

    assert_eq!(History::load(Store(&storage)).0, [whole]);
    assert_eq!(storage.get(&newer).unwrap(), "2|who knows");
    assert_eq!(storage.keys("recess:damaged:result:").len(), 1);
}

#[test]
fn erasing_leaves_other_apps_alone() {
    let storage = MemoryStorage::default();
    storage.set("homework", "done").unwrap();
    keep_hangman(&storage, 0, "cat");
    Store(&storage).erase();
    assert_eq!(storage.keys(""), ["homework"]);
}
