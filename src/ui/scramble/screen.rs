//! Deals a round of Word Scramble, or replays one.

use std::sync::Arc;

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::game::ScrambleGame;
use super::scene::Scene;
use crate::browser::fetch::FetchError;
use crate::games::options::DIFFICULTY;
use crate::games::scramble::{self, Mode, Scramble, modes};
use crate::records::Launch;
use crate::ui::components::Loaded;
use crate::ui::context::{Words, use_words};
use crate::ui::play::{
    Dealer, OpenGame, Replay, Vocabulary, answers_pack, game_page, seed, use_launch, use_seen_words,
};
use crate::words::DailyPool;

#[derive(Clone)]
struct Source {
    vocabulary: Vocabulary,
    /// The pool and the day's number, in a daily.
    daily: Option<(Arc<DailyPool>, u32)>,
}

#[component]
pub fn ScrambleScreen() -> impl IntoView {
    let (words, launch) = (use_words(), use_launch());
    view! {
        <Loaded fetch=move || fetch_source(words, launch.clone()) page=game_page() let:source>
            <OpenGame dealer=dealer(Source::clone(&source))>
                <ScrambleGame vocabulary=source.vocabulary />
            </OpenGame>
        </Loaded>
    }
}

#[component]
pub fn ScrambleReplay() -> impl IntoView {
    let narrator = || {
        let announcer = use_announcer();
        Callback::new(move |event| announcer.report(Ok(event)))
    };
    view! {
        <Replay<Scramble> narrator>
            <Scene />
        </Replay<Scramble>>
    }
}

async fn fetch_source(words: Words, launch: Arc<Launch>) -> Result<Source, FetchError> {
    let vocabulary = Vocabulary::fetch(words, &answers_pack(&launch), &launch.setup.words).await?;
    let daily = match launch.daily_date() {
        Some(day) => Some((words.daily_pool(modes::GAME.id).get().await?, day.number())),
        None => None,
    };
    Ok(Source { vocabulary, daily })
}

fn dealer(Source { vocabulary, daily }: Source) -> Dealer<Scramble> {
    let (launch, seen) = (use_launch(), use_seen_words());
    Dealer::new(move || {
        let (setup, lexicon) = (&launch.setup, vocabulary.lexicon());
        let (difficulty, seed) = (setup.choice(&DIFFICULTY), seed(setup));
        let mode = if *setup.mode == modes::RELAXED { Mode::Relaxed } else { Mode::Classic };
        match (daily, launch.lesson()) {
            (Some((pool, day)), _) => scramble::daily(&pool, day),
            (None, Some(lesson)) => lesson.scramble(lexicon, seed),
            (None, None) if setup.words.is_empty() => seen
                .deal(&vocabulary.answers, |stock| scramble::drawn(stock, mode, difficulty, seed)),
            (None, None) => scramble::given(&setup.words, lexicon, mode, difficulty, seed),
        }
    })
}
