//! The opponent who changes its word, but never contradicts what it has shown.
//!
//! Each function needs all the answers, not one pool, and takes well under a slice of work.

use super::codes::LetterSet;
use super::solver::{Candidate, Candidates, Tally, families};
use super::{Hangman, Move, Pattern, Places};
use crate::games::Random;
use crate::words::{Answer, Answers, Letter, Word};

/// A word of this length to start from, if there is one.
pub fn first_word(answers: &Answers, length: usize, random: &mut Random) -> Option<Word> {
    let blank = Pattern::of_length(length, answers.lexicon().language().is_none())?;
    pick(answers, hiding_places(answers, blank).words(), random)
}

/// The move that a guess turns out to be. The opponent's luck comes from the word that it holds,
/// so the same guesses always meet the same dodges.
pub fn answer(game: &Hangman, guess: Letter, answers: &Answers) -> Move {
    let (word, tried) = (&game.round().puzzle().word, game.round().guesses());
    let mut random = Random::new(Random::seed_of(word.letters().map(Letter::as_char)));
    let switch = dodge(answers, word, tried, guess, &mut random).filter(|_| game.deal().is_evil);
    switch.map_or(Move::Guess(guess), |word| Move::Dodge(guess, word))
}

/// The word to switch to before `guess` is answered, or nothing to keep `word`.
///
/// The guess misses if any answer allows it. If none does, it shows whatever leaves the player the
/// most bad guesses to make, then the most words, then the most blanks.
pub fn dodge(
    answers: &Answers,
    word: &Word,
    tried: &[Letter],
    guess: Letter,
    random: &mut Random,
) -> Option<Word> {
    let spelling = answers.lexicon().spelling(word)?;
    let shown_if_kept = Places::of(guess, &spelling);
    if shown_if_kept == Places::NONE || tried.contains(&guess) {
        return None;
    }
    let mut candidates = hiding_places(answers, Pattern::of(word, tried)?);
    if candidates.holders(guess) < candidates.count() {
        candidates.narrow(guess, Places::NONE);
        return pick(answers, candidates.words(), random);
    }
    let letter = candidates.codes().of(guess)?;
    let untried = candidates.untried().without(letter);
    let mut words = candidates.words().to_vec();
    random.shuffle(&mut words);
    let ranked = families(&mut words, letter).map(|(shown, family)| {
        let blanks = word.tiles().len() - shown.count();
        ((most_misses(family, untried), family.len(), blanks, shown == shown_if_kept), family)
    });
    let ((.., is_kept), worst) = ranked.max_by_key(|&(rank, _)| rank)?;
    if is_kept { None } else { pick(answers, worst, random) }
}

/// What one guess did to the opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The player's letter.
    pub guess: Letter,
    /// Whether it was let in.
    pub is_hit: bool,
    /// The word that the opponent gave up, if it switched.
    pub dropped: Option<Word>,
    /// The word that it held afterwards.
    pub held: Word,
    /// How many words it could have held before the guess.
    pub before: usize,
    /// How many it could have held after.
    pub after: usize,
}

/// How the opponent dodged, given its first word and each guess with the word switched to, if any.
pub fn review(answers: &Answers, first: &Word, guesses: &[(Letter, Option<Word>)]) -> Vec<Turn> {
    let spell = |word: &Word| Letter::spell(word.letters());
    let mut candidates = Pattern::of(first, &[]).map(|blank| hiding_places(answers, blank));
    // The word held is always possible, even if it is someone's own.
    let count = |left: &Option<Candidates>| left.as_ref().map_or(0, Candidates::count).max(1);
    let mut held = first.clone();
    let turn = |(guess, switch): &(Letter, Option<Word>)| {
        let dropped = switch.clone().map(|word| std::mem::replace(&mut held, word));
        let before = count(&candidates);
        if let Some(candidates) = &mut candidates {
            candidates.narrow(*guess, Places::of(*guess, &spell(&held)));
        }
        let is_hit = held.letters().any(|letter| letter == *guess);
        Turn {
            guess: *guess,
            is_hit,
            dropped,
            held: held.clone(),
            before,
            after: count(&candidates),
        }
    };
    guesses.iter().map(turn).collect()
}

/// The answers that fit, but for names, which are fair only with their category shown.
fn hiding_places(answers: &Answers, pattern: Pattern) -> Candidates<'_> {
    let fair = answers.all().iter().filter(|answer| !answer.is_name());
    Candidates::new(pattern, fair.map(Answer::spelling))
}

/// An accent that had been shown would rule out words that the letters allow.
fn pick(answers: &Answers, words: &[Candidate], random: &mut Random) -> Option<Word> {
    Some(answers.lexicon().word(random.pick(words)?.spelling)?.unaccented())
}

/// The most bad guesses that any of these words costs a player who tries the likeliest letter.
fn most_misses(words: &mut [Candidate], untried: LetterSet) -> usize {
    if words.len() < 2 {
        return 0;
    }
    let Some(letter) = Tally::of(words, untried).likeliest(untried) else { return 0 };
    let misses = |(shown, family)| {
        usize::from(shown == Places::NONE) + most_misses(family, untried.without(letter))
    };
    families(words, letter).map(misses).max().unwrap_or(0)
}
