//! Versus for up to four. A snake that crashes lies where it fell, and the last one left takes the round.

use super::referee::Referee;
use super::variant::{Variant, VariantDeal, Variation};
use super::{Body, Cell, Deal, Field, SnakeRules};
use crate::codec::{FormatError, Reader, Result, Writer};
use crate::games::Summary;

pub type Party = Variant<LastOneLeft>;
pub type PartyDeal = VariantDeal<()>;

#[derive(Clone, Debug, PartialEq)]
pub struct LastOneLeft;

impl Referee for LastOneLeft {
    fn lay_out(&mut self, deal: &Deal, seed: u32) -> Field {
        let mut field = Field::new(deal, seed);
        field.spare_snakes = deal.starts.len().saturating_sub(2);
        field
    }

    fn faces_wall(&self, field: &Field) -> bool {
        field.bodies.iter().any(|body| !body.has_crashed && field.target(body).is_none())
    }

    fn step(&mut self, field: &mut Field) -> u32 {
        field.just_eaten.clear();
        let aim = |body: &Body| field.target(body).filter(|_| !body.has_crashed);
        let mut targets: Vec<Option<Cell>> = field.bodies.iter().map(aim).collect();
        let aims = targets.clone();
        for target in &mut targets {
            target.take_if(|cell| aims.iter().filter(|&&aim| aim == Some(*cell)).count() > 1);
        }
        // A snake that crashes keeps its tail where it is, which may be in another's way.
        while let Some(player) = (0..targets.len()).find(|&it| is_blocked(field, &targets, it)) {
            targets[player] = None;
        }
        for (body, target) in field.bodies.iter_mut().zip(&targets) {
            body.has_crashed = target.is_none();
        }
        if !field.has_crash() {
            field.move_to(&targets);
        }
        0
    }
}

fn is_blocked(field: &Field, targets: &[Option<Cell>], player: usize) -> bool {
    let is_leaving = |(body, &target): (&Body, &Option<Cell>)| {
        target.is_some()
            && body.segments.tail().map(|tail| tail.cell) == targets[player]
            && !field.would_grow(target)
    };
    targets[player].is_some_and(|cell| field.is_occupied(cell))
        && !field.bodies.iter().zip(targets).any(is_leaving)
}

impl Variation for LastOneLeft {
    const TAG: u32 = 9;
    const MOST_SNAKES: u32 = 4;
    type Terms = ();

    fn new((): ()) -> Self {
        Self
    }

    fn write_terms((): &(), _: &mut Writer) {}

    fn read_terms(plain: &Deal, _: &mut Reader) -> Result<()> {
        (plain.starts.len() > 1).then_some(()).ok_or(FormatError::Damaged)
    }
}

impl Summary for Party {
    /// Each snake's rounds, which need no words.
    fn detail(&self) -> String {
        self.snake().rounds_won().iter().map(u8::to_string).collect::<Vec<_>>().join("–")
    }
}
