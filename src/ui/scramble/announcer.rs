//! What Word Scramble says.

use leptos::prelude::*;

use crate::browser::sound::Cue;
use crate::games::Game;
use crate::games::scramble::{Attempt, Event, FreeKey, Refusal, Scramble};
use crate::ui::components::{Feedback, use_feedback};
use crate::ui::messages::{sentences, t};
use crate::ui::play::{ClueSource, LiveGame, spoken, use_clues, use_game};
use crate::words::{Letter, Tile};

/// How many variants `scramble-solved` has.
const CHEERS: usize = 5;

#[derive(Clone, Copy)]
pub struct Announcer {
    game: LiveGame<Scramble>,
    feedback: Feedback,
    clues: ClueSource,
}

pub fn use_announcer() -> Announcer {
    Announcer { game: use_game(), feedback: use_feedback(), clues: use_clues() }
}

impl Announcer {
    pub fn introduce(self) {
        let text = self.game.peek(|game| match game.attempt() {
            _ if game.outcome().is_some() => String::new(),
            attempt if attempt.order().iter().all(|&tile| attempt.is_free(tile)) => {
                t!("scramble-begin")
            }
            _ => t!("scramble-go-on"),
        });
        self.feedback.report(None, text, self.new_word());
    }

    /// Says when a word's own clock runs out, which may be no move's doing.
    pub fn watch_the_clock(self) {
        let late = self.game.select(|game| {
            let last = game.last_finished().filter(|last| last.is_timed_out());
            last.map(|last| last.puzzle().word.to_string()).unwrap_or_default()
        });
        Effect::new(move |earlier_run: Option<()>| {
            let word = late.get();
            if !word.is_empty() && earlier_run.is_some() {
                self.feedback.report(
                    Some(Cue::Wrong),
                    t!("scramble-time-up", word = word),
                    self.new_word(),
                );
            }
        });
    }

    pub fn report_free(self, reason: FreeKey, letter: Letter) {
        self.feedback.tell(match reason {
            FreeKey::AlreadyThere => t!("scramble-already-there", letter = letter),
            FreeKey::OtherAlphabet => t!("other-alphabet", letter = letter),
        });
    }

    pub fn report(self, result: Result<Event, Refusal>) {
        let event = match result {
            Ok(event) => event,
            Err(refusal) => return self.feedback.tell(explain(refusal)),
        };
        let session = self.game.session.read_untracked();
        let (game, attempt) = (session.game(), session.game().attempt());
        let cue = match event {
            Event::Placed(..) => Cue::Right,
            Event::Solved => Cue::Solved,
            Event::Wrong(_) => Cue::Wrong,
            _ => Cue::Tick,
        };
        let spoken = match event {
            Event::Solved | Event::Skipped => self.new_word(),
            Event::Clue => untrack(|| self.clues.of(&attempt.puzzle().word)).unwrap_or_default(),
            Event::Shuffled => t!("tiles-are", tiles = free_tiles(attempt)),
            _ => word_so_far(attempt),
        };
        self.feedback.report(Some(cue), sentences([news(game, event), cost(game, event)]), spoken);
    }

    /// What a screen reader needs to start on a word.
    fn new_word(self) -> String {
        self.game.peek(|game| {
            let (attempt, tiles) = (game.attempt(), free_tiles(game.attempt()));
            match self.clues.are_free().then(|| self.clues.of(&attempt.puzzle().word)).flatten() {
                _ if game.outcome().is_some() => String::new(),
                Some(clue) => t!("tiles-and-clue", tiles = tiles, clue = clue),
                None => t!("tiles-are", tiles = tiles),
            }
        })
    }
}

pub fn word_so_far(attempt: &Attempt) -> String {
    let faces = (0..attempt.slots().len()).map(|slot| attempt.shown(slot).map(Tile::face));
    t!("word-so-far", letters = spoken(faces))
}

fn news(game: &Scramble, event: Event) -> String {
    let last = game.last_finished().unwrap_or(game.attempt());
    match event {
        Event::Placed(letter, points) => t!("scramble-placed", letter = letter, points = points),
        Event::Solved => t!(
            "scramble-solved",
            cheer = game.words_solved() % CHEERS,
            word = last.solution().unwrap_or(&last.puzzle().word),
            points = game.points(last),
        ),
        Event::Wrong(letter) => t!("scramble-wrong", letter = letter),
        Event::TookBack(letter) => t!("scramble-took-back", letter = letter),
        Event::Hinted(letter, slot) => t!("scramble-hinted", letter = letter, place = slot + 1),
        Event::Clue => t!("scramble-clue-bought"),
        Event::Shuffled => t!("shuffled"),
        Event::Skipped => t!("scramble-skipped", word = last.puzzle().word),
    }
}

/// The time that a move has cost, if there is a clock.
fn cost(game: &Scramble, event: Event) -> String {
    let seconds = match event {
        Event::Wrong(_) => Some(Scramble::MISTAKE_SECONDS),
        Event::Hinted(..) | Event::Clue | Event::Skipped => Some(Scramble::HELP_SECONDS),
        _ => None,
    };
    let price = game.countdown().zip(seconds).map(|(clock, seconds)| clock.price(seconds));
    price.map(|count| t!("scramble-seconds-lost", count = count)).unwrap_or_default()
}

fn free_tiles(attempt: &Attempt) -> String {
    let free = attempt.order().iter().filter(|&&tile| attempt.is_free(tile));
    spoken(free.map(|&tile| attempt.puzzle().word.tiles().get(tile).map(Tile::face)))
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::Repeated(letter) => t!("scramble-repeated", letter = letter),
        Refusal::NothingTyped => t!("scramble-nothing-typed"),
        Refusal::LastLetter => t!("scramble-last-letter"),
        Refusal::ClueTaken => t!("clue-taken"),
        Refusal::NoSuchTile => t!("scramble-tile-placed"),
    }
}
