//! What there is to see of a hunt: the countdown, the slots, the word being spelled and the tiles.

use leptos::prelude::*;

use crate::games::hunt::{Hunt, Tray};
use crate::ui::components::FeedbackLine;
use crate::ui::messages::{facts, t};
use crate::ui::play::{
    CountdownBar, Place, PlaceState, Rack, RackTile, WordLine, direction, use_game,
};

/// With only its tray, it is the scene as a replay shows it.
#[component]
pub fn Scene(
    tray: Signal<Tray>,
    #[prop(optional)] is_inert: Signal<bool>,
    #[prop(default = Callback::new(drop))] on_tap: Callback<usize>,
    /// Goes over the word.
    #[prop(optional, into)]
    field: ViewFn,
    #[prop(optional, into)] tools: ViewFn,
) -> impl IntoView {
    let game = use_game::<Hunt>();
    let direction = game.select(|game| direction(&game.rack().word));
    view! {
        <CountdownBar countdown=game.select(Hunt::countdown) />
        <div class="puzzle hunt" inert=is_inert>
            <p class="topic">{game.select(topic)}</p>
            <Slots />
            <WordLine
                hook="typed"
                direction
                places=Memo::new(move |_| places(&tray.read()))
                spoken=Memo::new(move |_| t!("hunt-your-word", word = tray.read().word()))
            >
                {field.run()}
            </WordLine>
            <Rack tiles=Memo::new(move |_| tiles(&tray.read())) on_tap direction />
            <FeedbackLine />
            <div class="tools">{tools.run()}</div>
        </div>
    }
}

/// A slot for each common word, showing only its length until it is found.
#[component]
fn Slots() -> impl IntoView {
    let slots = use_game::<Hunt>().select(|game| {
        let words = game.rack().common.iter();
        words.map(|word| (word.clone(), game.found().contains(word))).collect::<Vec<_>>()
    });
    let slot = |(word, is_found): (String, bool)| {
        let (class, shown, spoken) = if is_found {
            ("found", word.to_ascii_uppercase(), word)
        } else {
            ("", "•".repeat(word.chars().count()), t!("letter-count", count = word.chars().count()))
        };
        view! {
            <li class=class aria-label=spoken>
                {shown}
            </li>
        }
    };
    view! {
        <ul
            class="slots"
            tabindex="0"
            aria-label=t!("hunt-slots")
            translate="no"
            data-testid="slots"
        >
            {move || slots.get().into_iter().map(slot).collect_view()}
        </ul>
    }
}

fn topic(game: &Hunt) -> String {
    let common = &game.rack().common;
    let found = common.iter().filter(|word| game.found().contains(word)).count();
    let bonus = game.found().len() - found;
    facts([
        t!("hunt-round-of", round = game.round_number(), rounds = game.deal().racks().len()),
        t!("hunt-found-of", found = found, words = common.len()),
        if bonus > 0 { t!("hunt-bonus-count", count = bonus) } else { String::new() },
    ])
}

fn tiles(tray: &Tray) -> Vec<RackTile> {
    let tiles = tray.tiles();
    tiles
        .map(|(id, tile)| RackTile { id, face: tile.face().into(), is_used: tray.is_picked(id) })
        .collect()
}

fn places(tray: &Tray) -> Vec<Place> {
    let word = tray.word().to_ascii_uppercase();
    let place = |index| {
        let (text, state) = match word.split_inclusive(|_| true).nth(index) {
            Some(face) => (face, PlaceState::Filled),
            None if index == word.chars().count() => ("", PlaceState::Next),
            None => ("", PlaceState::Blank),
        };
        Place { text: text.into(), state }
    };
    (0..tray.tiles().count()).map(place).collect()
}
