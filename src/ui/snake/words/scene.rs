//! Word Snake's letters: painted, spoken and sounded.

use crate::browser::sound::Cue;
use crate::games::snake::spelling::{Bite, Offer, WordSnake};
use crate::games::snake::{Direction, SnakeRules};
use crate::ui::messages::{sentences, t};
use crate::ui::snake::outlook::{each_way, whereabouts};
use crate::ui::snake::paint::{Brush, Painted, Point, Spine};
use crate::ui::snake::remark::Remark;
use crate::ui::snake::scene::Scene;
use crate::words::{Language, Tile};

const INK: &str = "#33261a";
const WOOD: &str = "#ffe3a3";

impl Painted for WordSnake {
    fn paint_under(&self, brush: &Brush, glide: f64) {
        let speller = self.referee();
        let is_new = speller.bite == Some(Bite::Right) && brush.palette.has_effects;
        for Offer { cell, tile } in &speller.offers {
            let (middle, size) = (Point::from(*cell), if is_new { glide } else { 1.0 });
            brush.tile(middle + brush.upright(0.0, 0.04), 0.96 * size, "#8a5a22");
            brush.tile(middle + brush.upright(0.0, -0.03), 0.86 * size, WOOD);
            brush.text(
                &face(self, tile, brush),
                middle + brush.upright(0.0, -0.03),
                0.66 * size,
                INK,
            );
        }
    }

    fn paint_on_body(&self, brush: &Brush, spine: &Spine, glide: f64) {
        let (speller, head) = (self.referee(), spine.extent(glide).start);
        let bead = if speller.is_spelled() { "#ffd24d" } else { "#fffdf6" };
        let places = |(tile, node)| spine.places(head + f64::from(node)).map(move |it| (tile, it));
        for (tile, middle) in speller.eaten.iter().zip(1_u16..).flat_map(places) {
            brush.disc(middle, 0.46, &brush.palette.skins[0].outline);
            brush.disc(middle, 0.41, bead);
            brush.text(&face(self, tile, brush), middle, 0.58, INK);
        }
    }

    fn paint_over(&self, brush: &Brush, glide: f64) {
        if let Some(Bite::Wrong(_)) = self.referee().bite {
            let (middle, reach) =
                (Point::from(self.field().bodies()[0].head().cell), 0.25 + 0.25 * glide);
            let stroke = |way: Point| [middle - way, middle + way];
            let way = Point { x: reach, y: reach };
            brush.lines(&[stroke(way), stroke(way.sideways())], 0.2, &brush.palette.apple);
        }
    }
}

impl Scene for WordSnake {
    fn remark(&self) -> Remark {
        let speller = self.referee();
        let (cue, text) = match (&speller.bite, speller.eaten.head()) {
            (Some(Bite::Wrong(tile)), _) => (Cue::Wrong, t!("words-wrong", letter = tile.face())),
            (Some(Bite::Right), _) if speller.is_spelled() => {
                let cue = if self.field().is_full() { Cue::Won } else { Cue::Solved };
                (cue, t!("words-spelled", word = speller.word().to_string()))
            }
            (Some(Bite::Right), Some(tile)) => {
                (Cue::Right, t!("words-right", letter = tile.face()))
            }
            _ => return (None, None),
        };
        (Some(cue), Some(text))
    }

    fn surroundings(&self) -> (String, String) {
        let (field, offers) = (self.field(), &self.referee().offers);
        if offers.is_empty() {
            return (t!("snake-steer-to-go-on"), String::new());
        }
        let places = offers.iter().map(|it| whereabouts(field, it.tile.face(), it.cell));
        let run = |way| match first_met(self, way) {
            Some((0, offer)) => t!("twist-run-next", thing = offer.tile.face()),
            Some((clear, offer)) => t!("twist-run", clear = clear, thing = offer.tile.face()),
            None => t!("words-no-letter"),
        };
        (sentences(places), each_way(field, &run))
    }

    fn is_safe(&self, way: Direction) -> bool {
        first_met(self, way).is_none_or(|(clear, _)| clear > 0)
    }
}

fn face(game: &WordSnake, tile: &Tile, brush: &Brush) -> String {
    let language = game.referee().word().language().unwrap_or(Language::ENGLISH);
    if brush.has_small_letters() { language.small(tile.face()) } else { tile.face().into() }
}

/// The letter that lies first this way, with the free cells before it.
fn first_met(game: &WordSnake, way: Direction) -> Option<(usize, &Offer)> {
    let (board, head) = (game.field().board(), game.field().bodies()[0].head().cell);
    let line = std::iter::successors(board.ahead(head, way), |&cell| board.ahead(cell, way));
    let offer =
        |(clear, cell)| Some((clear, game.referee().offers.iter().find(|it| it.cell == cell)?));
    line.take_while(|&cell| cell != head).enumerate().find_map(offer)
}
