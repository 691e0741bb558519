use std::cell::RefCell;
use std::collections::BTreeMap;

use recess::records::{Backend, Settings, Store, StoreError, Switch, Theme};

#[derive(Default)]
struct Shelf(RefCell<BTreeMap<String, String>>);

impl Backend for Shelf {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
}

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
    assert_eq!(shelf.0.borrow().values().collect::<Vec<_>>(), ["1|da", "{oops", "1|light"]);
}
