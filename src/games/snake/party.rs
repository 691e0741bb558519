//! Versus for up to four. A snake that crashes lies where it fell, and the last one left takes the round.
//! Computers can keep clear of each other for ever, so without a person the round has only so many
//! steps, and then the longest snake takes it.

use super::referee::Referee;
use super::variant::{Variant, VariantDeal, Variation};
use super::{Body, Cell, Deal, Field, SnakeRules};
use crate::codec::{FormatError, Reader, Result, Writer};
use crate::games::Summary;

pub type Party = Variant<LastOneLeft>;
/// Its terms say of each snake whether a person steers it.
pub type PartyDeal = VariantDeal<Vec<bool>>;

/// The steps that a round goes on for once its last person is out.
pub const PLAY_OUT: u32 = 60;
/// The steps of a round that had no person from the start.
const EXHIBITION: u32 = 600;

#[derive(Clone, Debug, PartialEq)]
pub struct LastOneLeft {
    is_person: Vec<bool>,
    steps_without_people: u32,
}

impl LastOneLeft {
    fn has_people(&self) -> bool {
        self.is_person.contains(&true)
    }

    fn has_people_left(&self, field: &Field) -> bool {
        self.is_person.iter().zip(&field.bodies).any(|(&it, body)| it && !body.has_crashed)
    }
}

impl Party {
    /// Whether its people have all crashed, and left the round to computers.
    pub fn is_played_out(&self) -> bool {
        let referee = self.referee();
        referee.has_people()
            && !referee.has_people_left(self.field())
            && !self.snake().is_round_over()
    }

    /// Whether that began with the last step.
    pub fn has_just_lost_its_people(&self) -> bool {
        self.is_played_out() && self.referee().steps_without_people == 0
    }
}

impl Referee for LastOneLeft {
    fn lay_out(&mut self, deal: &Deal, seed: u32) -> Field {
        let mut field = Field::new(deal, seed);
        field.spare_snakes = deal.starts.len().saturating_sub(2);
        self.steps_without_people = 0;
        field
    }

    fn faces_wall(&self, field: &Field) -> bool {
        field.bodies.iter().any(|body| !body.has_crashed && field.target(body).is_none())
    }

    fn step(&mut self, field: &mut Field) -> u32 {
        field.just_eaten.clear();
        self.steps_without_people += u32::from(!self.has_people_left(field));
        if self.steps_without_people >= if self.has_people() { PLAY_OUT } else { EXHIBITION } {
            leave_the_longest(field);
            return 0;
        }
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

/// Puts the others out or, if the longest has an equal, all of them.
fn leave_the_longest(field: &mut Field) {
    let length = |body: &Body| if body.has_crashed { 0 } else { body.segments.len() };
    let lengths: Vec<usize> = field.bodies.iter().map(length).collect();
    for (body, own) in field.bodies.iter_mut().zip(&lengths) {
        body.has_crashed = lengths.iter().filter(|&other| other >= own).count() > 1;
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
    type Terms = Vec<bool>;

    fn new(is_person: Vec<bool>) -> Self {
        Self { is_person, steps_without_people: 0 }
    }

    fn write_terms(is_person: &Vec<bool>, writer: &mut Writer) {
        for &it in is_person {
            writer.flag(it);
        }
    }

    fn read_terms(plain: &Deal, reader: &mut Reader) -> Result<Vec<bool>> {
        if plain.starts.len() < 2 {
            return Err(FormatError::Damaged);
        }
        plain.starts.iter().map(|_| reader.flag()).collect()
    }
}

impl Summary for Party {
    /// Each snake's rounds, which need no words.
    fn detail(&self) -> String {
        self.snake().rounds_won().iter().map(u8::to_string).collect::<Vec<_>>().join("–")
    }
}
