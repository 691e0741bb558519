//! Enums that a player picks from, each value with an id and a label.

/// One value of a fixed set. Ids go into addresses and storage, and places into links, so
/// neither ever changes.
pub trait Choice: Copy + PartialEq + Default + Send + Sync + 'static {
    /// Every value, in the order offered.
    const ALL: &'static [Self];
    /// The id of each of [`Self::ALL`].
    const IDS: &'static [&'static str];
    /// The label of each of [`Self::ALL`].
    const LABELS: &'static [&'static str];

    /// The value's place in [`Self::ALL`].
    fn index(self) -> usize;

    /// The name used in addresses and storage.
    fn id(self) -> &'static str {
        Self::IDS[self.index()]
    }

    /// The name shown to players.
    fn label(self) -> &'static str {
        Self::LABELS[self.index()]
    }

    /// The value with this id, in any case.
    fn from_id(id: &str) -> Option<Self> {
        let index = Self::IDS.iter().position(|known| known.eq_ignore_ascii_case(id))?;
        Some(Self::ALL[index])
    }
}

/// Declares an enum and its [`Choice`] from rows of `Variant = (id, label)`.
macro_rules! choices {
    ($(#[$doc:meta])* pub enum $name:ident {
        $($(#[$default:meta])* $variant:ident = ($id:literal, $label:literal),)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $(#[doc = $label] $(#[$default])* $variant,)+
        }

        impl $crate::choice::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const IDS: &'static [&'static str] = &[$($id),+];
            const LABELS: &'static [&'static str] = &[$($label),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use choices;

/// Declares a struct of choices from rows of `field: Type = legend`. A field's name is its menu's.
macro_rules! form {
    ($(#[$doc:meta])* pub struct $form:ident {
        $($name:ident: $choice:ty = $legend:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $form {
            $(#[doc = $legend] pub $name: $choice,)+
        }

        impl $form {
            /// The name of each field.
            #[allow(dead_code, reason = "only a form that is stored field by field needs them")]
            const NAMES: &[&str] = &[$(stringify!($name)),+];

            /// One menu for each field.
            pub fn menus(self) -> Vec<$crate::choice::Menu> {
                vec![$($crate::choice::Menu::of(stringify!($name), $legend, self.$name)),+]
            }

            /// Takes a menu's answer, if there is such a menu and such an answer.
            pub fn set(&mut self, name: &str, id: &str) -> Option<()> {
                match name {
                    $(stringify!($name) => self.$name = $crate::choice::Choice::from_id(id)?,)+
                    _ => return None,
                }
                Some(())
            }
        }
    };
}
pub(crate) use form;

/// A question with a fixed set of answers, ready to be shown whatever type lies behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The address parameter or setting that it changes.
    pub name: &'static str,
    /// The question.
    pub legend: &'static str,
    /// The id and label of each answer.
    pub entries: Vec<(String, String)>,
    /// The id of the current answer.
    pub chosen: String,
}

impl Menu {
    /// The menu of all values of a [`Choice`].
    pub fn of<C: Choice>(name: &'static str, legend: &'static str, chosen: C) -> Self {
        Self::listing(name, legend, C::IDS, C::LABELS, chosen.id())
    }

    /// Apart from [`Self::of`] so that it is compiled once, not once for each type.
    fn listing(
        name: &'static str,
        legend: &'static str,
        ids: &[&str],
        labels: &[&str],
        chosen: &str,
    ) -> Self {
        let entries =
            ids.iter().zip(labels).map(|(&id, &label)| (id.into(), label.into())).collect();
        Self { name, legend, entries, chosen: chosen.into() }
    }
}
