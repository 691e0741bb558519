//! The board in words, for Snake move by move.

use recess::games::snake::{Apple, Direction, Field, Obstacle, Outlook};

use crate::ui::parts::counted;

/// Where each apple is from the head, as in "Apple: 2 up, 5 right."
pub fn apples(field: &Field) -> String {
    let head = field.bodies()[0].head().cell;
    let apple = |apple: &Apple| {
        let leg = |from: u8, to: u8, [back, on]: [&str; 2]| {
            (from != to)
                .then(|| format!("{} {}", from.abs_diff(to), if to < from { back } else { on }))
        };
        let legs = [
            leg(head.row, apple.cell.row, ["up", "down"]),
            leg(head.column, apple.cell.column, ["left", "right"]),
        ];
        let way = legs.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let name = if apple.is_golden { "Golden" } else { "Apple" };
        let left = apple.life.map(|life| (apple.born + life).saturating_sub(field.steps()));
        let stay = left.map(|steps| format!(", for {}", counted(steps as usize, "step")));
        format!("{name}: {way}{}.", stay.unwrap_or_default())
    };
    match field.apples() {
        [] => "No apple yet.".into(),
        all => all.iter().map(apple).collect::<Vec<_>>().join(" "),
    }
}

/// What lies straight on and then to each side, as in "Ahead is right: 7 clear, then the edge."
pub fn ways(field: &Field) -> String {
    let heading = field.bodies()[0].head().heading;
    let sides =
        Direction::ALL.into_iter().filter(|&way| way != heading && way != heading.opposite());
    let said = [heading].into_iter().chain(sides).map(|way| {
        let names = if way == heading {
            ["Ahead is up", "Ahead is right", "Ahead is down", "Ahead is left"]
        } else {
            ["Up", "Right", "Down", "Left"]
        };
        let name = names[way as usize];
        format!("{name}: {}.", run(field.outlook(way)))
    });
    said.collect::<Vec<_>>().join(" ")
}

fn run(Outlook { clear, leap, obstacle }: Outlook) -> String {
    let obstacle = match obstacle {
        Obstacle::Edge => "the edge",
        Obstacle::Wall => "a wall",
        Obstacle::OwnBody => "your body",
        Obstacle::Rival => "the rival",
    };
    match (clear, leap) {
        (0, _) => format!("blocked by {obstacle}"),
        (_, None) => format!("{clear} clear, then {obstacle}"),
        (_, Some(step)) => format!("{clear} clear with a jump at step {step}, then {obstacle}"),
    }
}
