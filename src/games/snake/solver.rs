//! Looks for a run that clears a level. It plays the real rules with a careful eye, and when it
//! crashes or goes round in circles it takes some steps back and tries another way.

use super::twists::{Errand, Twist, Twisted, TwistedDeal, Yard, reflected};
use super::ways::{Grid, steps_from};
use super::{Cell, Direction, Field, SnakeRules};
use crate::games::{Game, Outcome, Random, Session};

/// After so many setbacks with no apple gained, it asks for other apples.
const PATIENCE: u32 = 14;

pub struct Solver {
    deal: TwistedDeal,
    session: Session<Twisted>,
    /// The run so far. After a setback the session is behind it, and catches up.
    ways: Vec<Direction>,
    fed_at: usize,
    most_meals: u32,
    setbacks: u32,
    /// The steps that are still to be taken at random.
    whims: u32,
    random: Random,
}

impl Solver {
    pub fn new(deal: TwistedDeal) -> Self {
        Self {
            session: started(&deal),
            random: Random::new(deal.plain.seed),
            deal,
            ways: Vec::new(),
            fed_at: 0,
            most_meals: 0,
            setbacks: 0,
            whims: 0,
        }
    }

    /// Does a moment's work, and gives the run once there is one. Its seed may be a later one.
    pub fn work(&mut self) -> Option<&Session<Twisted>> {
        let (game, made) = (self.session.game(), self.session.game().snake().beats() as usize);
        let is_circling = made > self.fed_at + 2 * game.field().board().area();
        match game.outcome() {
            Some(Outcome::Won) if !game.field().is_full() => return Some(&self.session),
            None if !is_circling => self.step(made),
            _ => self.go_back(if is_circling { self.fed_at } else { made }),
        }
        None
    }

    fn step(&mut self, made: usize) {
        if made == self.ways.len() {
            self.ways.push(steer(self.session.game(), self.whims > 0, &mut self.random));
            self.whims = self.whims.saturating_sub(1);
        }
        self.session.step_now(self.ways[made]);
        let field = self.session.game().field();
        if !field.just_eaten().is_empty() {
            self.fed_at = made;
        }
        if field.meals() > self.most_meals {
            (self.most_meals, self.setbacks) = (field.meals(), 0);
        }
    }

    fn go_back(&mut self, from: usize) {
        self.setbacks += 1;
        if self.setbacks > PATIENCE {
            self.deal.plain.seed = self.deal.plain.seed.wrapping_add(1);
            *self = Self::new(self.deal.clone());
            return;
        }
        let steps = 2 + self.random.index(4 << (self.setbacks / 2));
        self.ways.truncate(from.saturating_sub(steps));
        (self.session, self.fed_at) = (started(&self.deal), 0);
        self.whims = 1 + self.random.below(4);
    }
}

fn started(deal: &TwistedDeal) -> Session<Twisted> {
    let mut session = Session::new(deal.clone());
    session.start();
    session
}

/// The shortest way to an errand that leaves the snake room or, on a whim, any way that does.
pub fn steer(game: &Twisted, is_whim: bool, random: &mut Random) -> Direction {
    let (yard, field) = (game.referee(), game.field());
    let (board, head) = (field.board(), field.bodies()[0].head());
    let (errands, free_from) = (yard.errands(field), free_from(yard, field));
    let is_shunned = |cell| yard.toadstools.contains(&cell) || yard.is_box(cell);
    let is_open = |cell, step: u32| yard.obstacle(cell).is_none() && free_from.at(cell) <= step + 1;
    let goals: Vec<Cell> = errands.iter().map(|errand| errand.cell()).collect();

    let drawback = |way: Direction| {
        let step = Some(yard.judge(field, way)).filter(|step| step.stop.is_none())?;
        let room = steps_from(board, &[step.lands], &is_open).count(|steps| steps.is_some());
        let lack_of_room = (field.bodies()[0].segments().len() + 2).saturating_sub(room);
        let is_push = |errand: &Errand| matches!(*errand, Errand::Push { from, way: wanted, .. } if (from, wanted) == (head.cell, way));
        let steps = steps_from(board, &[step.enters], &|cell, step| {
            is_open(cell, step) && !is_shunned(cell)
        });
        let nearest = goals.iter().filter_map(|&goal| steps.at(goal)).min().unwrap_or(u32::MAX);
        if is_whim || errands.iter().any(is_push) {
            return Some((lack_of_room, false, 0));
        }
        Some((lack_of_room, is_shunned(step.enters), nearest.saturating_add(1)))
    };
    let mut ways = [head.heading, head.heading.turned(1), head.heading.turned(3)];
    // Straight on comes first, since a run with few turns is a short link.
    random.shuffle(&mut ways[usize::from(!is_whim)..]);
    let rated = ways.into_iter().filter_map(|way| Some((drawback(way)?, way)));
    rated.min_by_key(|&(drawback, _)| drawback).map_or(head.heading, |(_, way)| way)
}

/// For each cell, the first step that may enter it.
fn free_from(yard: &Yard, field: &Field) -> Grid<u32> {
    let (mut free_from, segments) = (Grid::filled(field.board(), 0), field.bodies()[0].segments());
    let steps = (1..=u32::try_from(segments.len()).unwrap_or(u32::MAX)).rev();
    for (segment, step) in segments.iter().zip(steps) {
        let image = yard.has(Twist::Mirror).then(|| reflected(field.board(), segment.cell));
        for cell in image.into_iter().chain([segment.cell]).filter(|&it| !yard.is_crossing(it)) {
            free_from.set(cell, step.max(free_from.at(cell)));
        }
    }
    free_from
}
