//! The card after each round of a hunt, which reviews its words.

use leptos::prelude::*;
use recess::games::hunt::{Hunt, Move};
use recess::games::{Game, Outcome};
use recess::words::Word;

use crate::browser::sound::Cue;
use crate::ui::parts::{button, counted};
use crate::ui::play::{Ending, Live, clue};
use crate::ui::reactive::{action, nothing};
use crate::ui::scramble::ending::summary;
use crate::ui::scramble::review::{entry, group};

pub fn sheet(live: Live<Hunt>) -> AnyView {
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
        group("Found", entries(&mut game.found().iter(), true)),
        group("Missed", entries(&mut missed, false)),
    ];
    let found = counted(game.rounds().map(|(_, found)| found.len()).sum(), "word");
    let label = if game.outcome().is_some() { "Final score" } else { "Score so far" };
    let story = summary(label, game.score(), format!("{found} found"), lists.into_any());

    let next = action(move || {
        live.make(Move::NextRound);
    });
    let title = match game.outcome() {
        None => format!("Round {} cleared", game.round_number()),
        Some(Outcome::Won) => "Every round cleared!".into(),
        Some(Outcome::Lost) => "The hunt is over".into(),
    };
    let buttons = match game.outcome() {
        None => vec![button("Next round", "primary", next)],
        Some(_) => Ending::buttons(live.play, "Play again"),
    };
    Ending { title, is_triumph: game.has_full_word(), story, buttons }.over(live.play)
}
