//! Reverse Hangman: the player thinks of a word, and the app guesses.

mod announcer;
mod controls;
mod ending;
mod guesser;
mod marking;
mod scene;

use std::sync::Arc;

use leptos::prelude::*;

use self::announcer::use_announcer;
use self::controls::{AnswerButtons, LengthKeys};
use self::ending::ReverseEnding;
use self::guesser::Guesser;
use self::marking::Marking;
use self::scene::Scene;
use crate::games::Phase;
use crate::games::reverse::{AnyReverse, Deal};
use crate::ui::components::Loaded;
use crate::ui::context::{ALL_ANSWERS, use_settings, use_words};
use crate::ui::play::{Dealer, Frame, OpenGame, Replay, drop_if_untouched, game_page, use_play};
use crate::words::Answers;

#[component]
pub fn ReverseScreen() -> impl IntoView {
    let (words, allowance) = (use_words(), use_settings().get_untracked().allowance);
    drop_if_untouched(|saved: &AnyReverse| saved.deal().allowance != allowance);
    let dealer = move || Dealer::<AnyReverse>::new(move || Some(Deal { allowance }));
    view! {
        <Loaded fetch=move || words.answers(ALL_ANSWERS).get() page=game_page() let:answers>
            <OpenGame dealer=dealer()>
                <ReverseGame answers />
            </OpenGame>
        </Loaded>
    }
}

#[component]
pub fn ReverseReplay() -> impl IntoView {
    let narrator = || {
        let announcer = use_announcer();
        Callback::new(move |event| announcer.report(event))
    };
    view! {
        <Replay<AnyReverse> narrator>
            <Scene marking=Marking::new() />
        </Replay<AnyReverse>>
    }
}

#[component]
fn ReverseGame(answers: Arc<Answers>) -> impl IntoView {
    let (play, marking) = (use_play(), Marking::new());
    use_announcer().restate();
    let (is_over, needs_length) =
        (play.is(Phase::Over), Memo::new(move |_| marking.needs_length()));
    let controls = move || match (is_over.get(), needs_length.get()) {
        (true, _) => view! { <ReverseEnding /> }.into_any(),
        (false, true) => view! { <LengthKeys marking /> }.into_any(),
        (false, false) => view! { <AnswerButtons marking /> }.into_any(),
    };
    view! {
        <Frame on_key=move |press| marking.on_key(press)>
            <Scene marking>
                <Guesser answers needs_length />
            </Scene>
            <div class="controls reverse">{controls}</div>
        </Frame>
    }
}
