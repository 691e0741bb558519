use recess::records::{Backend, Finished, History, Settings, Store, StoreError, Switch, Theme};

use crate::shelf::{Shelf, keep_hangman};

const THEME: &str = "recess:setting:theme";

#[test]
fn settings_are_remembered_and_two_tabs_keep_both_changes() {
    let shelf = Shelf::default();
    let [mut one, mut other] = [Settings::load(Store(&shelf)); 2];
    assert_eq!(one.sound, Switch::Off);
    one.choose("theme", "dark", Store(&shelf)).unwrap();
    other.choose("sound", "on", Store(&shelf)).unwrap();
    assert_eq!(shelf.get(THEME).unwrap(), "1|dark");
    assert_eq!(
        Settings::load(Store(&shelf)),
        Settings { theme: Theme::Dark, sound: Switch::On, ..Settings::default() }
    );
}

#[test]
fn a_newer_value_is_left_untouched() {
    let shelf = Shelf::default();
    shelf.set(THEME, "2|sepia").unwrap();
    let mut settings = Settings::load(Store(&shelf));
    assert_eq!(settings.choose("theme", "dark", Store(&shelf)), Err(StoreError::Newer));
    assert_eq!((settings.theme, shelf.get(THEME).unwrap().as_str()), (Theme::Dark, "2|sepia"));
}

#[test]
fn each_damaged_value_is_set_aside_and_saving_goes_on() {
    let shelf = Shelf::default();
    for damaged in ["1|da", "{oops"] {
        shelf.set(THEME, damaged).unwrap();
        let mut settings = Settings::load(Store(&shelf));
        assert_eq!(settings, Settings::default());
        settings.choose("theme", "light", Store(&shelf)).unwrap();
    }
    assert_eq!(shelf.contents().values().collect::<Vec<_>>(), ["1|da", "{oops", "1|light"]);
}

#[test]
fn old_replays_make_room_and_results_never_do() {
    let shelf = Shelf::with_room(2_100);
    let kept: Vec<Finished> = (0..18).map(|day| keep_hangman(&shelf, day, "cat")).collect();
    assert_eq!(History::load(Store(&shelf)).0, kept);
    let replays: Vec<bool> = kept.iter().map(|each| each.tape(Store(&shelf)).is_some()).collect();
    assert!(replays.is_sorted() && !replays[0] && replays[17], "{replays:?}");
    assert!(shelf.held.borrow().is_empty());
}

#[test]
fn what_cannot_fit_is_held_and_costs_no_replay() {
    let shelf = Shelf::with_room(1_000);
    keep_hangman(&shelf, 0, "cat");
    let before = shelf.contents();
    assert_eq!(Store(&shelf).write("list:1", &"x".repeat(1_000)), Err(StoreError::Full));
    assert_eq!(shelf.contents(), before);
    assert_eq!(*shelf.held.borrow(), ["recess:list:1"]);
}

#[test]
fn one_damaged_or_newer_result_leaves_the_rest_whole() {
    let shelf = Shelf::default();
    let [cut, newer, whole] = [0, 1, 2].map(|day| keep_hangman(&shelf, day, "cat"));
    let [cut, newer] = [cut, newer].map(|result| format!("recess:result:{}", result.id));
    let stored = shelf.get(&cut).unwrap();
    shelf.set(&cut, &stored[..stored.len() - 1]).unwrap();
    shelf.set(&newer, "2|who knows").unwrap();

    assert_eq!(History::load(Store(&shelf)).0, [whole]);
    assert_eq!(shelf.get(&newer).unwrap(), "2|who knows");
    assert_eq!(shelf.keys("recess:damaged:result:").len(), 1);
}

#[test]
fn erasing_leaves_other_apps_alone() {
    let shelf = Shelf::default();
    shelf.set("homework", "done").unwrap();
    keep_hangman(&shelf, 0, "cat");
    Store(&shelf).erase();
    assert_eq!(shelf.keys(""), ["homework"]);
}
