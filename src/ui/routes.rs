//! Which part of the app shows each address.

use leptos::prelude::*;
use recess::games::{Stretch, hangman, scramble, snake};
use recess::records::{Address, AddressError, Link, Mode, Occasion, Setup};

use super::app::app;
use super::on_demand::{self, Part};
use super::parts::bad_address;
use super::{home, usual, word_data};
use crate::browser::calendar;
use crate::browser::storage::store;

pub fn screen(address: Result<Address, AddressError>) -> AnyView {
    let address = match address {
        Ok(address) => address,
        Err(error) => return bad_address(&error),
    };
    let (part, rest): (Part<String>, _) = match address.clone() {
        // Most visits start at home, so it is no part and waits for none.
        Address::Home => return home::screen(),
        Address::Game(setup) if setup.mode.is_daily() => return daily(&setup),
        Address::Game(setup) => {
            usual::remember(&setup);
            let avoids_clocks = app().settings.get_untracked().stretch == Stretch::Endless;
            return game(if avoids_clocks { setup.untimed() } else { setup }.into());
        }
        Address::Linked(Link::Challenge, token) => (on_demand::challenge(), token),
        Address::Linked(Link::Race, id) => (on_demand::race(), id),
        Address::Linked(Link::Replay, id) => (on_demand::replay(), id),
        Address::Linked(Link::List, token) => (on_demand::lesson(), token),
        Address::Linked(Link::Projector, rest) => (on_demand::projector(), rest),
        Address::Linked(Link::Worksheet, id) => (on_demand::worksheet(), id),
        Address::Linked(Link::Report, token) => (on_demand::results(), token),
        Address::Results => (on_demand::results(), String::new()),
        Address::Lists => (on_demand::lists(), String::new()),
        Address::Daily => (on_demand::daily(), String::new()),
        Address::Stats => (on_demand::stats(), String::new()),
        Address::LinkedList => (on_demand::linked_list(), String::new()),
        Address::Settings => (on_demand::settings(), String::new()),
    };
    part.gate(&address, move |build| build(rest.clone()))
}

fn daily(setup: &Setup) -> AnyView {
    let now = calendar::now();
    match setup.date {
        Some(date) if date > now.day => {
            bad_address(&format!("The puzzle for {date} is not out yet: today is {}.", now.day))
        }
        Some(date) => game(Occasion::daily(setup.mode, date)),
        None => game(Occasion::current_daily(setup.mode, store(), now)),
    }
}

pub fn game(occasion: Occasion) -> AnyView {
    word_data::prefetch(&occasion);
    let part = match occasion.setup.mode {
        Mode::Hangman(hangman::Mode::Duel) if occasion.setup.words.is_empty() => on_demand::duel(),
        Mode::Hangman(hangman::Mode::Evil) => on_demand::evil(),
        Mode::Hangman(hangman::Mode::Reverse) => on_demand::reverse(),
        Mode::Hangman(_) => on_demand::hangman(),
        Mode::Scramble(scramble::Mode::Hunt) => on_demand::hunt(),
        Mode::Scramble(_) => on_demand::scramble(),
        Mode::Snake(snake::Mode::Watch) => on_demand::watch(),
        Mode::Snake(snake::Mode::Versus) if occasion.setup.rival.is_some() => on_demand::rival(),
        Mode::Snake(_) => on_demand::snake(),
    };
    part.gate(&Address::Game(occasion.setup.clone()), move |build| build(occasion.clone()))
}
