//! The variables of a message: how each is written, and which variant it chooses.

use std::fmt::Display;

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

    /// Its variant, which `keyed` looks up. A number takes that of its exact value before that of
    /// its plural category.
    pub fn variant<'t>(
        self,
        keyed: &dyn Fn(&str) -> Option<&'t str>,
        options: Options,
    ) -> Option<&'t str> {
        match self {
            Self::Text(text) => keyed(&text.to_string()),
            Self::Number(number) => keyed(&intl::plain_digits(number))
                .or_else(|| keyed(&intl::plural_category(number, options))),
        }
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
