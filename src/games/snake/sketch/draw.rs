//! The editor's tools.

use super::{Mark, Sketch};
use crate::choice::choices;
use crate::games::snake::{Cell, Direction};

choices! {
    pub enum Tool {
        #[default]
        Wall = ("wall", "Wall"),
        Floor = ("floor", "Rubber"),
        Portal = ("portal", "Portal"),
        Start = ("start", "Start"),
    }
}

choices! {
    /// What a stroke of wall or floor covers.
    pub enum Shape {
        #[default]
        Pen = ("pen", "Each cell passed"),
        Line = ("line", "From its first cell to its last"),
        Fill = ("fill", "All like cells that join its last"),
    }
}

choices! {
    pub enum Symmetry {
        #[default]
        None = ("none", "None"),
        Across = ("across", "Left and right"),
        Down = ("down", "Top and bottom"),
        Both = ("both", "All four quarters"),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stroke {
    pub tool: Tool,
    pub shape: Shape,
    pub symmetry: Symmetry,
}

impl Sketch {
    /// Draws a stroke that passed over these cells.
    pub fn draw(&mut self, Stroke { tool, shape, symmetry }: Stroke, path: &[Cell]) {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else { return };
        let mark = match tool {
            Tool::Portal => return self.toggle_portal(last),
            Tool::Start => return self.place_start(first, last),
            // A tap on a wall takes it away again.
            Tool::Wall
                if (shape, path.len(), self.mark(first)) == (Shape::Pen, 1, Some(Mark::Wall)) =>
            {
                Mark::Floor
            }
            Tool::Wall => Mark::Wall,
            Tool::Floor => Mark::Floor,
        };
        let cells: Vec<Cell> = match shape {
            Shape::Pen => {
                path.windows(2).flat_map(|it| line(it[0], it[1])).chain([first]).collect()
            }
            Shape::Line => line(first, last).collect(),
            Shape::Fill => self.joined_to(last),
        };
        for cell in cells {
            for image in self.images(cell, symmetry) {
                // Only the rubber itself takes a portal or the start away.
                let is_kept = matches!(self.mark(image), Some(Mark::Portal(_) | Mark::Start(_)));
                if !is_kept || tool == Tool::Floor && image == cell {
                    self.set(image, mark);
                }
            }
        }
    }

    /// A new one goes with the portal that lacks a twin, or else begins a pair.
    fn toggle_portal(&mut self, cell: Cell) {
        if let Some(Mark::Portal(_)) = self.mark(cell) {
            return self.set(cell, Mark::Floor);
        }
        let with_ends = |ends| {
            (0..4).map(Mark::Portal).find(|&pair| self.cells_with(|it| it == pair).len() == ends)
        };
        if let Some(pair) = with_ends(1).or_else(|| with_ends(0)) {
            self.set(cell, pair);
        }
    }

    /// It faces the way that it is dragged, and a tap on it turns it.
    fn place_start(&mut self, head: Cell, towards: Cell) {
        let old = self.marks().find_map(|(cell, mark)| match mark {
            Mark::Start(way) => Some(if cell == head { way.turned(1) } else { way }),
            _ => None,
        });
        let [down, across] = offset(head, towards);
        let dragged = Direction::ALL.into_iter().max_by_key(|way| {
            down * i32::from(way.offset().0) + across * i32::from(way.offset().1)
        });
        let heading = dragged.filter(|_| head != towards).or(old).unwrap_or(Direction::Right);
        for cell in self.cells_with(|mark| matches!(mark, Mark::Start(_))) {
            self.set(cell, Mark::Floor);
        }
        self.set(head, Mark::Start(heading));
    }

    fn joined_to(&self, cell: Cell) -> Vec<Cell> {
        let Some(mark) = self.mark(cell) else { return Vec::new() };
        let (mut rest, mut joined, mut frontier) = (self.clone(), Vec::new(), vec![cell]);
        let visited = if mark == Mark::Wall { Mark::Floor } else { Mark::Wall };
        while let Some(cell) = frontier.pop() {
            if rest.mark(cell) == Some(mark) {
                rest.set(cell, visited);
                joined.push(cell);
                frontier.extend(Direction::ALL.map(|way| cell.beside(way)));
            }
        }
        joined
    }

    fn images(&self, cell: Cell, symmetry: Symmetry) -> [Cell; 4] {
        let [rows, columns] = self.size();
        let flipped = |is_flipped, side: u8, place: u8| {
            if is_flipped { side.wrapping_sub(1).wrapping_sub(place) } else { place }
        };
        let row = flipped(matches!(symmetry, Symmetry::Down | Symmetry::Both), rows, cell.row);
        let column =
            flipped(matches!(symmetry, Symmetry::Across | Symmetry::Both), columns, cell.column);
        [cell, Cell { row, ..cell }, Cell { column, ..cell }, Cell { row, column }]
    }
}

/// The rows and columns from one cell to another.
fn offset(from: Cell, to: Cell) -> [i32; 2] {
    [i32::from(to.row) - i32::from(from.row), i32::from(to.column) - i32::from(from.column)]
}

fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let [down, across] = offset(from, to);
    let length = down.abs().max(across.abs()).max(1);
    (0..=length).filter_map(move |step| {
        let along = |start: u8, span: i32| {
            u8::try_from(i32::from(start) + (2 * span * step + length).div_euclid(2 * length)).ok()
        };
        Some(Cell::new(along(from.row, down)?, along(from.column, across)?))
    })
}
