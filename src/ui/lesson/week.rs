//! A week's link: the steps to take with a list, and how far the pupil has come.

use leptos::prelude::*;

use super::hand_in::Signature;
use super::screen::SetList;
use crate::choice::Choice;
use crate::records::Player;
use crate::records::lists::{Gentle, Group, Played, Week, WeekProgress};
use crate::ui::components::{Button, Glyph, Icon, LinkButton, NotFound, Page};
use crate::ui::context::{Storage, use_changes, use_focus, use_storage};
use crate::ui::messages::{Label, errors, t};
use crate::ui::play::{AfterTheLesson, use_catalogue};
use crate::ui::pupils::{AsSomeone, NextPupilButton, WhoseTurn};
use crate::ui::spell::RungArt;

/// `path` is the week's token and, after a slash, any step to open.
#[component]
pub fn WeekScreen(path: String) -> impl IntoView {
    let (token, step) = path.split_once('/').unwrap_or((&path, ""));
    let step = Played::from_id(step);
    match Week::parse(token) {
        Ok(week) => view! {
            <AsSomeone>
                <WeekOrStep week=Course { id: StoredValue::new(week.id()), week: StoredValue::new(week), storage: use_storage() } step />
            </AsSomeone>
        }
        .into_any(),
        Err(error) => view! { <NotFound message=errors::link(error) /> }.into_any(),
    }
}

/// A week, for whoever is playing.
#[derive(Clone, Copy)]
struct Course {
    week: StoredValue<Week>,
    id: StoredValue<String>,
    storage: Storage,
}

impl Course {
    fn progress(self) -> WeekProgress {
        self.storage.store().get(&self.id.read_value()).unwrap_or_default()
    }

    fn save(self, progress: WeekProgress) {
        self.storage.save(&self.id.get_value(), &progress);
    }

    /// The group, if the pupil has no say in it: the link has one list, or their class has groups.
    fn set_group(self) -> Option<Group> {
        if let [(only, _)] = self.week.read_value().lists[..] {
            return Some(only);
        }
        let (pupil, class) = self.storage.pupil()?;
        class.present().any(|pupil| pupil.group != Group::Usual).then_some(pupil.group)
    }

    fn group(self) -> Option<Group> {
        self.set_group().or(self.progress().group)
    }

    /// A step that is played again may be the next child's, on a device that knows no pupils.
    fn signature(self, step: Played) -> Signature {
        let WeekProgress { done, name, .. } = self.progress();
        let on_sign =
            Callback::new(move |name| self.save(WeekProgress { name, ..self.progress() }));
        Signature { name: if done.has(step) { Player::default() } else { name }, on_sign }
    }
}

#[component]
fn WeekOrStep(week: Course, step: Option<Played>) -> impl IntoView {
    let (course, week) = (week, week.week.get_value());
    if let Some((step, set)) = step.and_then(|it| Some((it, week.step(course.group()?, it)?))) {
        provide_context(AfterTheLesson(ViewFn::from(move || view! { <BackToWeek course step /> })));
        provide_context(course.signature(step));
        return view! { <SetList set route=week.route_to(step) /> }.into_any();
    }
    let (changes, title, route) =
        (use_changes::<WeekProgress>(), week.name().to_owned(), week.route());
    let (group, focus) = (Memo::new(move |_| changes.with(|_| course.group())), use_focus());
    // The button that changed it has gone.
    Effect::watch(move || group.get(), move |_, _, _| focus.restore(), false);
    let content = move || match changes.with(|_| group.get()) {
        Some(group) => view! { <StepList course group /> }.into_any(),
        None => view! { <Shapes course /> }.into_any(),
    };
    view! {
        <Page screen="week" title>
            <WhoseTurn />
            {content}
            <div class="buttons">
                <NextPupilButton route />
            </div>
        </Page>
    }
    .into_any()
}

/// It is on a step's last card, so that step is done.
#[component]
fn BackToWeek(course: Course, step: Played) -> impl IntoView {
    let progress = course.progress();
    course.save(WeekProgress { done: progress.done.with(step, true), ..progress });
    let route = course.week.read_value().route();
    view! {
        <LinkButton to=route.clone() label=t!("week-back") />
        <NextPupilButton route />
    }
}

#[component]
fn Shapes(course: Course) -> impl IntoView {
    let shape = |&(group, _): &(Group, _)| {
        let choose = move |_| course.save(WeekProgress { group: Some(group), ..course.progress() });
        view! {
            <button type="button" class="button" data-testid="shape" on:click=choose>
                <span class="shape" aria-hidden="true">
                    {group.shape()}
                </span>
                {t!("week-shape", group = group.id())}
            </button>
        }
    };
    view! {
        <h2>{t!("week-which-shape")}</h2>
        <div class="pupils shapes">{course.week.read_value().lists.iter().map(shape).collect_view()}</div>
    }
}

#[component]
fn StepList(course: Course, group: Group) -> impl IntoView {
    let (week, progress) = (course.week.get_value(), course.progress());
    let next = week.steps.iter().find(|&step| !progress.done.has(step));
    let row = |step: Played| {
        let is_done = progress.done.has(step);
        let (icon, state) = match (is_done, next == Some(step)) {
            (true, _) => (Some(Icon::Tick), t!("week-step-done")),
            (_, true) => (Some(Icon::Play), t!("week-step-next")),
            _ => (None, t!("week-step-later")),
        };
        let picture = week.step(group, step).map(|set| set.list.terms.picture).unwrap_or_default();
        let game = if let Played::Spelling(_) = step { "spell" } else { step.id() };
        view! {
            <li data-game=game>
                <a
                    class="game-card"
                    class:done=is_done
                    aria-current=(next == Some(step)).then_some("step")
                    data-testid="week-step"
                    href=week.route_to(step).to_string()
                >
                    <div class="art" aria-hidden="true">
                        <StepArt step picture />
                    </div>
                    <div class="about">
                        <h2>{step.name()}</h2>
                        <p class="way">{icon.map(|icon| view! { <Glyph icon /> })} {state}</p>
                    </div>
                </a>
            </li>
        }
    };
    let choose_again = move || course.save(WeekProgress { group: None, ..course.progress() });
    view! {
        {next.is_none().then(|| view! { <p class="news">{t!("week-all-done")}</p> })}
        <ol class="steps">{week.steps.iter().map(row).collect_view()}</ol>
        <Show when=move || course.set_group().is_none()>
            <div class="buttons">
                <Button label=t!("week-other-shape", shape = group.shape()) on_press=choose_again />
            </div>
        </Show>
    }
}

#[component]
fn StepArt(step: Played, picture: Gentle) -> impl IntoView {
    match step {
        Played::Spelling(rung) => view! { <RungArt rung /> }.into_any(),
        Played::HANGMAN if picture != Gentle::Gallows => {
            view! { <div class="own-art" inner_html=include_str!("../../../art/balloons.svg")></div> }.into_any()
        }
        Played::Game(_) | Played::Snake => {
            let art = use_catalogue().games().find(|it| it.spec.id == step.id()).map(|it| it.art);
            view! {
                <svg>
                    <use href=art />
                </svg>
            }
            .into_any()
        }
    }
}
