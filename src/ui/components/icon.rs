//! The symbols in `art/icons.svg`.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Arrows,
    Backspace,
    Calendar,
    Chevron,
    Clue,
    Copy,
    Cross,
    Expand,
    Flame,
    Ghost,
    Hand,
    Hint,
    Home,
    Ladder,
    Link,
    List,
    Medal,
    Modes,
    Muted,
    Pause,
    Play,
    Settings,
    Share,
    Shuffle,
    Skip,
    Sound,
    Tick,
    Trophy,
}

impl Icon {
    pub fn tick_or_cross(is_right: bool) -> Self {
        if is_right { Self::Tick } else { Self::Cross }
    }

    fn reference(self) -> &'static str {
        match self {
            Self::Arrows => "#icon-arrows",
            Self::Backspace => "#icon-backspace",
            Self::Calendar => "#icon-calendar",
            Self::Chevron => "#icon-chevron",
            Self::Clue => "#icon-clue",
            Self::Copy => "#icon-copy",
            Self::Cross => "#icon-cross",
            Self::Expand => "#icon-expand",
            Self::Flame => "#icon-flame",
            Self::Ghost => "#icon-ghost",
            Self::Hand => "#icon-hand",
            Self::Hint => "#icon-hint",
            Self::Home => "#icon-home",
            Self::Ladder => "#icon-ladder",
            Self::Link => "#icon-link",
            Self::List => "#icon-list",
            Self::Medal => "#icon-medal",
            Self::Modes => "#icon-modes",
            Self::Muted => "#icon-muted",
            Self::Pause => "#icon-pause",
            Self::Play => "#icon-play",
            Self::Settings => "#icon-settings",
            Self::Share => "#icon-share",
            Self::Shuffle => "#icon-shuffle",
            Self::Skip => "#icon-skip",
            Self::Sound => "#icon-sound",
            Self::Tick => "#icon-tick",
            Self::Trophy => "#icon-trophy",
        }
    }
}

/// Draws an icon, which screen readers pass over.
#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <span class="icon" aria-hidden="true">
            <svg>
                <use href=icon.reference() />
            </svg>
        </span>
    }
}
