//! The interface, in Leptos. Each group imports only from those below it.
//!
//! 1. `app` and `routes` put a screen at each address.
//! 2. The screens: `home`, `chooser`, `daily`, `badges`, `stats`, `settings`, `challenge`, `replay`
//!    and `linked_list`; a school's `lists`, `paper`, `class`, `lesson`, `results` and `pupils`; and
//!    the `catalogue`, which lists the games, each in a folder of its own.
//! 3. `play` is what all games share.
//! 4. `components` is what all screens share, over the state in `context` and the text in `messages`.
#![expect(
    clippy::needless_pass_by_value,
    clippy::large_types_passed_by_value,
    reason = "Leptos hands over props and events by value"
)]

mod app;
mod badges;
mod catalogue;
mod challenge;
mod chooser;
mod class;
mod components;
mod context;
mod daily;
mod hangman;
mod home;
mod lesson;
mod linked_list;
mod lists;
mod messages;
mod paper;
mod play;
mod pupils;
mod replay;
mod results;
mod routes;
mod scramble;
mod settings;
mod snake;
mod spell;
mod stats;

pub use app::start;
