//! The word hunt's screen.

mod ending;
mod input;
mod judge;
mod scene;

use std::sync::Arc;

use leptos::prelude::*;

use self::ending::HuntEnding;
use self::input::{Input, Tools};
use self::scene::Scene;
use super::explanations::explanation;
use crate::games::Phase;
use crate::games::hunt::{self, Hunt, Tray};
use crate::games::options::DIFFICULTY;
use crate::games::scramble::modes::CLOCK;
use crate::ui::components::{Loaded, NotFound};
use crate::ui::context::{ALL_ANSWERS, use_focus, use_words};
use crate::ui::messages::t;
use crate::ui::play::{
    Dealer, Frame, LetterField, OpenGame, ReadySheet, Replay, Vocabulary, game_page, seed,
    use_game, use_launch, use_seen_words,
};
use crate::words::Matching;

#[component]
pub fn HuntScreen() -> impl IntoView {
    let (words, launch) = (use_words(), use_launch());
    let fetch = move || {
        let launch = Arc::clone(&launch);
        async move { Vocabulary::fetch(words, ALL_ANSWERS, &launch.setup.words).await }
    };
    view! {
        <Loaded fetch page=game_page() let:vocabulary>
            <OpenHunt vocabulary />
        </Loaded>
    }
}

#[component]
pub fn HuntReplay() -> impl IntoView {
    view! {
        <Replay<Hunt> narrator=|| Callback::new(drop)>
            <Scene tray=last_word_found() />
        </Replay<Hunt>>
    }
}

#[component]
fn OpenHunt(vocabulary: Vocabulary) -> impl IntoView {
    let (setup, seen, answers) =
        (&use_launch().setup, use_seen_words(), Arc::clone(&vocabulary.answers));
    let (difficulty, clock, seed) = (setup.choice(&DIFFICULTY), setup.choice(&CLOCK), seed(setup));
    match hunt::given(&setup.words, &answers, vocabulary.lexicon(), clock, seed) {
        Ok(given) => {
            let drawn =
                move || seen.deal(&answers, |stock| hunt::drawn(stock, difficulty, clock, seed));
            let dealer = Dealer::<Hunt>::new(move || given.or_else(drawn));
            view! {
                <OpenGame dealer>
                    <HuntGame vocabulary />
                </OpenGame>
            }
            .into_any()
        }
        Err(poor) => {
            view! { <NotFound message=t!("hunt-poor-rack", word = poor.word()) /> }.into_any()
        }
    }
}

#[component]
fn HuntGame(vocabulary: Vocabulary) -> impl IntoView {
    let answers = Arc::clone(&vocabulary.answers);
    let (game, input) = (use_game::<Hunt>(), Input::new(vocabulary));
    let (words, seen, focus) = (use_words(), use_seen_words(), use_focus());
    let (is_ready, is_round_over) = (game.play.is(Phase::Ready), game.select(Hunt::is_round_over));
    let round = game.select(Hunt::round_number);
    let begin_round = move |&(_, is_ready): &(usize, bool), _: Option<&_>, _| {
        if !is_ready {
            input.lay_out_tiles();
            game.peek(|game| seen.add(&game.rack().word));
            words.dictionary().prefetch();
            focus.restore();
        }
    };
    Effect::watch(move || (round.get(), is_ready.get()), begin_round, true);
    view! {
        <Frame on_key=move |press| input.on_key(press)>
            <Scene
                tray=input.tray()
                is_inert=Signal::derive(move || is_ready.get() || is_round_over.get())
                on_tap=Callback::new(move |tile| input.change(|tray| tray.pick(tile)))
                field=LetterField
                tools=move || view! { <Tools input /> }
            />
            <ReadySheet
                explanation
                controls=t!("hunt-controls")
                is_timed=game.peek(|game| game.countdown().is_some())
            />
            <Show when=move || is_round_over.get()>
                <HuntEnding answers=Arc::clone(&answers) />
            </Show>
        </Frame>
    }
}

/// The tray as a replay shows it.
fn last_word_found() -> Signal<Tray> {
    let tray = use_game::<Hunt>().select(|game| {
        let mut tray = Tray::new(game.rack());
        for letter in game
            .found()
            .last()
            .into_iter()
            .flat_map(|word| word.chars().filter_map(|it| Matching::Exact.letter(it)))
        {
            tray.pick_letter(letter);
        }
        tray
    });
    tray.into()
}
