//! Today's puzzles in one strip: how each stands, its streak, and one share for the day.

use leptos::prelude::*;

use crate::games::{ModeSpec, Outcome};
use crate::records::{Day, Finished, GameSetup, Route, SavedGame};
use crate::ui::components::{Glyph, Icon, Offer, ShareButton, ShareLine, Shared, Unasked, lazy};
use crate::ui::context::{use_changes, use_storage, use_today};
use crate::ui::messages::{facts, number, t};
use crate::ui::play::{DailyProgress, GameEntry, daily_text, use_catalogue, use_dailies};

/// What the strip has in common with the part of it that is fetched later.
#[derive(Clone, Copy)]
struct Strip {
    today: RwSignal<Day>,
    /// For each daily, as is the next.
    progress: Memo<Vec<DailyProgress>>,
    streaks: RwSignal<Vec<u32>>,
}

#[component]
pub fn Today() -> impl IntoView {
    let (storage, today, changes) = (use_storage(), use_today(), use_changes::<SavedGame>());
    let on = move |day| -> Vec<_> {
        use_dailies().iter().map(|(_, daily)| DailyProgress::of(storage, daily, day)).collect()
    };
    let progress = Memo::new(move |_| changes.with(|_| on(today.get())));
    let strip = Strip { today, progress, streaks: RwSignal::default() };
    provide_context(strip);
    // Streaks take the whole history, and there is none to show without a result this recent.
    let has_played = Memo::new(move |_| {
        progress.get().into_iter().chain(on(today.get().minus(1))).any(|it| it.result().is_some())
    });
    let puzzles = use_catalogue()
        .dailies()
        .enumerate()
        .map(|(place, (game, mode))| view! { <Puzzle game mode place strip /> });
    view! {
        <nav class="dailies" aria-label=t!("home-dailies")>
            <a class="daily-title" href=Route::Daily.to_string()>
                <Glyph icon=Icon::Calendar />
                {t!("home-dailies")}
            </a>
            {puzzles.collect_view()}
            {move || has_played.get().then(|| view! { <Unasked view=lazy!(extras, <StreaksAndShare />) /> })}
        </nav>
    }
}

#[component]
fn Puzzle(
    game: &'static GameEntry,
    mode: &'static ModeSpec,
    place: usize,
    strip: Strip,
) -> impl IntoView {
    move || {
        let (class, icon, state) = match strip.progress.read()[place] {
            DailyProgress::Fresh => ("daily-pill", Icon::Play, t!("home-daily-to-play")),
            DailyProgress::Begun => ("daily-pill", Icon::Pause, t!("home-daily-begun")),
            DailyProgress::Done(Finished { outcome: Outcome::Won, .. }) => {
                ("daily-pill done", Icon::Tick, t!("home-daily-done"))
            }
            DailyProgress::Done(_) => ("daily-pill done", Icon::Cross, t!("home-daily-done")),
        };
        let streak = strip.streaks.read().get(place).copied().filter(|&days| days > 0);
        let label = facts([
            t!("home-daily", game = (game.name)(), state = state),
            streak.map(|days| t!("home-daily-streak", days = days)).unwrap_or_default(),
        ]);
        view! {
            <a class=class data-game=game.spec.id href=Route::Game(GameSetup::new(mode)).to_string() aria-label=label>
                <b>{(game.short_name)()}</b>
                " "
                <small>
                    <Glyph icon />
                    {state}
                    {streak.map(|days| view! { <Glyph icon=Icon::Flame /> " " {number(days)} })}
                </small>
            </a>
        }
    }
}

#[component]
fn StreaksAndShare() -> impl IntoView {
    let (Strip { today, progress, streaks }, storage) = (expect_context(), use_storage());
    move || {
        let (progress, today, history) = (progress.get(), today.get(), storage.history());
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
