//! What there is to say of a lone snake's last step.

use crate::browser::sound::Cue;
use crate::games::snake::{Diet, Snake};
use crate::games::{Game, Outcome};
use crate::ui::messages::t;

/// A sound and a line, if there is either.
pub type Remark = (Option<Cue>, Option<String>);

pub fn lone_remark(game: &Snake) -> Remark {
    let field = game.field();
    if field.has_crash() {
        (Some(Cue::Crash), Some(t!("snake-crashed", length = field.bodies()[0].segments().len())))
    } else if game.outcome() == Some(Outcome::Won) {
        (Some(Cue::Won), Some(t!("snake-did-it")))
    } else if let Some(apple) = field.just_eaten().first() {
        if apple.is_golden {
            (Some(Cue::Solved), Some(t!("snake-ate-golden", points = apple.points())))
        } else {
            (Some(Cue::Eat), Some(t!("snake-ate", points = apple.points())))
        }
    } else {
        let has_grown = matches!(game.deal().diet, Diet::Classic { .. })
            && field.steps() > 0
            && field.bodies()[0].vacated().is_none();
        (has_grown.then_some(Cue::Grow), None)
    }
}
