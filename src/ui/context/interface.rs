//! Which language the interface is in: the address's, or else the setting's, or else the browser's.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::CurrentSettings;
use crate::browser::fetch::{self, FetchError};
use crate::browser::page;
use crate::ui::messages::{Locale, Translation, t};
use crate::words::{Language, Pack};

#[derive(Clone, Copy)]
pub struct Interface {
    settings: CurrentSettings,
    /// The tag that an address gave, which holds for the rest of the visit.
    asked: StoredValue<String>,
    /// The tag of the locale that is current.
    shown: StoredValue<String>,
    pub trouble: RwSignal<Option<InterfaceTrouble>>,
}

#[derive(Clone)]
pub enum InterfaceTrouble {
    Unknown(String),
    NotLoaded(FetchError),
}

pub fn use_interface() -> Interface {
    expect_context()
}

impl Interface {
    pub fn new(settings: CurrentSettings) -> Self {
        let (asked, shown) = (StoredValue::default(), StoredValue::default());
        let interface = Self { settings, asked, shown, trouble: RwSignal::new(None) };
        interface.show("en".into(), Locale::ENGLISH);
        interface
    }

    /// Takes the `ui` of an address, or nothing to go by the setting again.
    pub fn ask_for(self, tag: &str) {
        let known = Language::parse(tag).filter(|&it| it.is_spoken() && page::includes(it));
        let is_bracketed = tag.eq_ignore_ascii_case(Locale::BRACKETED_TAG);
        let own = if is_bracketed {
            Some(Locale::BRACKETED_TAG)
        } else {
            known.as_ref().map(Language::tag)
        };
        self.asked.set_value(own.unwrap_or_default().into());
        self.trouble
            .set((own.is_none() && !tag.is_empty()).then(|| InterfaceTrouble::Unknown(tag.into())));
    }

    /// Runs `then` once the language that is wanted is current, or has failed to come.
    pub fn when_ready(self, then: impl FnOnce() + 'static) {
        let tag = self.wanted();
        match Language::parse(&tag).unwrap_or(Language::ENGLISH) {
            _ if tag == *self.shown.read_value() => {}
            _ if tag == Locale::BRACKETED_TAG => self.show(tag, Locale::bracketed()),
            Language::ENGLISH => self.show(tag, Locale::ENGLISH),
            language => {
                return spawn_local(async move {
                    match fetch::pack(&format!("{tag}-menus/messages"), Translation::unpack).await {
                        Ok(_) if tag != self.wanted() => {}
                        Ok(translation) => self.show(tag, Locale::new(language, translation)),
                        Err(error) => {
                            // No later screen of this visit is to wait for it again.
                            self.asked.set_value(self.shown.get_value());
                            self.trouble.set(Some(InterfaceTrouble::NotLoaded(error)));
                        }
                    }
                    then();
                });
            }
        }
        then();
    }

    fn wanted(self) -> String {
        let asked = self.asked.get_value();
        if asked.is_empty() { self.settings.interface_language().tag().into() } else { asked }
    }

    fn show(self, tag: String, locale: Locale) {
        locale.make_current(|| t!("own-name"));
        self.shown.set_value(tag);
        // A crashed app cannot word its own last card, so `site/boot.js` is given that now.
        page::mark(
            "data-crashed",
            &[t!("page-failure-heading"), t!("page-failure-crashed"), t!("page-failure-reload")]
                .join("\n"),
        );
    }
}
