//! The screens. `play` holds what the three games share, and `parts` what every screen does.

mod app;
mod hangman;
mod home;
mod linked_list;
mod parts;
mod play;
mod reactive;
mod scramble;
mod settings;
mod snake;
mod word_data;

use leptos::prelude::*;
use recess::records::{Address, AddressError, Mode};

use self::app::App;
use crate::browser::{location, page};

/// Takes over the page, and shows the screen for each address from then on.
pub fn start() {
    let Some(root) = page::find("#app") else { return };
    root.set_inner_html("");
    leptos::mount::mount_to(root.clone(), move || {
        let app = App::provide();
        location::on_change(move || app.address.set(location::current())).forget();
        // Each visit is mounted afresh, so that nothing of one game can linger into the next.
        Effect::new(move |last_visit| {
            let address = app.address.get();
            drop(last_visit);
            let visit = untrack(|| leptos::mount::mount_to(root.clone(), || screen(address)));
            page::focus_first(&["#letter-field", "[data-autofocus]", "h1"]);
            visit
        });
    })
    .forget();
}

fn screen(address: Result<Address, AddressError>) -> AnyView {
    match address {
        Ok(Address::Home) => home::screen(),
        Ok(Address::Game(setup)) => {
            app::remember(&setup);
            match setup.mode {
                Mode::Hangman(mode) => hangman::screen(mode, setup),
                Mode::Scramble(mode) => scramble::screen(mode, setup),
                Mode::Snake(mode) => snake::screen(mode, setup),
            }
        }
        Ok(Address::LinkedList) => linked_list::screen(),
        Ok(Address::Settings) => settings::screen(),
        Err(error) => parts::bad_address(&error),
    }
}
