//! The line that says what the last action did, to eyes, ears and screen readers alike.

use leptos::prelude::*;

use crate::browser::sound::Cue;
use crate::ui::app::App;
use crate::ui::parts::icon;
use crate::ui::reactive::{nothing, renewed};

#[derive(Clone, Default)]
struct Message {
    text: String,
    /// What a screen reader adds, because sighted players see it elsewhere.
    spoken: String,
    cue: Option<Cue>,
}

#[derive(Clone, Copy)]
pub struct Feedback {
    app: App,
    message: RwSignal<Message>,
}

impl Feedback {
    pub fn new(app: App) -> Self {
        Self { app, message: RwSignal::new(Message::default()) }
    }

    /// Says something that is neither good news nor bad.
    pub fn tell(self, text: String) {
        self.report(None, text, String::new());
    }

    pub fn report(self, cue: Option<Cue>, text: String, spoken: String) {
        if let Some(cue) = cue {
            self.app.sound(cue);
        }
        self.message.set(Message { text, spoken, cue });
    }

    pub fn is_saying(self, text: &str) -> bool {
        self.message.read_untracked().text == text
    }

    pub fn view(self) -> AnyView {
        let line = renewed(move || {
            let Message { text, spoken, cue } = self.message.get();
            // The mark says by shape what the colour says.
            let (tone, mark) = match cue {
                Some(Cue::Right | Cue::Eat) => ("good", icon("tick")),
                Some(Cue::Solved | Cue::Won) => ("good cheer", icon("tick")),
                Some(Cue::Wrong | Cue::Crash | Cue::Lost) => ("bad", icon("cross")),
                Some(Cue::Tick | Cue::Grow) | None => ("", nothing()),
            };
            view! { <span class=tone>{mark} {text} " " <span class="unseen">{spoken}</span></span> }
                .into_any()
        });
        view! {
            <p id="feedback" class="feedback" role="status" aria-live="polite" data-testid="feedback">
                {line}
            </p>
        }
            .into_any()
    }
}
