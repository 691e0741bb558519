//! The ladder's cards: before it, after a miss, between two rungs, and at the end.

use leptos::prelude::*;

use super::attempt::Attempt;
use super::materials::use_materials;
use super::review::ReviewIntro;
use super::rungs::{RungArt, task};
use super::ways_on::{OtherWayRound, use_ways_on};
use crate::browser::page;
use crate::browser::sound::Cue;
use crate::games::spell::{Rung, Spell, Try};
use crate::records::Route;
use crate::records::lists::{ListGame, Purpose};
use crate::ui::components::{Button, ButtonKind, LinkButton, SayButton};
use crate::ui::context::{use_navigator, use_sound};
use crate::ui::messages::{Label, facts, number, t};
use crate::ui::play::{
    Actions, Cheer, Command, Ending, EndingButtons, FinalScore, MainButton, Placement, Sheet,
    use_game, use_launch,
};

fn purpose() -> Purpose {
    use_launch().lesson().map_or(Purpose::Practice, |lesson| lesson.set.plan.purpose)
}

#[component]
pub fn Ready() -> impl IntoView {
    let (game, materials, purpose) = (use_game::<Spell>(), use_materials(), purpose());
    let (count, rounds, only) =
        game.peek(|game| (game.deal().words().len(), game.deal().rounds(), game.deal().only));
    let size = facts([
        t!("word-count", count = count),
        if rounds > 1 { t!("spell-rounds") } else { String::new() },
    ]);
    let (title, story) = if purpose == Purpose::Review {
        (t!("review-title"), view! { <ReviewIntro count /> }.into_any())
    } else {
        let explanation = match only {
            None => t!("spell-explanation"),
            Some(Rung::Test) => t!("spell-explanation-test"),
            Some(rung) => task(rung),
        };
        (
            t!("ready"),
            view! {
                <RungArt rung=only />
                <p>
                    <b>{size}</b>
                </p>
                <p>{explanation}</p>
            }
            .into_any(),
        )
    };
    let can_reverse = purpose == Purpose::Practice || purpose == Purpose::HandIn && only.is_none();
    view! {
        <Sheet class="ready" title hold=0.0>
            {story}
            <Show when=move || !materials.voice.exists()>
                <p class="keys-help" role="status" data-testid="notice">
                    {t!("spell-no-voice", language = materials.language.name())}
                </p>
            </Show>
            <Actions slot>
                <MainButton label=t!("start") on_press=move || game.play.run(Command::Start) />
                {can_reverse.then(OtherWayRound)}
            </Actions>
        </Sheet>
    }
}

#[component]
pub fn Correction(go_on: Callback<()>) -> impl IntoView {
    let (game, voice) = (use_game::<Spell>(), use_materials().voice);
    let tried = game.peek(|game| game.tries().last().cloned())?;
    let word = game.peek(|game| game.word(tried.word).typed.clone());
    let title = t!("spell-correction", word = word);
    Some(view! {
        <Sheet class="correction" title>
            <SayButton voice word />
            <Attempt tried />
            <Actions slot>
                <MainButton label=t!("spell-go-on") on_press=go_on />
            </Actions>
        </Sheet>
    })
}

#[component]
pub fn Rest(go_on: Callback<()>) -> impl IntoView {
    let (game, ways) = (use_game::<Spell>(), use_ways_on());
    let (next, round, rounds) = game.peek(|game| {
        (
            game.rung().above().filter(|_| game.deal().only.is_none()),
            game.round() + 1,
            game.deal().rounds(),
        )
    });
    use_sound().play(Cue::Won);
    let games = move || {
        view! {
            <p class="break">{t!("spell-break")}</p>
            <Button label=t!("hangman") on_press=move || ways.play(ListGame::Hangman) />
            <Button label=t!("scramble") on_press=move || ways.play(ListGame::Scramble) />
        }
    };
    let (title, label, story) = if let Some(rung) = next {
        let story = view! {
            <RungArt rung=next />
            <p>{task(rung)}</p>
        };
        (t!("spell-climbed"), t!("spell-next", step = rung.name()), story.into_any())
    } else {
        let marks = game.peek(|game| {
            game.climbers().iter().filter_map(|it| game.mark(it.word).cloned()).collect()
        });
        (
            t!("spell-round-done", round = round, rounds = rounds),
            t!("spell-next-round"),
            view! { <Marks marks /> }.into_any(),
        )
    };
    view! {
        <Ending placement=Placement::OverTheGame title cheer=Cheer::Win more=games>
            {story}
            <Actions slot>
                <MainButton label on_press=go_on />
            </Actions>
        </Ending>
    }
}

#[component]
pub fn LastCard() -> impl IntoView {
    let marks: Vec<Try> = use_game::<Spell>().peek(|game| game.marks().cloned().collect());
    let (right, asked) = (marks.iter().filter(|mark| mark.is_right).count(), marks.len());
    let title = match (right == asked, 2 * right >= asked) {
        (true, _) => t!("spell-all-right"),
        (false, true) => t!("spell-well-done"),
        (false, false) => t!("spell-keep-going"),
    };
    use_sound().play(if 2 * right >= asked { Cue::Won } else { Cue::Solved });
    let were_copied = marks.iter().any(|mark| mark.rung == Rung::Look);
    let detail = if right < asked && !were_copied && !page::is_marked("data-lms") {
        t!("spell-coming-back", count = asked - right)
    } else {
        String::new()
    };
    let score = t!("part-of-whole", part = number(right), whole = number(asked));
    view! {
        <Ending
            placement=Placement::OverTheGame
            title
            cheer=Cheer::of(2 * right >= asked, right == asked)
        >
            <FinalScore label=t!("spell-words-right") score detail />
            <Marks marks />
            <Actions slot>
                <NextStep has_missed={right < asked} />
            </Actions>
        </Ending>
    }
}

#[component]
fn NextStep(has_missed: bool) -> impl IntoView {
    let (ways, navigator, kind) = (use_ways_on(), use_navigator(), ButtonKind::Primary);
    let above = use_game::<Spell>().peek(|game| game.deal().only.and_then(Rung::above));
    let more_lists = |kind| view! { <LinkButton to=Route::Spelling(String::new()) kind label=t!("spell-more-lists") /> };
    match (purpose(), above) {
        (Purpose::HandIn, _) => view! { <EndingButtons /> }.into_any(),
        (Purpose::Review, _) => view! { <Button kind label=t!("spell-go-on") on_press=move || navigator.go(Route::Review) /> }.into_any(),
        (_, Some(rung)) => view! {
            <Button
                kind
                label=t!("spell-next", step = rung.name())
                on_press=move || ways.climb(above)
            />
        }.into_any(),
        _ if has_missed => view! {
            <Button kind label=t!("pupil-practise") on_press=move || ways.practise_missed() />
            {use_launch().lesson().map(|_| more_lists(ButtonKind::Plain))}
        }
        .into_any(),
        _ => more_lists(kind).into_any(),
    }
}

/// The misses first.
#[component]
fn Marks(marks: Vec<Try>) -> impl IntoView {
    let (game, voice, mut marks) = (use_game::<Spell>(), use_materials().voice, marks);
    marks.sort_by_key(|mark| mark.is_right);
    let row = |tried: Try| {
        let word = game.peek(|game| game.word(tried.word).typed.clone());
        view! {
            <li data-testid="spelling-row">
                <SayButton voice word />
                <Attempt tried />
            </li>
        }
    };
    view! {
        <div class="review" tabindex="0" role="region" aria-label=t!("the-words")>
            <ul>{marks.into_iter().map(row).collect_view()}</ul>
        </div>
    }
}
