//! What Snake says and sounds as the game goes on.

use leptos::prelude::*;

use super::outlook;
use super::snakes::{Side, is_versus, length};
use crate::browser::sound::Cue;
use crate::games::snake::{Diet, Snake};
use crate::games::{Game, Outcome, Phase};
use crate::ui::components::{Feedback, use_feedback};
use crate::ui::context::{Sound, use_sound};
use crate::ui::messages::{sentences, t};
use crate::ui::play::{LiveGame, use_game};

#[derive(Clone, Copy)]
pub struct Announcer {
    game: LiveGame<Snake>,
    feedback: Feedback,
    sound: Sound,
}

pub fn use_announcer() -> Announcer {
    Announcer { game: use_game(), feedback: use_feedback(), sound: use_sound() }
}

impl Announcer {
    /// A guide also describes the board after each step, and when play starts or resumes.
    pub fn commentate(self, is_guide: bool) {
        let (game, sides) = (self.game, Side::both(self.game.play));
        let is_playing = game.play.is(Phase::Playing);
        let is_paused = game.play.is(Phase::Paused);
        let moment =
            game.select(|game| (game.round(), game.field().steps(), game.field().has_crash()));
        Effect::new(move |last_told: Option<_>| {
            let (now, is_over) = (moment.get(), game.peek(Game::outcome).is_some());
            // An autopilot eats faster than anyone can listen.
            if !game.play.is_watched.get_untracked() || is_over {
                // Neither a pause nor a reload is a new moment, nor has the last apple eaten again.
                let is_new = last_told.map_or(is_over || now.1 == 0, |told| told != now);
                let (cue, text) =
                    if is_new { game.peek(|game| remark(game, sides)) } else { (None, None) };
                if is_guide && is_playing.get() {
                    self.guide(cue, text.unwrap_or_default());
                } else if is_paused.get() && !is_new {
                    self.feedback.tell(String::new());
                } else {
                    self.report(cue, text);
                }
            }
            now
        });
    }

    /// Says what is around the snake, after any news.
    pub fn guide(self, cue: Option<Cue>, news: String) {
        let (shown, spoken) = self.game.peek(|game| match game.field() {
            field if field.has_crash() || field.is_full() => {
                (t!("snake-steer-to-go-on"), String::new())
            }
            field => (outlook::apples(field), outlook::ways(field)),
        });
        self.feedback.report(cue, sentences([news, shown]), spoken);
    }

    fn report(self, cue: Option<Cue>, text: Option<String>) {
        match text {
            Some(text) if !self.game.peek(is_versus) => {
                return self.feedback.report(cue, text, String::new());
            }
            // Between two players, no news is simply good or bad.
            Some(text) => self.feedback.tell(text),
            None => {}
        }
        if let Some(cue) = cue {
            self.sound.play(cue);
        }
    }
}

fn remark(game: &Snake, sides: [Side; 2]) -> (Option<Cue>, Option<String>) {
    let field = game.field();
    let is_versus = is_versus(game);
    if is_versus && (field.has_crash() || field.is_full()) {
        let text = game
            .survivor()
            .map_or_else(|| t!("snake-draw"), |player| sides[player].takes_the_round());
        (Some(if game.outcome().is_some() { Cue::Won } else { Cue::Crash }), Some(text))
    } else if field.has_crash() {
        (Some(Cue::Crash), Some(t!("snake-crashed", length = length(game))))
    } else if game.outcome() == Some(Outcome::Won) {
        (Some(Cue::Won), Some(t!("snake-did-it")))
    } else if let Some(apple) = field.just_eaten().first() {
        let (cue, text) = if apple.is_golden {
            (Cue::Solved, t!("snake-ate-golden", points = apple.points()))
        } else {
            (Cue::Eat, t!("snake-ate", points = apple.points()))
        };
        (Some(cue), (!is_versus).then_some(text))
    } else if field.steps() == 0 {
        (None, is_versus.then(|| t!("snake-round", round = game.round())))
    } else {
        let has_grown = matches!(game.deal().diet, Diet::Classic { .. })
            && field.bodies()[0].vacated().is_none();
        (has_grown.then_some(Cue::Grow), None)
    }
}
