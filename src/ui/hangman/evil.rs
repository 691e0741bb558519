//! Hangman against the opponent who changes its word.

use std::sync::Arc;

use leptos::prelude::*;

use super::game::HangmanGame;
use super::screen::with_own_allowance;
use crate::games::hangman::{self, Hangman, Mode, evil};
use crate::games::options::DIFFICULTY;
use crate::ui::components::Loaded;
use crate::ui::context::{ALL_ANSWERS, use_words};
use crate::ui::play::{Dealer, OpenGame, game_page, seed, use_game, use_launch};
use crate::words::Answers;

#[component]
pub fn EvilScreen() -> impl IntoView {
    let words = use_words();
    view! {
        <Loaded fetch=move || words.answers(ALL_ANSWERS).get() page=game_page() let:answers>
            <OpenGame dealer=dealer(Arc::clone(&answers))>
                <EvilGame answers />
            </OpenGame>
        </Loaded>
    }
}

#[component]
fn EvilGame(answers: Arc<Answers>) -> impl IntoView {
    let game = use_game::<Hangman>();
    let opponent =
        Callback::new(move |letter| game.peek(|game| evil::answer(game, letter, &answers)));
    view! { <HangmanGame opponent /> }
}

fn dealer(answers: Arc<Answers>) -> Dealer<Hangman> {
    let launch = use_launch();
    with_own_allowance(move || {
        let setup = &launch.setup;
        hangman::given(&setup.words, Mode::Evil)
            .or_else(|| hangman::evasive(&answers, setup.choice(&DIFFICULTY), seed(setup)))
    })
}
