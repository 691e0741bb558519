//! A small snake that moves only when told, beside its list.

use leptos::prelude::*;
use recess::games::snake::{self, Board, Cell, Deal, Direction, Field, Segment, Size, Speed};

use super::{Node, chain, end_tag};
use crate::browser::keyboard::{self, Key};
use crate::browser::page;
use crate::ui::reactive::{derived, dynamic, keep, renewed};
use crate::ui::snake::steering::arrows;

fn fresh_field() -> Field {
    let mut board = Board::new(5, 8);
    board.wraps = true;
    let mut deal = Deal {
        board,
        diet: snake::Diet::Arcade { has_golden: false },
        ..snake::arcade(Size::Small, Speed::Slow, 0)
    };
    deal.starts[0].head = Cell::new(2, 3);
    Field::new(&deal, 7)
}

pub fn lesson() -> AnyView {
    let state = RwSignal::new((fresh_field(), String::from("Press an arrow to take one step.")));
    let step = Callback::new(move |direction| {
        let (field, story) = &mut *state.write();
        *story = step(field, direction);
    });
    // Elsewhere on the page the arrows scroll as usual.
    keep(keyboard::listen(move |press| match press.key {
        Key::Arrow(direction) if page::find(".stepper:focus-within").is_some() => {
            step.run(direction);
            true
        }
        _ => false,
    }));
    let squares = dynamic(move || {
        let field = &state.read().0;
        let square = |cell| view! { <i class=occupant(field, cell)></i> }.into_any();
        field.board().cells().map(square).collect::<Vec<_>>().into_any()
    });
    let story = derived(move || state.read().1.clone());
    view! {
        <section class="card stepper" tabindex="-1">
            <h2>"The snake’s list"</h2>
            <p>"A step pushes a new head and pops the tail. The nodes in between never move."</p>
            <div class="sandpit">
                <div class="squares" aria-hidden="true">{squares}</div>
                {arrows(step)}
            </div>
            <p class="feedback" role="status" data-testid="step-story">{story}</p>
            {renewed(move || chain("The snake’s cells, as row and column", nodes(&state.read().0)))}
        </section>
    }
    .into_any()
}

/// Takes a step, and tells what it did to the list.
fn step(field: &mut Field, direction: Direction) -> String {
    if direction == field.bodies()[0].head().heading.opposite() {
        return "A snake can’t turn back on itself.".into();
    }
    // Going straight on is no turn, and needs none.
    let _ = field.turn(0, direction);
    field.step();
    if field.has_crash() || field.is_full() {
        *field = fresh_field();
        return "It ran out of room, so here is a new snake.".into();
    }
    let body = &field.bodies()[0];
    match body.vacated() {
        Some(tail) => format!(
            "Pushed {} as the head, and popped {} off the tail.",
            body.head().cell,
            tail.cell
        ),
        None => {
            format!("Pushed {} as the head. It ate the apple, so the tail stays.", body.head().cell)
        }
    }
}

fn occupant(field: &Field, cell: Cell) -> &'static str {
    let body = &field.bodies()[0];
    match cell {
        _ if body.head().cell == cell => "head",
        _ if field.is_occupied(cell) => "segment",
        _ if field.apple().is_some_and(|apple| apple.cell == cell) => "apple",
        _ if body.vacated().is_some_and(|tail| tail.cell == cell) => "vacated",
        _ => "",
    }
}

fn nodes(field: &Field) -> Vec<Node> {
    let body = &field.bodies()[0];
    let node = |(place, segment): (usize, &Segment)| Node {
        text: segment.cell.to_string(),
        state: if place == 0 && field.steps() > 0 { "new" } else { "" },
        tag: end_tag(place, body.segments().len()),
    };
    let popped = body.vacated().map(|tail| Node {
        text: tail.cell.to_string(),
        state: "popped",
        tag: "popped",
    });
    body.segments().iter().enumerate().map(node).chain(popped).collect()
}
