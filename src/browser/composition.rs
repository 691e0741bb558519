//! Text that a keyboard composes in the unseen field, as the keys that it stands for.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent};

use super::compose;

/// The id of the unseen text field that gives dead keys and input methods somewhere to compose.
pub const LETTER_FIELD: &str = "letter-field";
/// In Latin, Greek and Cyrillic, which end here, a letter is final as soon as it is typed.
const LAST_FINAL_LETTER: char = '\u{52F}';

/// A phone's keyboard composes a whole word, and may then "correct" it. So its letters count as
/// they are typed, and the word that it ends with does not count again.
#[derive(Default)]
pub struct Composition {
    /// Whether real keys are driving an input method, whose letters are only steps to another.
    pub is_converting: bool,
    text: String,
    has_counted: bool,
}

impl Composition {
    /// The characters that an `input` or `compositionend` event adds, with `None` for a backspace.
    /// Browsers differ on which of the two comes last; whichever finds the text takes it.
    pub fn follow(&mut self, event: &Event) -> Vec<Option<char>> {
        let field = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        let Some(field) = field.filter(|field| field.id() == LETTER_FIELD) else {
            return Vec::new();
        };
        let text = compose(&field.value());
        if event.dyn_ref().is_some_and(InputEvent::is_composing) {
            return self.change_to(text).into_iter().collect();
        }
        field.set_value("");
        let Self { has_counted, .. } = std::mem::take(self);
        text.chars().filter(|&it| !has_counted || it > LAST_FINAL_LETTER).map(Some).collect()
    }

    /// A change by more than its last letter is the keyboard's own doing.
    #[expect(clippy::option_option, reason = "as in `follow`")]
    fn change_to(&mut self, text: String) -> Option<Option<char>> {
        let before = std::mem::replace(&mut self.text, text);
        let letter = |longer: &str, shorter: &str| {
            let letter: char = longer.strip_prefix(shorter)?.parse().ok()?;
            (letter.is_alphabetic() && letter <= LAST_FINAL_LETTER).then_some(letter)
        };
        let added = letter(&self.text, &before).filter(|_| !self.is_converting);
        self.has_counted |= added.is_some();
        added.map(Some).or(letter(&before, &self.text).filter(|_| self.has_counted).and(Some(None)))
    }
}
