//! What there is to see of a hunt: the countdown, the slots, the word being spelled and the tiles.

use leptos::prelude::*;
use recess::games::hunt::{Hunt, Tray};
use recess::words::{Letter, Tile};

use crate::ui::play::{Live, Piece, Place, countdown, word_line};
use crate::ui::reactive::{derived, dynamic, follow};
use crate::ui::scramble::scene::{Fittings, rack};

/// The scene as a replay shows it, with the last word found on the tray.
pub fn exhibit(live: Live<Hunt>) -> AnyView {
    let tray = live.watch(|game| {
        let mut tray = Tray::new(game.rack());
        for letter in
            game.found().last().into_iter().flat_map(|word| word.chars().filter_map(Letter::new))
        {
            tray.pick_letter(letter);
        }
        tray
    });
    scene(live, tray, Fittings::none())
}

pub fn scene(live: Live<Hunt>, tray: Memo<Tray>, fittings: Fittings) -> AnyView {
    let Fittings { is_inert, field, tap, tools } = fittings;
    let tiles = derived(move || {
        let tray = tray.read();
        let piece = |(id, tile): (usize, &Tile)| Piece {
            id,
            face: tile.face().into(),
            state: if tray.is_picked(id) { "used" } else { "" },
        };
        tray.tiles().map(piece).collect()
    });
    let typed = derived(move || format!("Your word: {}", tray.read().word()));
    view! {
        {countdown(move || live.session.read().game().countdown())}
        <div class="puzzle hunt" inert=is_inert>
            <p class="topic">{live.watch(topic)}</p>
            {slots(live)}
            {word_line("typed", "", derived(move || places(&tray.read())), typed, field)}
            {rack(tiles, tap)}
            {live.play.feedback.view()}
            <div class="tools">{tools}</div>
        </div>
    }
    .into_any()
}

fn topic(game: &Hunt) -> String {
    let common = &game.rack().common;
    let found = common.iter().filter(|word| game.found().contains(word)).count();
    let bonus = match game.found().len() - found {
        0 => String::new(),
        bonus => format!(" · {bonus} bonus"),
    };
    format!(
        "Round {} of {} · {found} of {} found{bonus}",
        game.round_number(),
        game.deal().racks().len(),
        common.len()
    )
}

fn places(tray: &Tray) -> Vec<Place> {
    let word = tray.word().to_ascii_uppercase();
    let place = |index| {
        let (text, state) = match word.get(index..=index) {
            Some(face) => (face, "filled"),
            None if index == word.len() => ("", "blank next"),
            None => ("", "blank"),
        };
        Place { text: text.into(), state, ghost: String::new() }
    };
    (0..tray.tiles().count()).map(place).collect()
}

/// A slot for each common word, showing only its length until it is found.
fn slots(live: Live<Hunt>) -> AnyView {
    let state = live.watch(|game| (game.round_number(), game.found().len()));
    let slots = dynamic(move || {
        follow(state);
        live.peek(|game| {
            let slot = |word: &String| {
                let (class, shown, spoken) = if game.found().contains(word) {
                    ("found", word.to_ascii_uppercase(), word.clone())
                } else {
                    ("", "•".repeat(word.len()), format!("{} letters", word.len()))
                };
                view! { <li class=class aria-label=spoken>{shown}</li> }.into_any()
            };
            game.rack().common.iter().map(slot).collect::<Vec<_>>().into_any()
        })
    });
    view! {
        <ul class="slots" tabindex="0" aria-label="Words to find" translate="no" data-testid="slots">
            {slots}
        </ul>
    }.into_any()
}
