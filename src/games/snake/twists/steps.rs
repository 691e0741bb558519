//! A step, with each twist having its say.

use super::rule::{News, Step, Stop};
use super::{AT_ONCE, Terms, Twist, Twisted, Twists, Yard};
use crate::choice::Choice;
use crate::codec::{FormatError, Reader, Result, Writer};
use crate::games::snake::coils::Coils;
use crate::games::snake::referee::Referee;
use crate::games::snake::variant::Variation;
use crate::games::snake::ways::Grid;
use crate::games::snake::{Deal, Diet, Direction, Field, SnakeRules};
use crate::games::{Random, Summary};

impl Yard {
    /// What a step this way would come to.
    pub fn judge(&self, field: &Field, way: Direction) -> Step {
        let body = &field.bodies[0];
        let ahead = field.board().ahead(body.head().cell, way);
        let enters = ahead.unwrap_or(body.head().cell);
        let meal = ahead.and_then(|cell| self.meal_at(cell));
        let tail = body.segments.tail().map(|tail| tail.cell);
        let freed = tail.filter(|_| meal.is_none() && self.growth == 0);
        let stop = match self.obstacle(enters) {
            _ if ahead.is_none() => Some(Stop::Board),
            Some(obstacle) => Some(Stop::Obstacle(obstacle)),
            None => (self.coils.layers(field, enters) > u32::from(freed == Some(enters)))
                .then_some(Stop::Body),
        };
        let mut step = Step { enters, lands: enters, meal, stop, is_deadly: true, freed };
        self.terms.twists.iter().for_each(|twist| twist.rule().judge(self, field, &mut step));
        step
    }

    fn slither(&mut self, field: &mut Field, step: Step) {
        let is_crossing =
            self.coils.layers(field, step.lands) > u32::from(step.freed == Some(step.lands));
        self.news.extend(is_crossing.then_some(News::Crossed));
        self.news.extend((step.lands != step.enters).then_some(News::Jumped));
        self.coils.slither(field, step.lands, step.freed.is_none());
        match step.meal {
            Some(place) => self.eat(field, place),
            None => self.growth = self.growth.saturating_sub(1),
        }
        let rules: Vec<_> = self.terms.twists.iter().map(Twist::rule).collect();
        for rule in &rules {
            rule.arrive(self, field);
        }
        let has_eaten = !field.just_eaten.is_empty();
        rules.iter().filter(|_| has_eaten).for_each(|rule| rule.digest(self, field));
        for rule in &rules {
            rule.rearrange(self, field);
        }
        if has_eaten {
            self.restock(field);
        }
        for rule in &rules {
            rule.tidy(self, field);
        }
    }

    /// Shows the field its apples. With room for none, the board is full.
    fn serve(&self, field: &mut Field) {
        field.apples = self.servings.iter().flat_map(super::Serving::apples).collect();
        field.free_cells = usize::from(!self.servings.is_empty());
    }
}

impl Referee for Yard {
    fn lay_out(&mut self, deal: &Deal, seed: u32) -> Field {
        let mut field = Field::new(deal, seed);
        self.coils = Coils::of(&field);
        self.obstacles = Grid::filled(&deal.board, None);
        self.is_thoroughfare = self.survey(&field);
        self.random = Random::new(seed);
        self.restock(&field);
        self.terms.twists.iter().for_each(|twist| twist.rule().tidy(self, &field));
        self.news.clear();
        self.serve(&mut field);
        field
    }

    fn faces_wall(&self, field: &Field) -> bool {
        let step = self.judge(field, field.bodies[0].next_heading());
        step.is_deadly && matches!(step.stop, Some(Stop::Board | Stop::Obstacle(_)))
    }

    fn step(&mut self, field: &mut Field) -> u32 {
        self.news.clear();
        field.just_eaten.clear();
        let step = self.judge(field, field.bodies[0].next_heading());
        match step.stop {
            Some(_) if step.is_deadly => field.bodies[0].has_crashed = true,
            Some(_) => super::peaceful::bump(self, field),
            None => {
                let fruits = self.servings.iter_mut().flat_map(|serving| &mut serving.fruits);
                fruits.for_each(|fruit| fruit.was = fruit.cell);
                self.slither(field, step);
                self.serve(field);
            }
        }
        self.news.iter().map(|news| news.rest()).max().unwrap_or(0)
    }

    fn new_par(&self, field: &Field) -> Option<u32> {
        let is_done = |news: &News| matches!(news, News::KeyTaken | News::Delivered);
        let is_opening = field.steps == 0 && self.news.is_empty();
        let is_new = is_opening || !field.just_eaten.is_empty() || self.news.iter().any(is_done);
        is_new.then(|| self.steps_for_next_errand(field))?
    }
}

impl Variation for Yard {
    const TAG: u32 = 8;
    type Terms = Terms;

    fn new(terms: Terms) -> Self {
        Self::empty(terms)
    }

    fn write_terms(terms: &Terms, writer: &mut Writer) {
        writer.number(terms.twists.0, 6);
        writer.index(terms.at_once / 2, AT_ONCE.len() - 1);
    }

    fn read_terms(plain: &Deal, reader: &mut Reader) -> Result<Terms> {
        let (twists, at_once) = (reader.number(6)?, AT_ONCE[reader.index(AT_ONCE.len() - 1)?]);
        match plain.diet {
            Diet::Arcade { has_golden: false } if twists >> Twist::ALL.len() == 0 => {
                Ok(Terms { twists: Twists(twists), at_once })
            }
            _ => Err(FormatError::Newer),
        }
    }
}

impl Summary for Twisted {
    fn detail(&self) -> String {
        self.snake().detail()
    }
}
