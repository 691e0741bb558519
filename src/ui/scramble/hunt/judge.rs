//! Judges a hunted word: at once if it has a slot, and otherwise when the dictionary is here.

use leptos::prelude::*;

use crate::browser::sound::Cue;
use crate::games::Phase;
use crate::games::hunt::{Event, Hunt, Move, Refusal};
use crate::ui::components::{Feedback, use_feedback};
use crate::ui::context::{Words, use_words};
use crate::ui::messages::{errors, t};
use crate::ui::play::{LiveGame, use_game};

#[derive(Clone, Copy)]
pub struct Judge {
    game: LiveGame<Hunt>,
    feedback: Feedback,
    words: Words,
    /// Words that wait for the dictionary.
    waiting: RwSignal<Vec<String>>,
}

impl Judge {
    pub fn new() -> Self {
        let game = use_game::<Hunt>();
        let judge = Self {
            game,
            feedback: use_feedback(),
            words: use_words(),
            waiting: RwSignal::default(),
        };
        let (is_playing, is_round_over) =
            (game.play.is(Phase::Playing), game.select(Hunt::is_round_over));
        Effect::new(move || {
            if is_round_over.get() {
                judge.waiting.write().clear();
            } else if is_playing.get() && !judge.waiting.read().is_empty() {
                judge.consult_dictionary();
            }
        });
        judge
    }

    pub fn submit(self, word: String) {
        match self.game.make(Move::Submit(word.clone())) {
            Some(Err(Refusal::NotCommon)) => {
                self.words.dictionary().request();
                self.feedback.tell(t!("hunt-looking-up", word = word.to_ascii_uppercase()));
                self.waiting.write().push(word);
            }
            result => self.report(&word, result),
        }
    }

    fn consult_dictionary(self) {
        match self.words.dictionary().result() {
            None => {}
            // The words stay in line, and the next such word asks for the dictionary again.
            Some(Err(error)) => {
                self.feedback.tell(t!("hunt-no-dictionary", cause = errors::fetch(error)));
            }
            Some(Ok(dictionary)) => {
                let waiting = std::mem::take(&mut *self.waiting.write());
                for word in waiting {
                    if dictionary.accepts(&word) {
                        self.report(&word, self.game.make(Move::Bonus(word.clone())));
                    } else {
                        self.feedback.report(
                            Some(Cue::Wrong),
                            t!("hunt-not-a-word"),
                            String::new(),
                        );
                    }
                }
            }
        }
    }

    fn report(self, word: &str, result: Option<Result<Event, Refusal>>) {
        let word = word.to_ascii_uppercase();
        let (cue, text) = match result {
            Some(Ok(Event::Found { points, opens_next: true, .. })) => {
                (Cue::Solved, t!("hunt-found-full", word = word, points = points))
            }
            Some(Ok(Event::Found { points, is_bonus: true, .. })) => {
                (Cue::Right, t!("hunt-found-bonus", word = word, points = points))
            }
            Some(Ok(Event::Found { points, .. })) => {
                (Cue::Right, t!("hunt-found", word = word, points = points))
            }
            Some(Err(refusal)) => return self.feedback.tell(explain(refusal)),
            _ => return,
        };
        self.feedback.report(Some(cue), text, String::new());
    }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooShort => t!("hunt-too-short"),
        Refusal::OtherTiles => t!("hunt-other-tiles"),
        Refusal::Repeated => t!("hunt-repeated"),
        Refusal::NotCommon => t!("hunt-not-common"),
        Refusal::RoundOver => t!("hunt-round-over"),
        Refusal::RoundUnfinished => t!("hunt-round-unfinished"),
    }
}
