//! Deals a game of Hangman for one player, or replays one.

use std::sync::Arc;

use leptos::prelude::*;

use super::announcer::use_announcer;
use super::game::HangmanGame;
use super::scene::Scene;
use crate::browser::fetch::FetchError;
use crate::browser::fresh_seed;
use crate::games::hangman::{self, Deal, Hangman, Mode, modes};
use crate::games::options::DIFFICULTY;
use crate::records::Launch;
use crate::ui::components::Loaded;
use crate::ui::context::{Words, use_settings, use_words};
use crate::ui::play::{
    Dealer, OpenGame, Replay, drawn_pack, drop_if_untouched, game_page, seed, use_launch,
    use_seen_words,
};
use crate::words::{Answers, DailyPool};

/// Where a game's words come from.
#[derive(Clone)]
enum Source {
    /// The address, a list or a challenge.
    Given,
    Answers(Arc<Answers>),
    Daily(Arc<DailyPool>, u32),
}

#[component]
pub fn HangmanScreen() -> impl IntoView {
    let (words, launch) = (use_words(), use_launch());
    view! {
        <Loaded fetch=move || fetch_source(words, launch.clone()) page=game_page() let:source>
            <OpenGame dealer=dealer(source)>
                <HangmanGame />
            </OpenGame>
        </Loaded>
    }
}

#[component]
pub fn HangmanReplay() -> impl IntoView {
    let narrator = || {
        let announcer = use_announcer();
        Callback::new(move |event| announcer.report(Ok(event)))
    };
    view! {
        <Replay<Hangman> narrator>
            <Scene />
        </Replay<Hangman>>
    }
}

async fn fetch_source(words: Words, launch: Arc<Launch>) -> Result<Source, FetchError> {
    Ok(match (launch.daily_date(), drawn_pack(&launch)) {
        (Some(day), _) => {
            Source::Daily(words.daily_pool(modes::GAME.id).get().await?, day.number())
        }
        (None, Some(pack)) => Source::Answers(words.answers(&pack).get().await?),
        (None, None) => Source::Given,
    })
}

fn dealer(source: Source) -> Dealer<Hangman> {
    let (launch, seen) = (use_launch(), use_seen_words());
    let is_streak = *launch.setup.mode == modes::STREAK;
    match source {
        Source::Daily(pool, day) => Dealer::new(move || hangman::daily(&pool, day)),
        Source::Given if !launch.is_dealt() => {
            Dealer::new(move || launch.lesson()?.hangman(fresh_seed()))
        }
        Source::Given => with_own_allowance(move || {
            hangman::given(
                &launch.setup.words,
                if is_streak { Mode::Streak } else { Mode::Classic },
            )
        }),
        Source::Answers(answers) => with_own_allowance(move || {
            let (difficulty, seed) = (launch.setup.choice(&DIFFICULTY), seed(&launch.setup));
            seen.deal(&answers, |stock| {
                if is_streak {
                    hangman::streak(stock, seed)
                } else {
                    hangman::classic(stock, difficulty, seed)
                }
            })
        }),
    }
}

/// Deals with the bad guesses that the settings allow. An untouched game on other terms is dropped.
pub fn with_own_allowance(deal: impl FnOnce() -> Option<Deal> + 'static) -> Dealer<Hangman> {
    let allowance = use_settings().get_untracked().allowance;
    drop_if_untouched(|saved: &Hangman| saved.deal().allowance != allowance);
    Dealer::new(move || deal().map(|deal| deal.with_allowance(allowance)))
}
