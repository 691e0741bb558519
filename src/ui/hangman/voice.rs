//! What Hangman says.

use leptos::prelude::*;
use recess::games::hangman::{Event, Hangman, Refusal, Round};
use recess::games::{Countdown, Outcome};
use recess::words::Category;

use super::duel::Seats;
use super::scene::clue_of;
use crate::browser::sound::Cue;
use crate::ui::parts::counted;
use crate::ui::play::{Live, clue, mode, spoken};
use crate::ui::reactive::effect;

/// Says how long the word is and, for the first, what the mode asks.
pub fn introduce(live: Live<Hangman>) {
    let (letters, number) =
        live.peek(|game| (game.round().puzzle().word.letters().count(), game.word_number()));
    let briefing = if number == 1 { mode::briefing(live.play) } else { String::new() };
    let clue = live
        .peek(|game| clue::is_free(live.play).then(|| clue_of(live.play, game.round())).flatten());
    let topic = live
        .peek(|game| game.round().puzzle().category)
        .map(|it| format!("Topic: {}.", it.label()));
    let text = format!("{briefing} The answer has {}.", counted(letters, "letter"));
    live.play.feedback.report(None, text, clue.or(topic).unwrap_or_default());
}

/// Says when a word's clock runs out, which is no move's doing.
pub fn call_time(live: Live<Hangman>) {
    let is_out = live.watch(|game| game.round().countdown().is_some_and(Countdown::is_out));
    effect(move || {
        if is_out.get() {
            let answer = live.peek(|game| format!("The word was {}.", game.round().puzzle().word));
            live.play.feedback.report(Some(Cue::Lost), "Time’s up.".into(), answer);
        }
    });
}

pub fn report(live: Live<Hangman>, result: Result<Event, Refusal>) {
    let session = live.session.read_untracked();
    let round = session.game().round();
    let (cue, text) = match result {
        Ok(Event::NextWord) => return introduce(live),
        Ok(Event::Hit(letter, 1)) => {
            (Some(Cue::Right), format!("Yes, the word has the letter {letter}."))
        }
        Ok(Event::Hit(letter, times)) => {
            (Some(Cue::Right), format!("Yes, the word has {letter} {times} times."))
        }
        Ok(Event::Miss(letter)) => (Some(Cue::Wrong), format!("No, the word has no {letter}.")),
        Ok(Event::Clue) => (Some(Cue::Tick), "The clue cost one bad guess.".into()),
        Err(refusal) => (None, refusal.to_string()),
    };
    let answer = &round.puzzle().word;
    let (cue, more) = match round.outcome() {
        Some(Outcome::Won) => (cue.and(Some(Cue::Won)), format!("You won. The word is {answer}.")),
        Some(Outcome::Lost) => {
            (cue.and(Some(Cue::Lost)), format!("You lost. The word was {answer}."))
        }
        None if result == Ok(Event::Clue) => {
            let clue = untrack(|| clue_of(live.play, round)).unwrap_or_default();
            (cue, format!("{clue}. Bad guesses left: {}.", round.guesses_left()))
        }
        None => {
            (cue, format!("{}. Bad guesses left: {}.", word_so_far(round), round.guesses_left()))
        }
    };
    live.play.feedback.report(cue, text, more);
}

pub fn word_so_far(round: &Round) -> String {
    if round.outcome() == Some(Outcome::Lost) {
        return format!("The word was {}", round.puzzle().word);
    }
    let tiles = round.puzzle().word.tiles().iter();
    format!("Word so far: {}", spoken(tiles.map(|tile| round.shows(tile).then(|| tile.face()))))
}

/// The line above the word: where the game stands, the word's topic and its length.
pub fn topic(game: &Hangman, duel: Option<Seats>) -> String {
    let (number, words) = (game.word_number(), game.deal().words().len());
    let standing = match duel {
        Some(seats) => Some(seats.standing()),
        None if game.deal().sudden_death => Some(format!("Streak {}", game.words_won())),
        None => (words > 1).then(|| format!("Word {number} of {words}")),
    };
    let puzzle = game.round().puzzle();
    let length = counted(puzzle.word.letters().count(), "letter");
    let parts = [standing, puzzle.category.map(Category::label), Some(length)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
