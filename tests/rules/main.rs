//! The library's tests, in one binary so that they link once.

mod address;
mod dealing;
mod hangman;
mod hunt;
mod levels;
mod linked_list;
mod mixing;
mod scramble;
mod session;
mod snake;
mod snake_modes;
mod store;
mod support;
mod word_data;
mod words;
