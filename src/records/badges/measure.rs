use std::collections::BTreeSet;

use super::played::Played;
use crate::records::{Day, Finished};

/// How results add up towards a badge.
#[derive(Clone, Copy)]
pub enum Measure {
    /// The number of games that count.
    Games(fn(&Played) -> bool),
    /// The sum over every game.
    Total(fn(&Played) -> u32),
    /// The most in one game.
    Best(fn(&Played) -> u32),
    /// The number of different names.
    Different(fn(&Played) -> Option<String>),
    /// The most different names on one day.
    DifferentInADay(fn(&Played) -> Option<String>),
    /// The most days in a row with a game that counts.
    DaysRunning(fn(&Played) -> bool),
}

impl Measure {
    /// How far these games go towards a goal, and the one that reached it.
    pub fn towards<'a>(self, goal: u32, games: &[&Played<'a>]) -> (u32, Option<&'a Finished>) {
        let (mut progress, mut met) = (0_u32, Met::default());
        for played in games {
            let day = played.result.day;
            let reached = match self {
                Self::Games(counts) => progress + u32::from(counts(played)),
                Self::Total(amount) => progress.saturating_add(amount(played)),
                Self::Best(amount) => amount(played),
                Self::Different(name) => name(played).map_or(0, |it| met.add(Day::EPOCH, it)),
                Self::DifferentInADay(name) => name(played).map_or(0, |it| met.add(day, it)),
                Self::DaysRunning(counts) if counts(played) => met.add_to_run(day),
                Self::DaysRunning(_) => 0,
            };
            if reached >= goal {
                return (goal, Some(played.result));
            }
            progress = progress.max(reached);
        }
        (progress, None)
    }
}

/// The names met on each day. Days need not come in order, since devices' clocks differ.
#[derive(Default)]
struct Met(BTreeSet<(Day, String)>);

impl Met {
    /// Gives the number of names that the day then has.
    fn add(&mut self, day: Day, name: String) -> u32 {
        self.0.insert((day, name));
        self.on(day)
    }

    /// Gives the length of the run that the day is then in.
    fn add_to_run(&mut self, day: Day) -> u32 {
        self.add(day, String::new());
        let reach = |step: fn(Day, u32) -> Day| {
            let is_in_run = |&days: &u32| {
                step(day, days) != step(day, days - 1) && self.on(step(day, days)) > 0
            };
            (1..u32::MAX).take_while(is_in_run).last().unwrap_or(0)
        };
        reach(Day::minus) + 1 + reach(Day::plus)
    }

    fn on(&self, day: Day) -> u32 {
        self.0.range((day, String::new())..).take_while(|(each, _)| *each == day).map(|_| 1).sum()
    }
}
