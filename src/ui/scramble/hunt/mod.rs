//! The word hunt's screen.

mod ending;
mod hands;
mod judge;
pub mod scene;

use leptos::prelude::*;
use recess::games::Phase;
use recess::games::hunt::{self, Hunt, Tray};
use recess::records::Occasion;
use recess::words::{Answers, Lexicon};

use self::hands::Hands;
use super::scene::Fittings;
use crate::ui::parts::{bad_address, refocus};
use crate::ui::play::{self, Live, frame, letter_field, ready_sheet};
use crate::ui::reactive::{derived, dynamic, effect, follow, nothing, when};
use crate::ui::word_data::{deal_from, note_seen, with_lexicon};

pub fn screen(occasion: Occasion) -> AnyView {
    with_lexicon(occasion, open)
}

fn open(occasion: &Occasion, answers: &Answers, lexicon: &'static Lexicon) -> AnyView {
    let (setup, seed) = (&occasion.setup, play::seed(&occasion.setup));
    let (difficulty, clock) =
        (setup.difficulty.unwrap_or_default(), setup.clock.unwrap_or_default());
    let given = match hunt::given(&setup.words, answers, lexicon, clock, seed) {
        Ok(given) => given,
        Err(poor_rack) => return bad_address(&poor_rack),
    };
    let drawn = || deal_from(setup, answers, |stock| hunt::drawn(stock, difficulty, clock, seed));
    play::open(occasion, || given.or_else(drawn), |live, _| table(live, lexicon))
}

fn table(live: Live<Hunt>, lexicon: &'static Lexicon) -> AnyView {
    let play = live.play;
    let hands = Hands::new(live, lexicon);
    let tray = hands.tray;

    let (is_ready, round) = (play.is(Phase::Ready), live.watch(Hunt::round_number));
    effect(move || {
        follow(round);
        if !is_ready.get() {
            tray.set(live.peek(|game| Tray::new(game.rack())));
            live.peek(|game| note_seen(&play.occasion.read_value(), &game.rack().word));
            play.app.dictionary.prefetch();
            hands.say_tiles("Spell a word, then submit it.");
            refocus();
        }
    });

    let (is_round_over, is_open) =
        (live.watch(Hunt::is_round_over), live.watch(Hunt::has_full_word));
    let fittings = Fittings {
        is_inert: derived(move || is_ready.get() || is_round_over.get()),
        field: letter_field(),
        tap: Callback::new(move |tile| hands.change(|tray| tray.pick(tile))),
        tools: dynamic(move || hands.tools(is_open.get())),
    };
    let is_timed = live.peek(|game| game.countdown().is_some());
    let stage = view! {
        {scene::scene(live, derived(move || tray.get()), fittings)}
        {when(is_ready, move || ready_sheet(play, "Ready?".into(), "Type or tap a word, then submit it.", is_timed))}
        {when(is_round_over, move || ending::sheet(live))}
    };
    frame(play, Callback::new(move |press| hands.on_key(press)), nothing(), stage.into_any())
}
