//! Skill and luck, each from 0 to 100.
//!
//! After the clue the player knows more than the coach, so a hit is put down to reading it well:
//! full marks for skill, and no luck.

use super::{Guess, Step};

/// Fractions are held as parts of this.
const WHOLE: u64 = 1 << 32;

/// The mean, over the guesses, of the letter's chance as a share of the best letter's.
pub(super) fn skill(steps: &[Step]) -> usize {
    let (mut total, mut count) = (0, 0);
    for (guess, has_clue) in guesses(steps) {
        let (played, best) = (guess.played.holders, guess.best.holders);
        let is_as_good = played >= best || (has_clue && guess.is_hit);
        total += if is_as_good { WHOLE } else { share(WHOLE, played, best) };
        count += 1;
    }
    percent(share(total, 1, count))
}

/// The chance that guesses with these odds hit less often than they did, counting a tie as half.
pub(super) fn luck(steps: &[Step]) -> usize {
    // The chance of each number of hits.
    let mut odds = vec![WHOLE];
    let mut hits = 0;
    for (guess, _) in guesses(steps).filter(|&(_, has_clue)| !has_clue) {
        odds.push(0);
        let mut from_one_fewer = 0;
        for chance in &mut odds {
            let hitting = share(*chance, guess.played.holders, guess.played.possible);
            *chance = *chance - hitting + from_one_fewer;
            from_one_fewer = hitting;
        }
        hits += usize::from(guess.is_hit);
    }
    percent(odds[..hits].iter().sum::<u64>() + odds[hits] / 2)
}

/// Each guess, and whether the player had the clue by then.
fn guesses<'s>(steps: &'s [Step]) -> impl Iterator<Item = (&'s Guess<'s>, bool)> {
    steps.iter().enumerate().filter_map(|(index, step)| match step {
        Step::Guess(guess) => Some((guess, steps[..index].iter().any(|s| matches!(s, Step::Clue)))),
        Step::Clue => None,
    })
}

fn share(amount: u64, part: usize, of: usize) -> u64 {
    amount * part as u64 / of.max(1) as u64
}

fn percent(fraction: u64) -> usize {
    ((100 * fraction + WHOLE / 2) >> 32) as usize
}
