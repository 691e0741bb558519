//! Names and explains the mode being played.

use leptos::prelude::*;
use recess::choice::Choice;
use recess::games::{Ease, Stretch, hangman, scramble, snake};
use recess::records::lists::Lesson;
use recess::records::{Mode, Setup};

use super::Play;
use crate::ui::dates;
use crate::ui::parts::counted;

/// What a mode is, in a sentence or two.
pub fn explanation(mode: Mode) -> &'static str {
    match mode {
        Mode::Hangman(hangman::Mode::Classic) => {
            "Find every letter before the bad guesses run out."
        }
        Mode::Hangman(hangman::Mode::Streak) => {
            "Word after word, getting harder, until you lose one."
        }
        Mode::Hangman(hangman::Mode::Duel) => {
            "The guesser scores for a win, the setter for a loss."
        }
        Mode::Hangman(hangman::Mode::Evil) => {
            "The word changes to dodge you, but never lies. Corner it."
        }
        Mode::Hangman(hangman::Mode::Reverse) => {
            "Think of a word, and I’ll guess it. You score for each letter that I miss."
        }
        Mode::Snake(snake::Mode::Watch) => {
            "The autopilot fills the board, and shows its plan. Steer to take over."
        }
        Mode::Hangman(hangman::Mode::Daily) => "One word a day, the same for everyone.",
        Mode::Scramble(scramble::Mode::Daily) => {
            "Five words in 90 seconds, the same for everyone. Solve them all to win the day."
        }
        Mode::Snake(snake::Mode::Daily) => {
            "One maze a day, the same for everyone. Eat 20 apples in one try to win the day."
        }
        Mode::Scramble(scramble::Mode::Classic) => {
            "Unscramble as many words as you can in 60 seconds. Early letters score most, and a \
             wrong one costs 2 seconds."
        }
        Mode::Scramble(scramble::Mode::Relaxed) => {
            "Ten words and no clock. Each is worth 100 points, less 10 for a wrong letter and 20 \
             for a hint or clue."
        }
        Mode::Scramble(scramble::Mode::Hunt) => {
            "Find the words of three letters or more in the tiles. One that uses every tile opens \
             the next round."
        }
        Mode::Snake(snake::Mode::Classic) => {
            "You grow as you go, and each step scores. Reach the apples before they vanish."
        }
        Mode::Snake(snake::Mode::Arcade) => {
            "Eat apples to grow, and fill the board to win. Golden apples don’t wait."
        }
        Mode::Snake(snake::Mode::Wrap) => {
            "Eat apples to grow. The edges are open: leave by one and come back by the other."
        }
        Mode::Snake(snake::Mode::Levels) => {
            "Eat enough apples to clear the maze. The fewer detours you take, the more stars you earn."
        }
        Mode::Snake(snake::Mode::Versus) => {
            "Outlast the other snake: a friend’s or the computer’s. First to five wins."
        }
    }
}

/// What the player is about to do.
pub fn briefing(play: Play) -> String {
    let occasion = play.occasion.read_value();
    let Some(Lesson { list, .. }) = occasion.lesson() else {
        return explanation(occasion.setup.mode).into();
    };
    let clock = list
        .terms
        .clock
        .limit()
        .filter(|_| play.ease != Some(Ease::Stretched(Stretch::Endless)))
        .map_or("no clock".into(), |limit| format!("{} seconds for each", limit / 1_000));
    format!("{}, with {clock}.", counted(list.entries.len(), "word"))
}

/// The mode and its main options, as in "Classic · Normal".
pub fn summary(setup: &Setup) -> String {
    let (mode, difficulty) = (setup.mode.label(), setup.difficulty.unwrap_or_default().label());
    let speed = setup.snake_speed().label();
    let topic =
        setup.category.map(|category| format!(" · {}", category.label())).unwrap_or_default();
    match (setup.mode, setup.level) {
        (daily, _) if daily.is_daily() => {
            setup.date.map_or(mode.into(), |date| format!("{mode} · {}", dates::brief(date)))
        }
        (Mode::Snake(snake::Mode::Levels), Some(level)) => format!("Level {level} · {speed}"),
        (Mode::Snake(snake::Mode::Classic), _) => format!("{mode} · {difficulty}"),
        (Mode::Snake(_), _) => format!("{mode} · {speed}"),
        _ if !setup.words.is_empty() => format!("{mode} · Custom"),
        (Mode::Hangman(hangman::Mode::Duel | hangman::Mode::Reverse), _) => mode.into(),
        (Mode::Hangman(hangman::Mode::Streak), _) => format!("{mode}{topic}"),
        (Mode::Scramble(scramble::Mode::Hunt) | Mode::Hangman(hangman::Mode::Evil), _) => {
            format!("{mode} · {difficulty}")
        }
        _ => format!("{mode} · {difficulty}{topic}"),
    }
}
