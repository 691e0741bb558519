//! Judges a hunted word: at once if it has a slot, and otherwise when the dictionary is here.

use leptos::prelude::*;
use recess::games::Phase;
use recess::games::hunt::{Event, Hunt, Move, Refusal};

use crate::browser::sound::Cue;
use crate::ui::play::Live;
use crate::ui::reactive::effect;

#[derive(Clone, Copy)]
pub struct Judge {
    live: Live<Hunt>,
    /// Words that wait for the dictionary.
    waiting: RwSignal<Vec<String>>,
}

impl Judge {
    pub fn new(live: Live<Hunt>) -> Self {
        let judge = Self { live, waiting: RwSignal::new(Vec::new()) };
        let is_playing = live.play.is(Phase::Playing);
        let is_round_over = live.watch(Hunt::is_round_over);
        effect(move || {
            if is_round_over.get() {
                judge.waiting.write().clear();
            } else if is_playing.get() && !judge.waiting.read().is_empty() {
                judge.consult_dictionary();
            }
        });
        judge
    }

    pub fn submit(self, word: String) {
        match self.live.make(Move::Submit(word.clone())) {
            Some(Err(Refusal::NotCommon)) => {
                self.live.play.app.dictionary.request();
                self.live.play.feedback.tell(format!("Looking up {}…", word.to_ascii_uppercase()));
                self.waiting.write().push(word);
            }
            result => self.report(&word, result),
        }
    }

    fn consult_dictionary(self) {
        let feedback = self.live.play.feedback;
        match self.live.play.app.dictionary.result() {
            None => {}
            // The words stay in line, and the next such word asks for the dictionary again.
            Some(Err(error)) => {
                feedback.tell(format!(
                    "The dictionary could not be loaded: {error}. Your word will wait."
                ));
            }
            Some(Ok(dictionary)) => {
                let waiting = std::mem::take(&mut *self.waiting.write());
                for word in waiting {
                    if dictionary.accepts(&word) {
                        self.report(&word, self.live.make(Move::Bonus(word.clone())));
                    } else {
                        feedback.report(
                            Some(Cue::Wrong),
                            "That is not in our word list.".into(),
                            String::new(),
                        );
                    }
                }
            }
        }
    }

    fn report(self, word: &str, result: Option<Result<Event, Refusal>>) {
        let (feedback, word) = (self.live.play.feedback, word.to_ascii_uppercase());
        let (cue, text) = match result {
            Some(Ok(Event::Found { points, opens_next: true, .. })) => {
                (Cue::Solved, format!("{word} uses every tile! +{points}"))
            }
            Some(Ok(Event::Found { points, is_bonus: true, .. })) => {
                (Cue::Right, format!("Bonus word: {word}! +{points}"))
            }
            Some(Ok(Event::Found { points, .. })) => {
                (Cue::Right, format!("You found {word}. +{points}"))
            }
            Some(Err(refusal)) => return feedback.tell(refusal.to_string()),
            _ => return,
        };
        feedback.report(Some(cue), text, String::new());
    }
}
