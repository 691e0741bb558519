//! A twisted board in words, for Snake move by move.

use crate::games::snake::SnakeRules;
use crate::games::snake::twists::{Errand, Obstacle, Run, Serving, Sight, Stop, Twisted};
use crate::ui::messages::{sentences, t};
use crate::ui::snake::outlook::{each_way, key, whereabouts};
use crate::ui::snake::scene::Scene;
use crate::ui::snake::turning::Turning;

/// Where each thing to be done is, then each apple that must wait, and the reflection.
pub fn things(game: &Twisted) -> String {
    let (yard, field) = (game.referee(), game.field());
    let place = |thing: &str, cell| whereabouts(field, &t!("twist-thing", thing = thing), cell);
    let errand = |errand| match errand {
        Errand::Apple(cell) if yard.servings.iter().any(|it| it.fruits.len() > 1) => {
            place("portal", cell)
        }
        Errand::Apple(cell) => place("apple", cell),
        Errand::Key(cell) => place("key", cell),
        Errand::Push { from, way, pushes } => {
            let way = key(Turning::now(field.board()).on_screen(way));
            whereabouts(field, &t!("twist-push", way = way, pushes = pushes), from)
        }
    };
    let cages = yard.servings.iter().filter(|it| it.is_caged()).flat_map(Serving::cells);
    let lines =
        yard.errands(field).into_iter().map(errand).chain(cages.map(|cell| place("cage", cell)));
    sentences(lines.chain(game.second_head().map(|cell| place("reflection", cell))))
}

pub fn ways(game: &Twisted) -> String {
    each_way(game.field(), &|way| {
        let Run { clear, leap, sight } = game.referee().run(game.field(), way);
        let thing = t!("twist-thing", thing = name(sight));
        match (clear, leap) {
            (0, _) => t!("twist-run-next", thing = thing),
            (_, None) => t!("twist-run", clear = clear, thing = thing),
            (_, Some(step)) => t!("twist-run-jump", clear = clear, step = step, thing = thing),
        }
    })
}

fn name(sight: Sight) -> &'static str {
    match sight {
        Sight::Edge => "edge",
        Sight::Solid(Stop::Board | Stop::Obstacle(Obstacle::Wall)) => "wall",
        Sight::Solid(Stop::Obstacle(Obstacle::Stone(_))) => "statue",
        Sight::Solid(Stop::Obstacle(Obstacle::Cage)) => "cage",
        Sight::Solid(Stop::Body) | Sight::Nothing => "body",
        Sight::Solid(Stop::Reflection) => "reflection",
        Sight::Box => "box",
        Sight::Toadstool => "toadstool",
        Sight::Darkness => "darkness",
    }
}
