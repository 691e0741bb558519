//! Snake with twists: in arcade and wrap, in the later levels, and in levels that players make.

mod guide;
mod news;
mod paint;
mod things;

use leptos::prelude::*;

use super::deal::{deal, terms_of};
use super::ending::SnakeEnding;
use super::game::SnakeGame;
use super::ghost::Ghost;
use super::levels::{level_of, level_title, with_stars_kept};
use super::made;
use super::paint::{Brush, Painted, Spine};
use super::remark::Remark;
use super::replay::lone_replay;
use super::scene::Scene;
use super::twist_names::{TwistArt, help};
use crate::games::snake::modes::{APPLES, SPEED};
use crate::games::snake::twists::{Twist, Twisted, reflected};
use crate::games::snake::{self, Cell, Direction, Level, SnakeRules};
use crate::games::{ModeSpec, Stretch};
use crate::ui::components::{Lazy, lazy};
use crate::ui::messages::{Label, sentences, t};
use crate::ui::play::{Dealer, OpenGame, seed, use_game, use_launch};

pub const TWISTED_SCREEN: Lazy = lazy!(twists, <TwistedScreen />);
pub const TWISTED_REPLAY: Lazy = lazy!(twists, { lone_replay::<Twisted>() });
const ENDING: Lazy = lazy!(extras, <SnakeEnding game={use_game::<Twisted>()} />);
/// The first card has room for so many lines of help. The options have them all.
const MOST_EXPLAINED: usize = 3;

impl Painted for Twisted {
    fn paint_under(&self, brush: &Brush, glide: f64) {
        paint::under(brush, self, glide);
    }

    fn paint_on_body(&self, brush: &Brush, _: &Spine, glide: f64) {
        paint::gaps(brush, self, glide);
    }

    fn paint_over(&self, brush: &Brush, glide: f64) {
        paint::darkness(brush, self, glide);
    }
}

impl Scene for Twisted {
    fn remark(&self) -> Remark {
        news::remark(self)
    }

    fn surroundings(&self) -> (String, String) {
        (guide::things(self), guide::ways(self))
    }

    fn is_safe(&self, way: Direction) -> bool {
        self.referee().run(self.field(), way).clear > 0
    }

    fn second_head(&self) -> Option<Cell> {
        let head = self.field().bodies()[0].head().cell;
        self.referee().has(Twist::Mirror).then(|| reflected(self.field().board(), head))
    }
}

#[component]
fn TwistedScreen() -> impl IntoView {
    let setup = use_launch().setup.clone();
    let dealer = Dealer::<Twisted>::new(move || match level_of(&setup) {
        Some(level) => {
            Some(snake::twisted_level(Level::numbered(level)?, setup.choice(&SPEED), seed(&setup)))
        }
        None => Some(snake::twisted(deal(&setup)?, terms_of(&setup))),
    });
    view! {
        <OpenGame dealer on_challenge=Ghost::provide>
            <TwistedGame />
        </OpenGame>
    }
}

#[component]
fn TwistedGame() -> impl IntoView {
    let game = with_stars_kept::<Twisted>();
    let title = made::attend(game).or(level_of(&use_launch().setup).map(level_title));
    let twists = game.peek(|game| game.referee().terms.twists);
    provide_context(twists);
    let legend = move |twist: Twist| {
        view! {
            <li title=help(twist) data-testid="twist">
                <TwistArt twist />
                <span>{twist.name()}</span>
            </li>
        }
    };
    view! {
        <SnakeGame game ending=ENDING title=title.unwrap_or_else(|| t!("ready")) explanation=briefing>
            <ul class="twist-legend" aria-label=t!("twists")>
                {twists.iter().map(legend).collect_view()}
            </ul>
        </SnakeGame>
    }
}

fn briefing(mode: &ModeSpec, _: Stretch) -> String {
    let twists: Vec<Twist> =
        use_game::<Twisted>().peek(|game| game.referee().terms.twists.iter().collect());
    match twists.len() {
        0 if mode.takes(&APPLES) => t!("twists-only-apples"),
        0 => t!("made-explanation"),
        1..=MOST_EXPLAINED => sentences(twists.into_iter().map(help)),
        count => t!("twists-many", count = count),
    }
}
