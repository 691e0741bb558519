//! Every badge: those earned, how far the rest have come, and the looks that they unlock.

use leptos::prelude::*;

use super::components::{
    BadgeArt, Page, Section, WholeHistory, badge_name, badge_task, prize_name, use_achievements,
    use_prize,
};
use super::context::{use_changes, use_storage};
use super::messages::{dates, t};
use super::play::use_catalogue;
use crate::records::Finished;
use crate::records::badges::{Achievement, Prize};

#[component]
pub fn BadgesScreen() -> impl IntoView {
    let (storage, changes, catalogue) = (use_storage(), use_changes::<Finished>(), use_catalogue());
    let shelves = move || {
        let all = changes.with(|_| use_achievements(&storage.history()));
        let earned = all.iter().filter(|it| it.earned.is_some()).count();
        let games = catalogue.games().map(|game| (Some(game.spec), (game.name)()));
        let shelves = games.chain([(None, t!("badges-general"))]).map(|(game, heading)| {
            let own = all.iter().filter(|it| it.game == game).cloned();
            let cards = own.map(|achievement| view! { <BadgeCard achievement /> }).collect_view();
            view! {
                <Section heading attr:data-game=game.map(|game| game.id)>
                    <ul class="badges">{cards}</ul>
                </Section>
            }
        });
        view! {
            <p class="badge-count">{t!("badges-count", earned = earned, all = all.len())}</p>
            {shelves.collect_view()}
        }
    };
    view! {
        <Page screen="badges" title=t!("badges-title")>
            <WholeHistory>{shelves}</WholeHistory>
        </Page>
    }
}

#[component]
fn BadgeCard(achievement: Achievement) -> impl IntoView {
    let Achievement { badge, progress, earned, .. } = achievement;
    let is_earned = earned.is_some();
    let standing = match earned {
        Some((_, day)) => {
            view! { <small class="good">{t!("badge-earned", date = dates::short(day))}</small> }
                .into_any()
        }
        None if badge.goal == 1 => {
            view! { <span class="unseen">{t!("badge-not-yet")}</span> }.into_any()
        }
        None => {
            let share = format!("{}%", 100 * progress / badge.goal);
            view! {
                <span class="meter" style=("--share", share)>
                    {t!("part-of-whole", part = progress, whole = badge.goal)}
                </span>
            }
            .into_any()
        }
    };
    view! {
        <li class:earned=is_earned data-testid="badge">
            <BadgeArt badge />
            <div>
                <h3>{badge_name(badge)}</h3>
                <p>{badge_task(badge)}</p>
                {standing}
                {badge.prize.map(|prize| view! { <PrizeLine prize is_earned /> })}
            </div>
        </li>
    }
}

#[component]
fn PrizeLine(prize: Prize, is_earned: bool) -> impl IntoView {
    if !is_earned {
        return view! { <small class="prize">{t!("badge-unlocks", prize = prize_name(prize))}</small> }.into_any();
    }
    let (is_in_use, toggle) = use_prize(prize);
    view! {
        <button
            type="button"
            class="button"
            aria-pressed=move || is_in_use.get().to_string()
            on:click=move |_| toggle.run(())
        >
            {t!("badge-use", prize = prize_name(prize))}
        </button>
    }
    .into_any()
}
