//! The card after each round of a hunt, which reviews its words.

use leptos::prelude::*;
use recess::games::hunt::{Hunt, Move};
use recess::games::{Game, Outcome};
use recess::words::Word;

use crate::browser::sound::Cue;
use crate::ui::parts::{button, counted};
use crate::ui::play::sheet::{closing_buttons, sheet};
use crate::ui::play::{Live, clue};
use crate::ui::reactive::{action, nothing};
use crate::ui::scramble::ending::summary;
use crate::ui::scramble::review::{entry, group};

pub fn round_over(live: Live<Hunt>) -> AnyView {
    let session = live.session.read_untracked();
    let (app, game) = (live.play.app, session.game());
    clue::prefetch(live.play);
    app.sound(if game.has_full_word() { Cue::Won } else { Cue::Lost });

    let entries = |words: &mut dyn Iterator<Item = &String>, is_found| {
        let words = words.filter_map(|word| Word::parse(word).ok());
        words.map(|word| entry(live.play, &word, is_found, String::new(), nothing())).collect()
    };
    let mut missed = game.rack().common.iter().rev().filter(|word| !game.found().contains(word));
    let lists = vec![
        group("Missed", entries(&mut missed, false)),
        group("Found", entries(&mut game.found().iter(), true)),
    ];
    let found = counted(game.rounds().map(|(_, found)| found.len()).sum(), "word");
    let label = if game.outcome().is_some() { "Final score" } else { "Score so far" };
    let body = summary(live.play, label, game.score(), format!("{found} found"), lists.into_any());

    let next = action(move || {
        live.make(Move::NextRound);
    });
    let (kind, title, buttons) = match game.outcome() {
        None => (
            "over",
            format!("Round {} cleared", game.round_number()),
            vec![button("Next round", "primary", next)],
        ),
        Some(Outcome::Won) => {
            ("over won", "Every round cleared!".into(), closing_buttons(live.play, "Play again"))
        }
        Some(Outcome::Lost) => {
            ("over", "The hunt is over".into(), closing_buttons(live.play, "Play again"))
        }
    };
    sheet(kind, title, body, buttons)
}
