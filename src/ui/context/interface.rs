//! Which language the interface is in: the address's, or else the setting's, or else the browser's.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::CurrentSettings;
use crate::browser::fetch::FetchError;
use crate::browser::page;
use crate::ui::messages::{Locale, t};
use crate::words::Language;

#[derive(Clone, Copy)]
pub struct Interface {
    settings: CurrentSettings,
    asked: StoredValue<Asked>,
    troubles: RwSignal<usize>,
}

/// What holds for the rest of the visit.
#[derive(Clone, Default)]
pub struct Asked {
    /// The `ui` of an address, which may be one that we lack.
    pub tag: String,
    /// Why the messages did not come. No later screen waits for them again.
    pub failure: Option<FetchError>,
}

pub fn use_interface() -> Interface {
    expect_context()
}

impl Interface {
    pub fn new(settings: CurrentSettings) -> Self {
        show(Locale::current(), Vec::new());
        Self { settings, asked: StoredValue::default(), troubles: RwSignal::new(0) }
    }

    /// Takes the `ui` of an address, or nothing to go by the setting again.
    pub fn ask_for(self, tag: String) {
        let is_unknown = !tag.is_empty() && Locale::from_tag(&tag).is_none();
        self.asked.set_value(Asked { tag, failure: None });
        self.troubles.set(is_unknown.into());
    }

    /// Whether it is not in the language that was asked for. This is followed like a signal.
    pub fn has_trouble(self) -> bool {
        self.troubles.get() > 0
    }

    pub fn dismiss_trouble(self) {
        self.troubles.set(0);
    }

    pub fn asked(self) -> Asked {
        self.asked.get_value()
    }

    /// Runs `then` once the language that is wanted is current, or has failed to come.
    pub fn when_ready(self, then: impl FnOnce() + 'static) {
        let locale = self.wanted();
        if locale == Locale::current() {
            then();
        } else if locale.language == Language::ENGLISH {
            show(locale, Vec::new());
            then();
        } else {
            spawn_local(async move {
                match locale.fetch("messages").await {
                    Ok(_) if locale != self.wanted() => {}
                    Ok(templates) => show(locale, templates),
                    Err(error) => {
                        self.asked.set_value(Asked { failure: Some(error), ..Asked::default() });
                        self.troubles.set(1);
                    }
                }
                then();
            });
        }
    }

    fn wanted(self) -> Locale {
        let Asked { tag, failure } = self.asked();
        let asked = failure.map(|_| Locale::current()).or_else(|| Locale::from_tag(&tag));
        asked.unwrap_or_else(|| Locale::of(self.settings.interface_language()))
    }
}

fn show(locale: Locale, templates: Vec<String>) {
    locale.make_current(templates, || t!("own-name"));
    // A crashed app cannot word its own last card, so `site/boot.js` is given that now.
    page::mark("data-heading", &t!("page-failure-heading"));
    page::mark("data-crashed", &t!("page-failure-crashed"));
    page::mark("data-reload", &t!("page-failure-reload"));
}
