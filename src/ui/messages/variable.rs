//! The variables of a message: how each is written, and which variant it chooses.

use std::fmt::{self, Display};

use crate::browser::intl::{self, Options};
use crate::words::{Letter, Word};

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a dyn Display),
    Number(f64),
}

impl Value<'_> {
    /// As Fluent's `NUMBER()` writes it.
    pub fn written_with(self, options: Options) -> String {
        match self {
            Self::Text(text) => text.to_string(),
            Self::Number(number) => intl::number(number, options),
        }
    }

    /// The place of its variant among these keys, which are between spaces. A number takes the
    /// variant of its exact value before that of its plural category.
    pub fn variant(self, keys: &str, options: Options) -> Option<usize> {
        let keyed = |wanted: &str| keys.split(' ').position(|key| key == wanted);
        match self {
            Self::Text(text) => keyed(&text.to_string()),
            Self::Number(number) => keys
                .split(' ')
                .position(|key| key.parse::<u32>().ok().map(f64::from) == Some(number))
                .or_else(|| keyed(&intl::plural_category(number, options))),
        }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.written_with(&[]))
    }
}

/// What can be given to a message.
pub trait Variable {
    fn value(&self) -> Value<'_>;
}

macro_rules! variables {
    (texts: $($text:ty),+; numbers: $($number:ty),+) => {
        $(impl Variable for $text {
            fn value(&self) -> Value<'_> {
                Value::Text(self)
            }
        })+
        $(impl Variable for $number {
            #[allow(clippy::cast_precision_loss, clippy::cast_lossless, reason = "Intl's type")]
            fn value(&self) -> Value<'_> {
                Value::Number(*self as f64)
            }
        })+
    };
}

variables!(texts: &str, String, Letter, Word; numbers: u8, u16, u32, u64, usize, f64);

impl<T: Variable> Variable for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

/// A number that stands by itself. A page hook holds bare digits instead.
pub fn number(number: impl Variable + Copy) -> String {
    number.value().written_with(&[])
}
