//! The screens. `play` holds what the three games share, and `parts` what every screen does.

mod app;
mod hangman;
mod home;
mod linked_list;
mod loading;
mod on_demand;
mod parts;
mod play;
mod reactive;
mod scramble;
mod settings;
mod snake;
mod word_data;

use std::cell::Cell;

use leptos::prelude::*;
use recess::records::{Address, AddressError};

use self::reactive::effect;
use crate::browser::{location, page};

/// Takes over the page, and shows the screen for each address from then on.
pub fn start() {
    let Some(root) = page::find("#app") else { return };
    root.set_inner_html("");
    leptos::mount::mount_to(root.clone(), move || {
        let app = app::app();
        location::on_change(move || app.address.set(location::current())).forget();
        // Each visit is mounted afresh, so that nothing of one game can linger into the next.
        let visit = Cell::new(None);
        effect(move || {
            let address = app.address.get();
            drop(visit.take());
            visit.set(Some(untrack(|| leptos::mount::mount_to(root.clone(), || screen(address)))));
        });
    })
    .forget();
}

fn screen(address: Result<Address, AddressError>) -> AnyView {
    let address = match address {
        Ok(address) => address,
        Err(error) => return parts::bad_address(&error),
    };
    if let Address::Game(setup) = &address {
        app::remember(setup);
        word_data::prefetch(setup);
    }
    match on_demand::screen(&address) {
        Some(part) => part.gate(&address.clone(), move |build| build(&address)),
        None => home::screen(),
    }
}
