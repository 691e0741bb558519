//! The word hunt's screen.

mod hands;
mod judge;
mod sheets;

use leptos::prelude::*;
use recess::games::Phase;
use recess::games::hunt::{self, Deal, Hunt, Tray};
use recess::records::Setup;
use recess::words::{Answers, Lexicon, Tile};

use self::hands::Hands;
use super::table::rack;
use crate::browser::fresh_seed;
use crate::ui::parts::{bad_address, refocus};
use crate::ui::play::pieces::{Piece, Place, countdown, word_line};
use crate::ui::play::sheet::ready_sheet;
use crate::ui::play::{Live, frame};
use crate::ui::reactive::{derived, dynamic, effect, follow, when};
use crate::ui::word_data::{deal_from, note_seen, with_lexicon};

pub fn screen(setup: Setup) -> AnyView {
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    with_lexicon(setup, move |setup, answers, lexicon| open(setup, answers, lexicon, seed))
}

fn open(setup: &Setup, answers: &Answers, lexicon: &'static Lexicon, seed: u32) -> AnyView {
    let (difficulty, clock) =
        (setup.difficulty.unwrap_or_default(), setup.clock.unwrap_or_default());
    let deal = if setup.words.is_empty() {
        Ok(deal_from(setup, answers, |stock| hunt::drawn(stock, difficulty, clock, seed)))
    } else {
        hunt::given(&setup.words, answers, lexicon, clock, seed)
    };
    match deal {
        Ok(Some(deal)) => table(setup, deal, lexicon),
        Ok(None) => bad_address(&"There are no such words."),
        Err(poor_rack) => bad_address(&poor_rack),
    }
}

fn table(setup: &Setup, deal: Deal, lexicon: &'static Lexicon) -> AnyView {
    let live = Live::<Hunt>::new(setup, deal);
    let play = live.play;
    let hands = Hands::new(live, lexicon);
    let tray = hands.tray;

    let (is_ready, round) = (play.is(Phase::Ready), live.watch(Hunt::round_number));
    effect(move || {
        follow(round);
        if !is_ready.get() {
            tray.set(live.peek(|game| Tray::new(game.rack())));
            live.peek(|game| note_seen(&play.setup.read_value(), &game.rack().word));
            play.app.dictionary.prefetch();
            hands.say_tiles("Spell a word, then submit it.");
            refocus();
        }
    });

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
    let (is_round_over, is_open) =
        (live.watch(Hunt::is_round_over), live.watch(Hunt::has_full_word));
    let stage = view! {
        {countdown(move || live.session.read().game().countdown())}
        <div class="puzzle hunt" inert=derived(move || is_ready.get() || is_round_over.get())>
            <p class="topic">{live.watch(topic)}</p>
            {slots(live)}
            {word_line("typed", "", derived(move || places(&tray.read())), typed)}
            {rack(tiles, Callback::new(move |tile| hands.change(|tray| tray.pick(tile))))}
            {play.feedback.view()}
            <div class="tools">{dynamic(move || hands.tools(is_open.get()))}</div>
        </div>
        {when(is_ready, move || ready_sheet(play, "Ready?".into(), "Type or tap a word, then submit it."))}
        {when(is_round_over, move || sheets::round_over(live))}
    };
    frame(play, Callback::new(move |press| hands.on_key(press)), stage.into_any())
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
