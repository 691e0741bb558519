//! The missed words that are due again, and how all of them stand.

use leptos::prelude::*;

use super::due::DueCount;
use crate::browser::calendar;
use crate::records::{Boxes, Card, Route, Stage};
use crate::ui::components::{ButtonKind, LinkButton, Page, Remount, lazy};
use crate::ui::context::{use_changes, use_navigator, use_storage, use_today};
use crate::ui::messages::{dates, t};
use crate::ui::play::{Extras, LessonScreen, USUAL_EXTRAS};

/// For a list that is played alone, whose last card has no rank to give.
pub const ALONE: Extras =
    Extras { result_actions: lazy!(extras, <span hidden></span>), ..USUAL_EXTRAS };

/// How the boxes stood as the review opened.
#[derive(Clone, Copy)]
struct Standing {
    due: usize,
    /// New, learning and known.
    counts: [usize; 3],
}

impl Standing {
    fn of(boxes: &Boxes) -> Self {
        let counts = [Stage::New, Stage::Learning, Stage::Known].map(|stage| boxes.count(stage));
        Self { due: boxes.due(calendar::now().day).len(), counts }
    }
}

#[component]
pub fn ReviewScreen() -> impl IntoView {
    let boxes = Boxes::load(use_storage().store());
    provide_context(Standing::of(&boxes));
    match boxes.review(calendar::now().day, t!("review-title")) {
        Some(lesson) => {
            view! { <LessonScreen lesson route=Route::Review extras=ALONE /> }.into_any()
        }
        None => view! { <NothingDue /> }.into_any(),
    }
}

/// The story of the card that a review of so many words opens with.
#[component]
pub fn ReviewIntro(count: usize) -> impl IntoView {
    let standing = use_context::<Standing>()?;
    Some(view! {
        <DueCount count=standing.due />
        <p>{t!("review-explanation", count = count)}</p>
        <Chart standing />
    })
}

/// The review opens by itself once midnight, or another tab, makes a word due.
#[component]
fn NothingDue() -> impl IntoView {
    let (storage, navigator, today, changes) =
        (use_storage(), use_navigator(), use_today(), use_changes::<Card>());
    let boxes = Memo::new(move |_| changes.with(|_| Boxes::load(storage.store())));
    Effect::new(move || {
        if !boxes.read().due(today.get()).is_empty() {
            untrack(|| navigator.go(Route::Review));
        }
    });
    let outlook = move || match boxes.read().0.first().map(Card::due) {
        None => t!("review-empty"),
        Some(None) => t!("review-all-known"),
        Some(Some(day)) => t!("review-next", date = dates::short(day)),
    };
    view! {
        <Page screen="review" title=t!("review-title")>
            <div class="card">
                <DueCount count=0 />
                <p>{outlook}</p>
                <Remount key=move || changes.get()>
                    <Chart standing=Standing::of(&boxes.read()) />
                </Remount>
                <div class="buttons">
                    <LinkButton
                        to=Route::Spelling(String::new())
                        kind=ButtonKind::Primary
                        label=t!("spell-more-lists")
                    />
                </div>
            </div>
        </Page>
    }
}

#[component]
fn Chart(standing: Standing) -> impl IntoView {
    let most = standing.counts.into_iter().max().unwrap_or(0).max(1);
    let stages = [
        ("new-count", t!("review-new")),
        ("learning-count", t!("review-learning")),
        ("known-count", t!("review-known")),
    ];
    let bar = |((hook, label), count): ((&'static str, String), usize)| {
        view! {
            <div style=("--share", format!("{}%", 100 * count / most))>
                <dt>{label}</dt>
                <dd data-testid=hook>{count.to_string()}</dd>
            </div>
        }
    };
    view! { <dl class="stages">{stages.into_iter().zip(standing.counts).map(bar).collect_view()}</dl> }
}
