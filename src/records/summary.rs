//! What the history says of each kind of game.

use super::Taped;
use crate::games::hangman::{self, Allowance, Hangman, Pattern};
use crate::games::hunt::Hunt;
use crate::games::reverse::Reverse;
use crate::games::scramble::Scramble;
use crate::games::snake::{Goal, Snake};
use crate::games::{Game, Outcome, Session};
use crate::words::Letter;

/// A game whose results are kept.
pub trait Summary: Taped {
    /// How it went, in a few words.
    fn detail(&self) -> String;

    /// How it went, in squares that give nothing away. Games without a daily have none.
    fn squares(_session: &Session<Self>) -> String {
        String::new()
    }

    /// Whether its terms were easier than the usual ones.
    fn is_assisted(&self) -> bool {
        false
    }
}

impl Summary for Hangman {
    fn detail(&self) -> String {
        match self.word_number() {
            1 => self.round().puzzle().word.to_string(),
            met => format!("{} of {met} words", self.words_won()),
        }
    }

    fn squares(session: &Session<Self>) -> String {
        let square = |(_, played): &(_, hangman::Move)| match played {
            hangman::Move::Guess(letter) | hangman::Move::Dodge(letter, _) => {
                Some(if session.game().round().verdict(*letter)? { '🟩' } else { '⬛' })
            }
            hangman::Move::BuyClue => Some('🔍'),
            hangman::Move::NextWord => None,
        };
        session.record().moves.iter().filter_map(square).collect()
    }

    fn is_assisted(&self) -> bool {
        self.deal().allowance.get() > Allowance::default().get()
    }
}

impl Summary for Scramble {
    fn detail(&self) -> String {
        format!("{} of {} words", self.words_solved(), self.attempts().len())
    }

    fn squares(session: &Session<Self>) -> String {
        let square = |number: usize| match session.game().attempts().get(number) {
            Some(attempt) if attempt.solution().is_some() && attempt.slips() == 0 => '🟩',
            Some(attempt) if attempt.solution().is_some() => '🟨',
            _ => '⬛',
        };
        (0..session.game().deal().puzzles().len()).map(square).collect()
    }
}

impl Summary for Reverse {
    fn detail(&self) -> String {
        let shown = self.pattern().into_iter().flat_map(Pattern::shown);
        shown.map(|letter| letter.map_or('_', Letter::as_char)).collect()
    }

    fn is_assisted(&self) -> bool {
        self.deal().allowance != Allowance::default()
    }
}

impl Summary for Hunt {
    fn detail(&self) -> String {
        let found: usize = self.rounds().map(|(_, found)| found.len()).sum();
        format!("Round {} · {found} found", self.round_number())
    }
}

impl Summary for Snake {
    fn detail(&self) -> String {
        match (self.rounds_won(), self.field().bodies()) {
            ([green, blue], _) => format!("Green {green}, blue {blue}"),
            (_, [body, ..]) => format!("Length {}", body.segments().len()),
            _ => String::new(),
        }
    }

    fn squares(session: &Session<Self>) -> String {
        const SQUARES: u32 = 10;
        let Goal::Apples(target) = session.game().deal().goal else { return String::new() };
        let eaten = SQUARES * session.game().field().meals() / u32::from(target.max(1));
        let last = if session.game().outcome() == Some(Outcome::Won) { '🏁' } else { '💥' };
        (0..eaten.min(SQUARES)).map(|_| '🍎').chain([last]).collect()
    }
}
