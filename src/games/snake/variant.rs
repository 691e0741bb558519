//! Snake with another [`Referee`]. It is a game of its own, with its own tag on a tape, so the plain
//! game and its tapes know nothing of it.

use super::referee::Referee;
use super::tape::{read_deal_for, read_turns, write_turns};
use super::{Deal, Refusal, Snake, SnakeRules, Turn};
use crate::codec::{Reader, Result, Writer};
use crate::games::tape::Codec;
use crate::games::{Ease, Game, Millis, Outcome, Pace, Session};

/// A referee that is set up by terms of its own.
pub trait Variation: Referee {
    const TAG: u32;
    const MOST_SNAKES: u32 = 1;
    type Terms: Clone;

    fn new(terms: Self::Terms) -> Self;
    fn write_terms(terms: &Self::Terms, writer: &mut Writer);
    /// Also refuses a deal that it cannot play.
    fn read_terms(plain: &Deal, reader: &mut Reader) -> Result<Self::Terms>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariantDeal<T> {
    pub plain: Deal,
    pub terms: T,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variant<V> {
    snake: Snake,
    referee: V,
}

impl<V> Variant<V> {
    pub fn referee(&self) -> &V {
        &self.referee
    }
}

impl<V: Variation> SnakeRules for Variant<V> {
    fn snake(&self) -> &Snake {
        &self.snake
    }
}

impl<V: Variation> Game for Variant<V> {
    type Deal = VariantDeal<V::Terms>;
    type Move = Turn;
    type Event = ();
    type Refusal = Refusal;

    fn new(VariantDeal { plain, terms }: Self::Deal) -> Self {
        let mut referee = V::new(terms);
        Self { snake: Snake::begin(plain, &mut referee), referee }
    }

    fn ease(&mut self, ease: Ease) -> bool {
        self.snake.ease(ease)
    }

    fn play(&mut self, turn: &Turn) -> std::result::Result<(), Refusal> {
        if self.field().bodies().get(turn.player).is_some_and(super::Body::has_crashed) {
            return Err(Refusal::NoSuchSnake);
        }
        self.snake.turn(*turn, &mut self.referee)
    }

    fn advance(&mut self, passed: Millis) -> bool {
        self.snake.pass(passed, &mut self.referee)
    }

    fn pace(&self) -> Option<Pace> {
        self.snake.pace()
    }

    fn score(&self) -> u32 {
        self.snake.score()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.snake.outcome()
    }
}

impl<V: Variation> Codec for Variant<V> {
    const TAG: u32 = V::TAG;

    fn write_deal(deal: &Self::Deal, writer: &mut Writer) {
        Snake::write_deal(&deal.plain, writer);
        V::write_terms(&deal.terms, writer);
    }

    fn read_deal(reader: &mut Reader) -> Result<Self::Deal> {
        let plain = read_deal_for(V::MOST_SNAKES, reader)?;
        Ok(VariantDeal { terms: V::read_terms(&plain, reader)?, plain })
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_turns(session.game().snake(), writer);
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_turns(session, reader)
    }
}
