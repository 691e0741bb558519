//! The picture that each bad guess changes, whatever the allowance.

use std::fmt::Write;

use leptos::prelude::*;

use super::prize_picture::{Canvas, PrizeArt};
use crate::records::{Picture, PrizePicture};
use crate::ui::components::{Unasked, lazy};
use crate::ui::context::use_settings;
use crate::ui::messages::t;
use crate::ui::play::use_launch;

/// The gallows and then its figure, a stroke at a time. The last seven are the usual game.
const GALLOWS: [&str; 12] = [
    "M22 188q60-5 138 0",
    "M52 186q-3-90 1-172",
    "M46 16q48-4 92 0",
    "M53 52l34-37",
    "M132 16v24",
    "M132 40a17 17 0 1 0 .1 0",
    "M132 75q2 26 0 50",
    "M132 86q-14 8-24 24",
    "M132 86q14 8 24 24",
    "M132 125q-10 16-20 36",
    "M132 125q10 16 20 36",
    "M126 54v.1m12-.1v.1m-12 12q6-6 12 0",
];
const FIGURE_STROKES: u8 = 7;
/// Where each balloon floats, from the middle of the bunch outwards.
const BALLOONS: [(u8, u8); 12] = [
    (100, 52),
    (72, 62),
    (128, 62),
    (86, 26),
    (115, 26),
    (56, 36),
    (144, 36),
    (46, 70),
    (154, 70),
    (30, 46),
    (170, 46),
    (100, 80),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    pub bad: u8,
    pub allowed: u8,
    pub is_guessed: bool,
}

#[component]
pub fn Drawing(progress: Memo<Progress>) -> impl IntoView {
    let settings = use_settings();
    let teachers = use_launch().lesson().map(|lesson| lesson.list.terms.picture.into());
    let art = RwSignal::new("");
    provide_context(Canvas(art));
    let has_prize = Memo::new(move |_| {
        teachers.is_none() && settings.preference::<PrizePicture>() != PrizePicture::None
    });
    let markup = Memo::new(move |_| {
        let progress = progress.get();
        let parts = match teachers.unwrap_or(settings.get().picture) {
            _ if has_prize.get() => art.get().into(),
            Picture::Gallows => gallows(progress),
            Picture::Balloons => balloons(progress),
            Picture::Snowman => include_str!("../../../art/snowman.svg").into(),
        };
        // The count makes each picture new markup, so that its animations play again.
        let (mood, bad) = (mood(progress), progress.bad);
        format!("<svg viewBox='0 0 200 200' class='{mood}' data-bad='{bad}'>{parts}</svg>")
    });
    let label = Memo::new(move |_| {
        let Progress { bad, allowed, .. } = progress.get();
        t!("hangman-picture", bad = bad, allowed = allowed)
    });
    let percent_spent = Memo::new(move |_| {
        let Progress { bad, allowed, .. } = progress.get();
        (100 * u32::from(bad) / u32::from(allowed)).to_string()
    });
    view! {
        <div class="picture" role="img" aria-label=label style=("--spent", percent_spent)>
            <div inner_html=markup></div>
        </div>
        {move || has_prize.get().then(|| view! { <Unasked view=lazy!(extras, <PrizeArt />) /> })}
    }
}

fn mood(Progress { bad, allowed, is_guessed }: Progress) -> &'static str {
    match is_guessed {
        true => "glad",
        false if bad == allowed => "lost",
        false if 3 * bad > 2 * allowed => "worried",
        false => "calm",
    }
}

/// With more than seven guesses the gallows is drawn by them too; with fewer, some draw two strokes.
fn gallows(Progress { bad, allowed, is_guessed }: Progress) -> String {
    if is_guessed {
        return include_str!("../../../art/cheering.svg").into();
    }
    let earned = allowed.max(FIGURE_STROKES);
    let drawn = |bad: u8| GALLOWS.len() - usize::from(earned - (bad * earned).div_ceil(allowed));
    let mut markup = String::new();
    for (index, stroke) in GALLOWS.iter().enumerate().take(drawn(bad)) {
        let part =
            if index + usize::from(FIGURE_STROKES) < GALLOWS.len() { "timber" } else { "figure" };
        let age = if bad > 0 && index >= drawn(bad - 1) { "new" } else { "" };
        let _ = write!(markup, "<path class='{part} {age}' pathLength='1' d='{stroke}'/>");
    }
    markup
}

/// One balloon for each guess left. The bear sinks, and lands softly.
fn balloons(Progress { bad, allowed, is_guessed }: Progress) -> String {
    let (mut strings, mut bunch) = (String::new(), String::new());
    let left = usize::from(allowed - bad);
    let popping = usize::from(bad > 0 && !is_guessed);
    for (index, (x, y)) in BALLOONS.iter().enumerate().take(left + popping).rev() {
        let fate = if index == left { "popped" } else { "" };
        let _ = write!(strings, "<path class='string {fate}' d='M{x} {y}v19L100 122'/>");
        let _ = write!(
            bunch,
            "<g class='balloon hue{} {fate}'><ellipse cx='{x}' cy='{y}' rx='15' ry='18'/>\
             <path d='M{x} {y}m-9-4q1-7 7-9'/></g>",
            index % 4
        );
    }
    let bear = include_str!("../../../art/bear.svg");
    format!(
        "<path class='lawn' d='M20 196q80-8 160 0'/><g class='flight'>{strings}{bunch}{bear}</g>"
    )
}
