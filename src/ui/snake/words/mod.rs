//! Word Snake, on the screen.

mod ending;
mod prompt;
mod scene;

use std::sync::Arc;

use leptos::prelude::*;

use self::ending::WordSnakeEnding;
use self::prompt::Prompt;
use super::announcer::use_announcer;
use super::canvas::BoardCanvas;
use super::explanations::explanation;
use super::game::{CountIn, how_to_steer};
use super::scene::Scene;
use super::steering::{ALONE, Pads, Steering};
use super::vibration::vibrate_with_play;
use crate::browser::fetch::FetchError;
use crate::games::Phase;
use crate::games::options::DIFFICULTY;
use crate::games::snake;
use crate::games::snake::modes::SPEED;
use crate::games::snake::spelling::WordSnake;
use crate::records::Launch;
use crate::ui::components::{FeedbackLine, Loaded, Stat, lazy};
use crate::ui::context::{ALL_ANSWERS, PICTURE_WORDS, Words, use_words};
use crate::ui::messages::t;
use crate::ui::play::{
    Command, Dealer, Frame, LaterSheet, LiveGame, OpenGame, ReadySheet, Replay, WordGame, Writing,
    game_page, seed, use_extras, use_game, use_launch, use_seen_words,
};
use crate::words::{Answers, Letter};

/// The pack that its words are drawn from, unless it is given them.
pub fn answers(launch: &Launch) -> Option<String> {
    let pack = if launch.setup.has_pictures() { PICTURE_WORDS } else { ALL_ANSWERS };
    (launch.is_dealt() && launch.setup.words.is_empty()).then(|| pack.into())
}

#[component]
pub fn WordSnakeScreen() -> impl IntoView {
    let (words, pack) = (use_words(), answers(&use_launch()));
    view! {
        <Loaded fetch=move || fetch(words, pack.clone()) page=game_page() let:answers>
            <OpenGame dealer=dealer(answers)>
                <WordSnakeGame />
            </OpenGame>
        </Loaded>
    }
}

#[component]
pub fn WordSnakeReplay() -> impl IntoView {
    let narrator = || {
        use_announcer().commentate(WordSnake::remark, false);
        Callback::new(drop)
    };
    view! {
        <Replay<WordSnake> narrator>
            <Table game=use_game() />
        </Replay<WordSnake>>
    }
}

async fn fetch(words: Words, pack: Option<String>) -> Result<Option<Arc<Answers>>, FetchError> {
    match pack {
        Some(pack) => words.answers(&pack).get().await.map(Some),
        None => Ok(None),
    }
}

fn dealer(answers: Option<Arc<Answers>>) -> Dealer<WordSnake> {
    let (launch, seen, writing) = (use_launch(), use_seen_words(), use_extras().writing);
    Dealer::new(move || {
        let (setup, seed) = (&launch.setup, seed(&launch.setup));
        let words = match (launch.lesson(), answers) {
            (Some(lesson), _) => lesson.in_order(seed),
            (None, Some(answers)) => seen
                .deal(&answers, |stock| snake::drawn_words(stock, setup.choice(&DIFFICULTY), seed)),
            (None, None) => setup.words.clone(),
        };
        let alphabet = writing
            .map_or_else(|| ('A'..='Z').filter_map(Letter::new).collect(), Writing::alphabet);
        snake::word_snake(words, alphabet, setup.choice(&SPEED), seed)
    })
}

#[component]
fn WordSnakeGame() -> impl IntoView {
    let (game, seen) = (use_game::<WordSnake>(), use_seen_words());
    let (play, steering) = (game.play, Steering::new(game, ALONE, None));
    use_announcer().commentate(WordSnake::remark, play.is_by_move());
    vibrate_with_play(game);
    let word = game.select(|game| game.referee().word().clone());
    Effect::new(move || seen.add(&word.read()));
    // Teams play a list in another game, so no word's points are ever asked for.
    let words = WordGame { word, points: Callback::new(|()| Vec::new()) };
    view! {
        <Frame on_key=move |press| steering.on_key(press) words>
            <Table game />
            <Pads steering />
            <ReadySheet explanation controls=how_to_steer(play) />
            <LaterSheet when=play.is(Phase::Over) view=lazy!(extras, <WordSnakeEnding />) />
        </Frame>
    }
}

#[component]
fn Table(game: LiveGame<WordSnake>) -> impl IntoView {
    let place = game.select(|game| {
        t!("part-of-whole", part = game.referee().place() + 1, whole = game.referee().words().len())
    });
    let letters = game.select(|game| {
        let offers = game.referee().offers.iter();
        offers.map(|it| format!("{}@{}", it.tile.face(), it.cell)).collect::<Vec<_>>().join(" ")
    });
    view! {
        <div class="spelling-tally">
            <Prompt game />
            <div class="tally">
                <Stat label=t!("words-word") hook="word-number" value=place />
                <Stat label=t!("words-slips") hook="slips" value=game.select(|game| game.referee().slips().to_string()) />
                <FeedbackLine />
            </div>
        </div>
        <div class="yard">
            <BoardCanvas game on_turn=move || game.play.run(Command::Interrupt) attr:data-letters=letters />
            <CountIn game />
        </div>
    }
}
