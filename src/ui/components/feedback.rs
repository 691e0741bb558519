//! The line that says what the last action did, to eyes, ears and screen readers alike.

use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use super::remount::Remount;
use crate::browser::sound::Cue;
use crate::ui::context::{Sound, use_sound};

#[derive(Clone, Default)]
struct Message {
    text: String,
    /// What a screen reader adds, because sighted players see it elsewhere.
    spoken: String,
    cue: Option<Cue>,
}

#[derive(Clone, Copy)]
pub struct Feedback {
    sound: Sound,
    message: StoredValue<Message>,
    messages_given: RwSignal<usize>,
}

pub fn use_feedback() -> Feedback {
    expect_context()
}

impl Feedback {
    /// Makes the feedback for the calling component and all within it.
    pub fn provide() -> Self {
        let feedback = Self {
            sound: use_sound(),
            message: StoredValue::default(),
            messages_given: RwSignal::new(0),
        };
        provide_context(feedback);
        feedback
    }

    /// Says something that is neither good news nor bad.
    pub fn tell(self, text: String) {
        self.report(None, text, String::new());
    }

    pub fn report(self, cue: Option<Cue>, text: String, spoken: String) {
        if let Some(cue) = cue {
            self.sound.play(cue);
        }
        self.message.set_value(Message { text, spoken, cue });
        *self.messages_given.write() += 1;
    }

    /// What it is saying now.
    pub fn text(self) -> String {
        self.message.read_value().text.clone()
    }
}

#[component]
pub fn FeedbackLine() -> impl IntoView {
    let feedback = use_feedback();
    view! {
        <p id="feedback" class="feedback" role="status" aria-live="polite" data-testid="feedback">
            <Remount key=move || feedback.messages_given.get()>
                <Remark message=feedback.message.get_value() />
            </Remount>
        </p>
    }
}

/// Its icon says by shape what its colour says.
#[component]
fn Remark(message: Message) -> impl IntoView {
    let (tone, icon) = match message.cue {
        Some(Cue::Right | Cue::Eat) => ("good", Some(Icon::Tick)),
        Some(Cue::Solved | Cue::Won) => ("good cheer", Some(Icon::Tick)),
        Some(Cue::Wrong | Cue::Crash | Cue::Lost) => ("bad", Some(Icon::Cross)),
        Some(Cue::Tick | Cue::Grow | Cue::Other(_)) | None => ("", None),
    };
    view! {
        <span class=tone>
            {icon.map(|icon| view! { <Glyph icon /> })} {message.text} " "
            <span class="unseen">{message.spoken}</span>
        </span>
    }
}
