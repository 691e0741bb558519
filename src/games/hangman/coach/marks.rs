//! Skill and luck, each from 0 to 100, and the plain figures behind them.
//!
//! After the clue the player knows more than the coach, so a hit is put down to reading it well:
//! full marks for skill, and no luck.

use super::{Guess, Step};

/// Fractions are held as parts of this.
const WHOLE: u64 = 1 << 32;

/// The mean, over the guesses, of the letter's chance as a share of the best letter's.
pub(super) fn skill(steps: &[Step]) -> usize {
    percent(mean_share(steps, |guess, has_clue| has_clue && guess.is_hit))
}

/// The same mean with no credit for the clue. It is 100 only if no letter fell short.
pub(super) fn share_of_best(steps: &[Step]) -> usize {
    strict_percent(mean_share(steps, |_, _| false))
}

/// The chance that guesses with these odds hit less often than they did, counting a tie as half.
pub(super) fn luck(steps: &[Step]) -> usize {
    let (fewer, as_many) = odds_of_doing_worse(steps);
    percent(fewer + as_many / 2)
}

/// The same chance without the ties. It is 0 only if nobody could hit less often.
pub(super) fn did_worse(steps: &[Step]) -> usize {
    strict_percent(odds_of_doing_worse(steps).0)
}

/// A guess that `is_excused`, given whether the player had the clue, counts in full.
fn mean_share(steps: &[Step], is_excused: fn(&Guess, bool) -> bool) -> u64 {
    let (mut total, mut count) = (0, 0);
    for (guess, has_clue) in guesses(steps) {
        let (played, best) = (guess.played.holders, guess.best.holders);
        let is_as_good = played >= best || is_excused(guess, has_clue);
        total += if is_as_good { WHOLE } else { share(WHOLE, played, best) };
        count += 1;
    }
    share(total, 1, count)
}

/// The chances that the guesses before any clue hit less often than they did, and just as often.
fn odds_of_doing_worse(steps: &[Step]) -> (u64, u64) {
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
    (odds[..hits].iter().sum(), odds[hits])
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

/// Only none is 0, and only all is 100.
fn strict_percent(fraction: u64) -> usize {
    if (1..WHOLE).contains(&fraction) { percent(fraction).clamp(1, 99) } else { percent(fraction) }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::any;
    use proptest::test_runner::{Config, RngSeed};
    use proptest::{prop_assert, prop_assert_eq, proptest};

    use super::{Guess, Step, did_worse, share_of_best};
    use crate::games::hangman::coach::Chance;
    use crate::words::Letter;

    /// Of a hundred words, how many hold the letter played and the best one; and whether it hit.
    type Row = (usize, usize, bool);

    fn step((played, best, is_hit): Row) -> Step<'static> {
        let chance = |holders| Chance { letter: Letter::new('e').unwrap(), holders, possible: 100 };
        Step::Guess(Guess { played: chance(played), best: chance(best), is_hit, examples: vec![] })
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(2),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn the_sentence_agrees_with_the_table(
            rows in vec((1..100_usize, 1..=100_usize, any::<bool>()), 1..8),
            clue_at in 0..10_usize,
        ) {
            let mut steps: Vec<Step> = rows.iter().copied().map(step).collect();
            let before_clue = &rows[..clue_at.min(rows.len())];
            steps.insert(before_clue.len(), Step::Clue);

            let shares = rows.iter().map(|&(played, best, _)| (10_000 * played / best).min(10_000));
            let mean = shares.sum::<usize>() / rows.len();
            prop_assert!((100 * share_of_best(&steps)).abs_diff(mean) <= 100);
            prop_assert_eq!(share_of_best(&steps) == 100, rows.iter().all(|row| row.0 >= row.1));

            // Every way that those guesses could have gone, in millionths.
            let hits = before_clue.iter().filter(|row| row.2).count();
            let ways = (0..1_u32 << before_clue.len()).filter(|way| (way.count_ones() as usize) < hits);
            let chance = |way: u32| {
                before_clue.iter().enumerate().fold(1_000_000, |chance, (place, &(played, ..))| {
                    chance * if way >> place & 1 == 1 { played } else { 100 - played } / 100
                })
            };
            let worse = ways.map(chance).sum::<usize>();
            prop_assert!((10_000 * did_worse(&steps)).abs_diff(worse) <= 11_000);
            prop_assert!(hits > 0 || did_worse(&steps) == 0);
        }
    }
}
