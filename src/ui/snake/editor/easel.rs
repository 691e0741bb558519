//! The map that is drawn on, by finger, mouse or keyboard.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::draft::Draft;
use crate::browser::presses::{self, DOUBLE_PRESS_MS};
use crate::games::snake::sketch::{Mark, Shape, Stroke, Tool};
use crate::games::snake::{Cell, Direction};
use crate::ui::messages::{sentences, t};
use crate::ui::snake::map::{drawing, squares};
use crate::ui::snake::outlook::key;

/// A stroke under way.
#[derive(Clone, Copy)]
struct Hand {
    draft: Draft,
    stroke: RwSignal<Stroke>,
    cursor: RwSignal<Cell>,
    /// The cells that it has passed over. It is shown, and drawn once it is lifted.
    path: RwSignal<Vec<Cell>>,
}

impl Hand {
    fn press(self) {
        self.path.set(vec![self.cursor.get_untracked()]);
    }

    fn move_to(self, cell: Cell) {
        if cell != self.cursor.get_untracked()
            && self.draft.sketch.read_untracked().mark(cell).is_some()
        {
            self.cursor.set(cell);
            if self.is_down() {
                self.path.write().push(cell);
            }
        }
    }

    fn lift(self) {
        let path = std::mem::take(&mut *self.path.write());
        self.draft.change(|sketch| sketch.draw(self.stroke.get_untracked(), &path));
    }

    fn is_down(self) -> bool {
        !self.path.read_untracked().is_empty()
    }

    /// Says whether it had a use for the key.
    fn on_key(self, event: &KeyboardEvent) -> bool {
        let (name, Stroke { tool, shape, .. }) = (event.key(), self.stroke.get_untracked());
        let arrow =
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|&it| it == name);
        match (name.as_str(), arrow) {
            (_, Some(arrow)) => {
                let is_dragged = event.shift_key() && !self.is_down();
                if is_dragged {
                    self.press();
                }
                self.move_to(self.cursor.get_untracked().beside(Direction::ALL[arrow]));
                if is_dragged {
                    self.lift();
                }
            }
            (" " | "Enter", _) if self.is_down() => self.lift(),
            (" " | "Enter", _) => {
                self.press();
                // A line waits for its other end.
                if shape != Shape::Line || matches!(tool, Tool::Portal | Tool::Start) {
                    self.lift();
                }
            }
            ("Escape", _) => self.path.set(Vec::new()),
            _ => return false,
        }
        true
    }
}

#[component]
pub fn Easel(draft: Draft, stroke: RwSignal<Stroke>) -> impl IntoView {
    let hand =
        Hand { draft, stroke, cursor: RwSignal::new(Cell::new(0, 0)), path: RwSignal::default() };
    let (easel, size) = (NodeRef::<Div>::new(), Memo::new(move |_| draft.sketch.read().size()));
    Effect::new(move || {
        let ([rows, columns], Cell { row, column }) = (size.get(), hand.cursor.get_untracked());
        hand.cursor
            .set(Cell::new(row.min(rows.saturating_sub(1)), column.min(columns.saturating_sub(1))));
    });
    // A new level scrolls the map under the finger that asked for it.
    Effect::new(move || {
        if let (1.., Some(easel)) = (draft.beginnings.get(), easel.get()) {
            presses::hold_for(&easel, DOUBLE_PRESS_MS);
        }
    });
    let follow = move |event: &PointerEvent| {
        easel
            .get_untracked()
            .inspect(|easel| hand.move_to(cell_under(event, easel, size.get_untracked())));
    };
    let on_down = move |event: PointerEvent| {
        if event.button() == 0 {
            easel.get_untracked().map(|easel| easel.set_pointer_capture(event.pointer_id()));
            hand.path.set(Vec::new());
            follow(&event);
            hand.press();
        }
    };
    let picture = move || {
        let mut sketch = draft.sketch.get();
        sketch.draw(stroke.get(), &hand.path.read());
        drawing(&sketch)
    };
    let at_fault =
        Memo::new(move |_| draft.checked.get().err().map(|flaw| flaw.cells).unwrap_or_default());
    let faults = move || at_fault.read().iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    view! {
        <div
            node_ref=easel
            class="easel"
            class:open-edged=move || draft.sketch.read().wraps
            style=("--rows", move || size.get()[0].max(1).to_string())
            style=("--columns", move || size.get()[1].max(1).to_string())
            role="application"
            tabindex="0"
            aria-label=t!("maker-map")
            aria-describedby="easel-keys"
            data-testid="level-map"
            data-repeats=""
            data-faults=faults
            on:pointerdown=on_down
            on:pointermove=move |event| if hand.is_down() && event.buttons() != 0 { follow(&event) }
            on:pointerup=move |_| hand.lift()
            on:pointercancel=move |_| hand.path.set(Vec::new())
            on:keydown=move |event| if !event.ctrl_key() && !event.alt_key() && hand.on_key(&event) { event.prevent_default() }
        >
            <div class="map" aria-hidden="true" translate="no" inner_html=picture></div>
            <svg aria-hidden="true" viewBox=move || format!("0 0 {} {}", size.get()[1], size.get()[0])>
                <path class="at-fault" d=move || squares(at_fault.get().into_iter()) />
                <path class="cursor" d=move || squares([hand.cursor.get()].into_iter()) />
            </svg>
        </div>
        <p class="easel-help">
            <span aria-live="polite" data-testid="level-cursor">{move || describe(hand)}</span>
            " "
            <span id="easel-keys">{t!("maker-keys")}</span>
        </p>
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "meant to saturate")]
fn cell_under(event: &PointerEvent, easel: &web_sys::Element, [rows, columns]: [u8; 2]) -> Cell {
    let bounds = easel.get_bounding_client_rect();
    let place = |offset: f64, span: f64, cells: u8| {
        ((offset / span * f64::from(cells)) as u8).min(cells.saturating_sub(1))
    };
    Cell::new(
        place(f64::from(event.client_y()) - bounds.y(), bounds.height(), rows),
        place(f64::from(event.client_x()) - bounds.x(), bounds.width(), columns),
    )
}

fn describe(hand: Hand) -> String {
    let cell = hand.cursor.get();
    let thing = match hand.draft.sketch.read().mark(cell) {
        Some(Mark::Wall) => t!("twist-thing", thing = "wall"),
        Some(mark @ Mark::Portal(_)) => {
            t!("maker-cell-portal", letter = mark.character().to_string())
        }
        Some(Mark::Start(way)) => t!("maker-cell-start", way = key(way)),
        Some(Mark::Unknown(mark)) => mark.into(),
        _ => t!("maker-cell-floor"),
    };
    let (row, column) = (u32::from(cell.row) + 1, u32::from(cell.column) + 1);
    let is_waiting = hand.stroke.get().shape == Shape::Line && !hand.path.read().is_empty();
    let waiting = if is_waiting { t!("maker-line-begun") } else { String::new() };
    sentences([t!("maker-cell", row = row, column = column, thing = thing), waiting])
}
