//! The school's system, through the object that SCORM 1.2 has it put in a window around ours.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::window;

/// The standard looks through seven. A top window is its own parent.
const MOST_FRAMES: usize = 20;

pub struct Lms(JsValue);

impl Lms {
    /// Begins a session, if there is a system and it agrees.
    pub fn connect() -> Option<Self> {
        let outwards = |start: Option<JsValue>| {
            std::iter::successors(start, |window| member(window, "parent")).take(MOST_FRAMES)
        };
        let own = || outwards(Some(window().into()));
        let openers = own().last().and_then(|top| member(&top, "opener"));
        let lms = Self(own().chain(outwards(openers)).find_map(|window| member(&window, "API"))?);
        lms.agrees("LMSInitialize", &[""]).then_some(lms)
    }

    pub fn get(&self, element: &str) -> String {
        self.call("LMSGetValue", &[element]).and_then(|it| it.as_string()).unwrap_or_default()
    }

    pub fn set(&self, element: &str, value: &str) -> bool {
        self.agrees("LMSSetValue", &[element, value])
    }

    pub fn commit(&self) -> bool {
        self.agrees("LMSCommit", &[""])
    }

    pub fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }

    fn agrees(&self, name: &str, arguments: &[&str]) -> bool {
        self.call(name, arguments).is_some_and(|answer| answer == "true" || answer == true)
    }

    fn call(&self, name: &str, arguments: &[&str]) -> Option<JsValue> {
        let arguments: Array = arguments.iter().map(|&it| JsValue::from(it)).collect();
        member(&self.0, name)?.dyn_into::<Function>().ok()?.apply(&self.0, &arguments).ok()
    }
}

/// Nothing, too, where a window of another origin refuses to be asked.
fn member(owner: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(owner, &name.into()).ok().filter(JsValue::is_truthy)
}
