//! Today's puzzles in one strip: how each stands, its streak, and one share for the day.

use leptos::prelude::*;

use crate::games::Outcome;
use crate::records::{Day, Finished, GameSetup, Route, SavedGame};
use crate::ui::components::{Glyph, Icon, Offer, ShareButton, ShareLine, Shared, Unasked, lazy};
use crate::ui::context::{use_changes, use_storage, use_today};
use crate::ui::messages::{number, t};
use crate::ui::play::{DailyProgress, GameEntry, daily_text, use_dailies};

/// What the strip has in common with the part of it that is fetched later.
#[derive(Clone, Copy)]
struct Strip {
    today: RwSignal<Day>,
    /// For each daily.
    streaks: RwSignal<Vec<u32>>,
}

#[component]
pub fn Today() -> impl IntoView {
    let (storage, today, changes) = (use_storage(), use_today(), use_changes::<SavedGame>());
    let strip = Strip { today, streaks: RwSignal::default() };
    provide_context(strip);
    // Streaks take the whole history, and there is none to show without a result this recent.
    let has_played = Memo::new(move |_| {
        changes.track();
        let is_done = |daily, ago| {
            DailyProgress::of(storage, daily, today.get().minus(ago)).result().is_some()
        };
        use_dailies().iter().any(|(_, daily)| is_done(daily, 0) || is_done(daily, 1))
    });
    let puzzles = use_dailies().into_iter().enumerate();
    view! {
        <nav class="dailies" aria-label=t!("home-dailies")>
            <a class="daily-title" href=Route::Daily.to_string()>
                <Glyph icon=Icon::Calendar />
                {t!("home-dailies")}
            </a>
            {puzzles
                .map(|(place, (game, daily))| view! { <Puzzle game daily place strip /> })
                .collect_view()}
            {move || {
                has_played
                    .get()
                    .then(|| view! { <Unasked view=lazy!(extras, <StreaksAndShare />) /> })
            }}
        </nav>
    }
}

#[component]
fn Puzzle(game: &'static GameEntry, daily: GameSetup, place: usize, strip: Strip) -> impl IntoView {
    let (storage, changes) = (use_storage(), use_changes::<SavedGame>());
    move || {
        changes.track();
        let (class, icon, state) = match DailyProgress::of(storage, &daily, strip.today.get()) {
            DailyProgress::Fresh => ("daily-pill", Icon::Play, t!("home-daily-to-play")),
            DailyProgress::Begun => ("daily-pill", Icon::Pause, t!("home-daily-begun")),
            DailyProgress::Done(Finished { outcome: Outcome::Won, .. }) => {
                ("daily-pill done", Icon::Tick, t!("home-daily-done"))
            }
            DailyProgress::Done(_) => ("daily-pill done", Icon::Cross, t!("home-daily-done")),
        };
        let streak = strip.streaks.read().get(place).copied().filter(|&days| days > 0);
        let mut label = t!("home-daily", game = (game.name)(), state = state);
        if let Some(days) = streak {
            label = [label, t!("home-daily-streak", days = days)].join(", ");
        }
        view! {
            <a
                class=class
                data-game=game.spec.id
                href=Route::Game(GameSetup::new(daily.mode)).to_string()
                aria-label=label
            >
                <b>{(game.short_name)()}</b>
                " "
                <small>
                    <Glyph icon />
                    {state}
                    {streak
                        .map(|days| {
                            view! {
                                <Glyph icon=Icon::Flame />
                                " "
                                {number(days)}
                            }
                        })}
                </small>
            </a>
        }
    }
}

#[component]
fn StreaksAndShare() -> impl IntoView {
    let (Strip { today, streaks }, storage) = (expect_context(), use_storage());
    let changes = use_changes::<SavedGame>();
    move || {
        changes.track();
        let (today, history) = (today.get(), storage.history());
        let progress: Vec<_> = use_dailies()
            .iter()
            .map(|(_, daily)| DailyProgress::of(storage, daily, today))
            .collect();
        let dailies = use_dailies().into_iter();
        streaks.set(
            dailies.map(|(_, daily)| history.streak_of_dailies(&daily, today).current).collect(),
        );
        let results: Vec<&Finished> = progress.iter().filter_map(DailyProgress::result).collect();
        (!results.is_empty()).then(|| {
            let offer = Offer::new(daily_text(today, &results, &history).into());
            view! {
                <ShareButton offer />
                <div class="by-hand" hidden=move || !offer.is_left_to_hand()>
                    <ShareLine label=t!("daily-share") what=Shared::Text offer />
                </div>
            }
        })
    }
}
