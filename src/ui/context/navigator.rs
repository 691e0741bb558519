//! The route that is showing, kept in step with the address bar.

use leptos::prelude::*;

use super::interface::Interface;
use crate::browser::{compose, location, page};
use crate::games::ModeSpec;
use crate::records::{Route, RouteError};

#[derive(Clone, Copy)]
pub struct Navigator {
    modes: StoredValue<Vec<&'static ModeSpec>>,
    route: StoredValue<Result<Route, RouteError>>,
    screens_opened: RwSignal<usize>,
    interface: Interface,
}

pub fn use_navigator() -> Navigator {
    expect_context()
}

impl Navigator {
    /// Follows the address bar, in which these modes may be asked for.
    pub fn new(modes: Vec<&'static ModeSpec>, interface: Interface) -> Self {
        let navigator = Self {
            modes: StoredValue::new(modes),
            route: StoredValue::new(Ok(Route::Home)),
            screens_opened: RwSignal::new(0),
            interface,
        };
        navigator.follow_address_bar();
        StoredValue::new_local(location::on_change(move || navigator.follow_address_bar()));
        navigator
    }

    pub fn modes(self) -> Vec<&'static ModeSpec> {
        self.modes.get_value()
    }

    pub fn route(self) -> Result<Route, RouteError> {
        self.route.get_value()
    }

    /// Changes whenever a screen is to be opened afresh. It is 0 until the first one's language is here.
    pub fn screens_opened(self) -> usize {
        self.screens_opened.get()
    }

    /// Which screen of this visit is showing, counted from 1.
    pub fn screen_number(self) -> usize {
        self.screens_opened.get_untracked()
    }

    pub fn parse(self, fragment: &str) -> Result<Route, RouteError> {
        Route::parse(fragment, &self.modes.read_value(), compose)
    }

    /// Opens a screen afresh, even if it is the one showing.
    pub fn go(self, route: Route) {
        if self.parse(&location::fragment()).as_ref() == Ok(&route) {
            location::leave_note("");
        } else {
            location::push(&route.to_string());
        }
        self.open(Ok(route));
    }

    /// Opens a screen again with a new [note](location::note), if it is still the one showing.
    pub fn reopen(self, screen: usize, note: &str) {
        if self.screen_number() == screen {
            location::leave_note(note);
            self.replace_screen();
        }
    }

    fn follow_address_bar(self) {
        let fragment = location::fragment();
        if let Some(tag) = Route::parameter(&fragment, "ui") {
            self.interface.ask_for(tag);
        }
        self.open(self.parse(&fragment));
    }

    fn open(self, route: Result<Route, RouteError>) {
        self.route.set_value(route);
        self.interface.when_ready(move || self.replace_screen());
    }

    fn replace_screen(self) {
        // Otherwise a field would report its change as it is removed, to a screen that is gone.
        page::leave_field();
        *self.screens_opened.write() += 1;
    }
}
