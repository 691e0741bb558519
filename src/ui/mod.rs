//! The screens. `play` holds what the three games share, and `parts` what every screen does.

mod app;
mod banner;
mod challenge;
mod daily;
mod dates;
mod hangman;
mod home;
mod lasting;
mod linked_list;
mod links;
mod lists;
mod loading;

mod on_demand;
mod parts;
mod play;
mod reactive;
mod replay;
mod routes;
mod scramble;
mod settings;
mod sharing;
mod snake;
mod stats;
mod usual;
mod word_data;

use std::cell::Cell;

use leptos::mount::mount_to;
use leptos::prelude::*;

use self::reactive::effect;
use crate::browser::{location, page};

/// Takes over the page, and shows the screen for each address from then on.
pub fn start() {
    let Some(root) = page::find("#app") else { return };
    mount_to(root.clone(), move || {
        let app = app::app();
        root.set_inner_html("");
        location::on_change(move || app.address.set(location::current())).forget();

        page::mark_tabbing().forget();

        // Each visit is mounted afresh, so that nothing of one game can linger into the next.
        let visit = Cell::new(None);
        effect(move || {
            let address = app.address.get();
            drop(visit.take());
            visit.set(Some(untrack(|| mount_to(root.clone(), || routes::screen(address)))));
        });
        banner::banner()
    })
    .forget();
}
