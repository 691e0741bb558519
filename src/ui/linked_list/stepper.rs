//! A small snake that moves only when told, beside its list.

use leptos::html;
use leptos::prelude::*;

use super::chain::{Chain, Node, NodeState};
use crate::browser::keyboard::{self, Key};
use crate::browser::page;
use crate::games::snake::{Board, BoardSize, Cell, Deal, Diet, Direction, Field, Segment, Speed};
use crate::ui::components::{ArrowPad, Remount};
use crate::ui::messages::t;

#[component]
pub fn SnakeLesson() -> impl IntoView {
    let (field, story) = (RwSignal::new(fresh_field()), RwSignal::new(t!("stepper-begin")));
    let presses = RwSignal::new(0_usize);
    let on_press = Callback::new(move |direction| {
        let news = step(&mut field.write(), direction);
        story.set(news);
        *presses.write() += 1;
    });
    // The arrows scroll as usual until it comes into view, when the first one gives it the focus.
    let card = NodeRef::<html::Section>::new();
    StoredValue::new_local(keyboard::listen(move |press| {
        let card = card.get_untracked().filter(|card| page::is_in_view(card));
        let (Key::Arrow(direction), Some(card)) = (press.key, card) else { return false };
        on_press.run(direction);
        let has_focus = card.contains(document().active_element().as_deref());
        if !has_focus {
            let _ = card.focus();
        }
        has_focus
    }));
    let squares = move || {
        let field = field.read();
        field
            .board()
            .cells()
            .map(|cell| view! { <i class=occupant(&field, cell)></i> })
            .collect_view()
    };
    view! {
        <section node_ref=card class="card stepper" tabindex="-1">
            <h2>{t!("stepper-title")}</h2>
            <p>{t!("stepper-lead")}</p>
            <div class="sandpit">
                <div class="squares" aria-hidden="true">
                    {squares}
                </div>
                <ArrowPad on_press />
            </div>
            <p class="feedback" role="status" data-testid="step-story">
                {story}
            </p>
            <Remount key=move || presses.get()>
                <Chain label=t!("stepper-chain") nodes=nodes(&field.read()) />
            </Remount>
        </section>
    }
}

fn fresh_field() -> Field {
    let mut board = Board::new(5, 8);
    board.wraps = true;
    let mut deal = Deal {
        board,
        diet: Diet::Arcade { has_golden: false },
        ..BoardSize::Small.arcade(Speed::Slow, 0)
    };
    deal.starts[0].head = Cell::new(2, 3);
    Field::new(&deal, 7)
}

/// Takes a step, and tells what it did to the list.
fn step(field: &mut Field, direction: Direction) -> String {
    if direction == field.bodies()[0].head().heading.opposite() {
        return t!("stepper-no-turning-back");
    }
    // Going straight on is no turn, and needs none.
    let _ = field.turn(0, direction);
    field.step();
    if field.has_crash() || field.is_full() {
        let news = if field.is_full() { t!("stepper-full") } else { t!("stepper-bitten") };
        *field = fresh_field();
        return news;
    }
    let body = &field.bodies()[0];
    let head = body.head().cell.to_string();
    match body.vacated() {
        Some(tail) => t!("stepper-moved", head = head, tail = tail.cell.to_string()),
        None => t!("stepper-ate", head = head),
    }
}

/// A square's class.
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
        state: if place == 0 && field.steps() > 0 { NodeState::New } else { NodeState::Untouched },
    };
    let popped =
        body.vacated().map(|tail| Node { text: tail.cell.to_string(), state: NodeState::Popped });
    body.segments().iter().enumerate().map(node).chain(popped).collect()
}
