//! The library's tests, in one binary so that they link once.

mod address;
mod dailies;
mod dealing;
mod export;
mod forge;
mod hangman;
mod history;
mod hunt;
mod lessons;
mod levels;
mod linked_list;
mod list_reader;
mod mixing;
mod players;
mod scramble;
mod session;
mod shelf;
mod snake;
mod snake_modes;
mod store;
mod support;
mod tapes;
mod word_data;
mod words;
