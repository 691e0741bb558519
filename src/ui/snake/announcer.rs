//! What Snake says and sounds as the game goes on.

use leptos::prelude::*;

use super::remark::Remark;
use super::scene::Scene;
use crate::browser::sound::Cue;
use crate::games::{Game, Phase};
use crate::ui::components::{Feedback, use_feedback};
use crate::ui::context::{Sound, use_sound};
use crate::ui::messages::{sentences, t};
use crate::ui::play::{LiveGame, use_game};

pub struct Announcer<G: Scene> {
    game: LiveGame<G>,
    feedback: Feedback,
    sound: Sound,
}

impl<G: Scene> Clone for Announcer<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Scene> Copy for Announcer<G> {}

pub fn use_announcer<G: Scene>() -> Announcer<G> {
    Announcer { game: use_game(), feedback: use_feedback(), sound: use_sound() }
}

impl<G: Scene> Announcer<G> {
    /// Move by move it also describes the board after each step, and when play starts or resumes.
    pub fn commentate(self, remark: fn(&G) -> Remark, is_guide: bool) {
        let game = self.game;
        let is_playing = game.play.is(Phase::Playing);
        let is_paused = game.play.is(Phase::Paused);
        let beats = game.select(|game| game.snake().beats());
        Effect::new(move |last_told: Option<_>| {
            let (now, is_over) = (beats.get(), game.peek(Game::outcome).is_some());
            // An autopilot eats faster than anyone can listen.
            if !game.play.is_watched.get_untracked() || is_over {
                // Neither a pause nor a reload is a new moment, nor has the last apple eaten again.
                let is_opening = game.peek(|game| game.field().steps() == 0);
                let is_new = last_told.map_or(is_over || is_opening, |told| told != now);
                let (cue, text) = if is_new { game.peek(remark) } else { (None, None) };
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
        let (shown, spoken) = self.game.peek(|game| {
            if game.field().bodies()[0].has_crashed()
                || game.field().has_crash()
                || game.field().is_full()
            {
                return (t!("snake-steer-to-go-on"), String::new());
            }
            game.surroundings()
        });
        self.feedback.report(cue, sentences([news, shown]), spoken);
    }

    fn report(self, cue: Option<Cue>, text: Option<String>) {
        match text {
            Some(text) if self.game.peek(|game| game.field().bodies().len()) == 1 => {
                return self.feedback.report(cue, text, String::new());
            }
            // Between players, no news is simply good or bad.
            Some(text) => self.feedback.tell(text),
            None => {}
        }
        if let Some(cue) = cue {
            self.sound.play(cue);
        }
    }
}
