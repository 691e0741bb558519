//! Numbers, plurals, dates and lists, as the browser writes them for the player's region.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;

use js_sys::Intl::{
    Collator, DateTimeFormat, DisplayNames, DisplayNamesOptions, DisplayNamesType, ListFormat,
    NumberFormat, PluralRules,
};
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::records::Day;
use crate::records::csv::Separator;
use crate::words::Language;

const DAY_MILLIS: f64 = 86_400_000.0;

/// The options of an `Intl` formatter, by name.
pub type Options = &'static [(&'static str, &'static str)];

thread_local! {
    static LOCALES: RefCell<Array> = RefCell::default();
    static IS_ENGLISH: Cell<bool> = const { Cell::new(false) };
    static NUMBERS: Formatters<Function> =
        Formatters::new(|locales, options| NumberFormat::new(locales, options).format());
    static PLURALS: Formatters<PluralRules> = Formatters::new(PluralRules::new);
    static DATES: Formatters<Function> =
        Formatters::new(|locales, options| DateTimeFormat::new(locales, options).format());
}

/// Has all that follows written in a language: as the browser's own region does, if it speaks it.
pub fn speak(language: Language) {
    let own = super::window().navigator().language();
    let usual = if language == Language::ENGLISH { "en-GB" } else { language.tag() };
    let locale = own.filter(|own| Language::parse(own) == Some(language));
    LOCALES.set(Array::of1(&locale.as_deref().unwrap_or(usual).into()));
    IS_ENGLISH.set(language == Language::ENGLISH);
    NUMBERS.with(Formatters::forget);
    PLURALS.with(Formatters::forget);
    DATES.with(Formatters::forget);
}

/// As in "Welsh". One that the browser has no name for goes by its tag.
pub fn language_name(language: Language) -> String {
    let options = DisplayNamesOptions::new();
    options.set_type(DisplayNamesType::Language);
    let names = LOCALES.with_borrow(|locales| DisplayNames::new(locales, &options));
    names.of(language.tag()).map_or_else(|| language.to_string(), String::from)
}

pub fn number(number: f64, options: Options) -> String {
    // A page's first `NumberFormat` costs a tenth of a second visit, and these need none.
    if IS_ENGLISH.get() && options.is_empty() && number.fract() == 0.0 && number.abs() < 1_000.0 {
        return plain_digits(number);
    }
    call(&NUMBERS.with(|all| all.get(options)), number)
}

/// As a program would write it, whatever the language.
pub fn plain_digits(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}

/// The CLDR category of a number, such as `one` or `other`.
pub fn plural_category(number: f64, options: Options) -> String {
    PLURALS.with(|all| all.get(options)).select(number).into()
}

/// A day has no time zone, so the options must ask for UTC.
pub fn date(day: Day, options: Options) -> String {
    let millis = (f64::from(day.number()) - f64::from(Day::EPOCH.number())) * DAY_MILLIS;
    call(&DATES.with(|all| all.get(options)), millis)
}

/// As in "Foxes, Frogs and Owls".
pub fn list(items: &[String]) -> String {
    let items: Array = items.iter().map(JsValue::from).collect();
    LOCALES.with_borrow(|locales| ListFormat::new(locales, &Object::new()).format(&items).into())
}

/// Orders names as the browser's own language does.
pub fn name_order() -> impl Fn(&str, &str) -> Ordering {
    let compare = Collator::new(&own_locales(), &Object::new()).compare();
    move |one, other| {
        let sign = compare.call2(&JsValue::UNDEFINED, &one.into(), &other.into());
        sign.ok().and_then(|sign| sign.as_f64()).unwrap_or_default().total_cmp(&0.0)
    }
}

/// What a spreadsheet on this device expects between cells.
pub fn csv_separator() -> Separator {
    let half = call(&NumberFormat::new(&own_locales(), &Object::new()).format(), 0.5);
    if half.contains(',') { Separator::Semicolon } else { Separator::Comma }
}

fn own_locales() -> Array {
    super::window().navigator().language().into_iter().map(JsValue::from).collect()
}

fn call(format: &Function, number: f64) -> String {
    let text = format.call1(&JsValue::UNDEFINED, &number.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// A formatter is slow to make, so one is kept for each set of options.
struct Formatters<F> {
    make: fn(&Array, &Object) -> F,
    made: RefCell<Vec<(Options, F)>>,
}

impl<F: Clone + JsCast> Formatters<F> {
    fn new(make: fn(&Array, &Object) -> F) -> Self {
        Self { make, made: RefCell::default() }
    }

    fn forget(&self) {
        self.made.take();
    }

    fn get(&self, options: Options) -> F {
        if let Some((_, known)) = self.made.borrow().iter().find(|(known, _)| *known == options) {
            return known.clone();
        }
        let object = Object::new();
        // Scores and clocks are bare digits, which other numbers must match.
        for &(name, value) in options.iter().chain(&[("numberingSystem", "latn")]) {
            let _ = Reflect::set(&object, &name.into(), &value.into());
        }
        let formatter = LOCALES.with_borrow(|locales| (self.make)(locales, &object));
        self.made.borrow_mut().push((options, formatter.clone()));
        formatter
    }
}
