//! Where the links that the app makes point, which in `recess.html` is for the user to say.

use super::storage::{Storage, use_storage};
use crate::browser::{location, page};
use crate::records::{Route, SiteAddress};

#[derive(Clone, Copy)]
pub struct Links(Storage);

pub fn use_links() -> Links {
    Links(use_storage())
}

impl Links {
    /// What goes before a route to make a link.
    pub fn base(self) -> String {
        if let Some(link) = page::packaged_link() {
            link.split('#').next().unwrap_or_default().into()
        } else if location::is_file() {
            self.site().unwrap_or_else(|| "recess.html".into())
        } else {
            location::page()
        }
    }

    pub fn to(self, route: &Route) -> String {
        format!("{}{route}", self.base())
    }

    /// Whether a link opens by itself on another device.
    pub fn are_portable(self) -> bool {
        self.base().starts_with("http")
    }

    /// The address that the user has given for links made in `recess.html`.
    pub fn site(self) -> Option<String> {
        self.0.store().get("").map(|SiteAddress(address)| address)
    }

    pub fn set_site(self, address: &str) {
        if address.is_empty() {
            self.0.store().delete::<SiteAddress>("");
        } else {
            self.0.save("", &SiteAddress(address.into()));
        }
    }
}
