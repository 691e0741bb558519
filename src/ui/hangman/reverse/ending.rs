//! The card at the end, where the player shows their word or takes back a slip.

use leptos::prelude::*;
use recess::games::reverse::{Disagreement, Event, Reverse, Slip};
use recess::games::{Game, Outcome, Record, Session};
use recess::records::Summary;
use recess::words::Word;

use super::narrate;
use crate::browser::compose;
use crate::browser::storage::store;
use crate::ui::parts::button;
use crate::ui::play::{Ending, Live};
use crate::ui::reactive::{action, derived};

pub fn sheet(live: Live<Reverse>) -> AnyView {
    let mut buttons = Ending::buttons(live.play, "Another word");
    buttons.push(button("Undo", "", action(move || undo(live))));
    let is_triumph = live.peek(Game::outcome) == Some(Outcome::Won);
    let (title, story) = if is_triumph {
        ("You beat me!", reveal(live))
    } else {
        let word = live.peek(Summary::detail);
        let word = view! {
            <p class="answer">"Your word is " <b data-testid="answer" translate="no">{word}</b></p>
        };
        ("I got it!", word.into_any())
    };
    Ending { title: title.into(), is_triumph, story, buttons }.inline(live.play)
}

fn reveal(live: Live<Reverse>) -> AnyView {
    let typed = RwSignal::new(String::new());
    let verdict = derived(move || {
        let Ok(word) = Word::parse(&compose(&typed.read())) else { return String::new() };
        match live.peek(|game| game.check(&word)) {
            Ok(()) => format!("{word} fits all that you said. Well played!"),
            Err(Disagreement::Length { said, typed }) if typed < said => String::new(),
            Err(Disagreement::Slips(slips)) => {
                let letters: Vec<String> =
                    slips.iter().map(|Slip { letter, .. }| letter.to_string()).collect();
                format!("That doesn’t fit what you said about {}.", letters.join(" and "))
            }
            Err(other) => other.to_string(),
        }
    });
    view! {
        <label class="field">
            <span class="unseen">"The word you chose"</span>
            <input
                placeholder="What was your word?"
                autocomplete="off"
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
        <p class="meaning" role="status">{verdict}</p>
    }
    .into_any()
}

/// A finished game takes no moves, so it is played again without its last, and its result withdrawn.
fn undo(live: Live<Reverse>) {
    if let Some(kept) = live.play.kept.write().take() {
        kept.result.forget(store());
    }
    live.change(&mut |session| {
        let Record { deal, moves, elapsed, .. } = session.record();
        let moves = moves.split_last().map_or(&[][..], |(_, earlier)| earlier).to_vec();
        *session = Session::replay(&Record { deal: *deal, ease: None, moves, elapsed: *elapsed });
        true
    });
    if let Some(letter) = live.peek(Reverse::asking) {
        narrate(live, Event::Undone(letter));
    }
}
