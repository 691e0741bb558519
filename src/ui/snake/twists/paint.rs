//! Paints what twists put on the board.

use super::things;
use crate::games::snake::twists::{News, Obstacle, Serving, Twist, Twisted, is_gap};
use crate::games::snake::{Cell, Direction, SnakeRules};
use crate::ui::snake::paint::{Brush, Face, Point, apples, paint_apparition};

/// Each apple's parts share one, and a number.
const BADGES: [&str; 5] = ["#f2b705", "#2f9be0", "#ec5fa5", "#9b6bf0", "#f5822a"];
/// From the edge of the lantern's light outwards, a step every half cell.
const DUSK: [&str; 4] = ["#080b1c40", "#080b1c8c", "#080b1ccc", "#080b1c"];

pub fn under(brush: &Brush, game: &Twisted, glide: f64) {
    let (yard, field) = (game.referee(), game.field());
    let growth = if brush.palette.has_effects { glide } else { 1.0 };
    for cell in field.board().cells() {
        match yard.obstacle(cell) {
            Some(Obstacle::Wall) if yard.news.contains(&News::WallRaised(cell)) => {
                things::wall(brush, cell.into(), growth);
            }
            Some(Obstacle::Wall) => things::wall(brush, cell.into(), 1.0),
            Some(Obstacle::Stone(statue)) => {
                let is_joined = |way: &Direction| {
                    let next = cell.beside(*way);
                    field.board().contains(next) && yard.obstacle(next) == yard.obstacle(cell)
                };
                things::stone(
                    brush,
                    cell.into(),
                    Direction::ALL.into_iter().filter(is_joined),
                    yard.is_crumbling(statue),
                );
            }
            Some(Obstacle::Cage) | None => {}
        }
    }
    if yard.has(Twist::Mirror) {
        brush.reflected(field.board(), &|| {
            paint_apparition(brush, field, &brush.palette.skins[1], glide);
        });
    }
    yard.toadstools.iter().for_each(|&cell| things::toadstool(brush, cell.into()));
    servings(brush, game, glide);
    for apple in field.just_eaten() {
        apples::paint_at(brush, apple.cell.into(), 1.0 - glide * glide, &brush.palette.apple);
    }
}

fn servings(brush: &Brush, game: &Twisted, glide: f64) {
    let (yard, field) = (game.referee(), game.field());
    let head = field.bodies()[0].head();
    for serving @ Serving { fruits, key, delivery, born, badge } in &yard.servings {
        let colour = BADGES[badge % BADGES.len()];
        let size = if brush.palette.has_effects && *born == field.steps() { glide } else { 1.0 };
        let numeral = |middle| {
            things::numeral(brush, middle, if yard.terms.at_once > 1 { badge + 1 } else { 0 });
        };
        for fruit in fruits {
            let middle = sliding(fruit.was, fruit.cell, glide);
            if fruits.len() > 1 {
                things::whirl(brush, middle, colour, glide);
            }
            if yard.has(Twist::Runaway) && !serving.is_caged() {
                things::legs(brush, middle, if fruit.was == fruit.cell { 0.0 } else { glide });
            }
            let is_framed = fruits.len() > 1 || serving.is_caged();
            apples::paint_at(
                brush,
                middle,
                size * if is_framed { 0.78 } else { 1.0 },
                &brush.palette.apple,
            );
            if serving.is_caged() {
                things::cage(brush, middle, colour);
            }
            if is_framed {
                numeral(middle);
            }
        }
        if let &Some(key) = key {
            things::key(brush, key.into(), colour);
            numeral(key.into());
        }
        if let Some(delivery) = delivery {
            let is_pushed =
                yard.news.contains(&News::Pushed) && head.cell.beside(head.heading) == delivery.at;
            let middle =
                sliding(if is_pushed { head.cell } else { delivery.at }, delivery.at, glide);
            things::goal(brush, delivery.goal.into(), colour);
            things::packing_case(brush, middle, colour);
            [delivery.goal.into(), middle].into_iter().for_each(numeral);
        }
    }
}

/// Through a portal or an edge it is simply there.
fn sliding(from: Cell, to: Cell, glide: f64) -> Point {
    let way = Point::from(to) - from.into();
    Point::from(to) - way * if way.length() > 1.5 { 0.0 } else { 1.0 - glide }
}

/// The ground shows through a snake wherever it can be crossed.
pub fn gaps(brush: &Brush, game: &Twisted, glide: f64) {
    let (yard, field) = (game.referee(), game.field());
    let is_hole = |&cell: &Cell| {
        is_gap(cell)
            && yard.is_covered(field, cell)
            && field.board().is_floor(cell)
            && yard.obstacle(cell).is_none()
    };
    for cell in field.board().cells().filter(|_| yard.has(Twist::Gaps)).filter(is_hole) {
        brush.square(cell.into(), 1.0, &brush.palette.squares[1]);
        brush.disc(
            cell.into(),
            0.13,
            &brush.palette.skins[usize::from(!field.is_occupied(cell))].body,
        );
    }
    if yard.has(Twist::Gaps) && yard.has(Twist::Mirror) {
        let face = Face::new(field, &field.bodies()[0], glide, 0.0);
        brush.reflected(field.board(), &|| face.paint(brush, &brush.palette.skins[1]));
    }
}

/// The night lifts when the game ends, to show what was hit.
pub fn darkness(brush: &Brush, game: &Twisted, glide: f64) {
    let (field, board) = (game.field(), game.field().board());
    let Some(tenths) = game.referee().lantern(field).filter(|_| !field.has_crash()) else { return };
    let head = field.bodies()[0].head();
    let lantern = Point::from(head.cell) + Point::step(head.heading) * (glide - 1.0);
    let nearest = |span: f64, side: u8| {
        if board.wraps { span.abs().min(f64::from(side) - span.abs()) } else { span }
    };
    for cell in board.cells() {
        let way = Point::from(cell) - lantern;
        let beyond = Point { x: nearest(way.x, board.columns()), y: nearest(way.y, board.rows()) }
            .length()
            - f64::from(tenths) / 10.0;
        let mut shades = DUSK.iter().zip([-0.8, -0.3, 0.2, 0.7]).filter(|&(_, from)| beyond > from);
        if let Some((shade, _)) = shades.next_back() {
            brush.square(cell.into(), 1.0, shade);
        }
    }
    servings(brush, game, glide);
}
