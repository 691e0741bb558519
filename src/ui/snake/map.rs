//! A level as a picture.

use std::fmt::Write;

use leptos::prelude::*;

use super::twist_names::TwistArt;
use crate::games::snake::Cell;
use crate::games::snake::sketch::{Mark, Sketch};

/// SVG with a unit to a cell. It holds none of the sketch's text.
pub fn drawing(sketch: &Sketch) -> String {
    let mut figures = String::new();
    for (Cell { row, column }, mark) in sketch.marks() {
        let _ = match mark {
            Mark::Portal(_) => write!(
                figures,
                r#"<g data-pair="{0}"><circle cx="{column}.5" cy="{row}.5" r=".6"/><text x="{column}.5" y="{row}.8">{0}</text></g>"#,
                mark.character()
            ),
            Mark::Start(way) => write!(
                figures,
                r#"<g class="starter" transform="translate({column}.5 {row}.5)rotate({})"><path d="M0 0v2"/><circle r=".5"/><path class="eyes" d="M-.22-.12h0m.44 0h0"/></g>"#,
                90 * way as usize
            ),
            _ => Ok(()),
        };
    }
    let walls =
        squares(sketch.marks().filter(|&(_, mark)| mark == Mark::Wall).map(|(cell, _)| cell));
    let [rows, columns] = sketch.size();
    format!(
        r#"<svg viewBox="0 0 {columns} {rows}"><path class="walls" d="{walls}"/>{figures}</svg>"#
    )
}

/// A path that covers these cells.
pub fn squares(cells: impl Iterator<Item = Cell>) -> String {
    cells.fold(String::new(), |mut path, Cell { row, column }| {
        let _ = write!(path, "M{column} {row}h1v1h-1z");
        path
    })
}

/// With a picture for each of its twists.
#[component]
pub fn Thumbnail(sketch: Sketch) -> impl IntoView {
    let twists = sketch.terms.twists.iter().take(3);
    view! {
        <div class="thumbnail" aria-hidden="true">
            <div class="map" translate="no" inner_html=drawing(&sketch)></div>
            <div class="its-twists">{twists.map(|twist| view! { <TwistArt twist /> }).collect_view()}</div>
        </div>
    }
}
