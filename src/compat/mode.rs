use crate::choice::Choice;
use crate::games::{ModeSpec, hangman, scramble, snake};

/// The modes that [`Mode`] can name, and no later ones.
pub(super) static MODES: [&ModeSpec; 17] = [
    &hangman::modes::CLASSIC,
    &hangman::modes::STREAK,
    &hangman::modes::DUEL,
    &hangman::modes::EVIL,
    &hangman::modes::REVERSE,
    &hangman::modes::DAILY,
    &scramble::modes::CLASSIC,
    &scramble::modes::RELAXED,
    &scramble::modes::HUNT,
    &scramble::modes::DAILY,
    &snake::modes::CLASSIC,
    &snake::modes::ARCADE,
    &snake::modes::WRAP,
    &snake::modes::LEVELS,
    &snake::modes::VERSUS,
    &snake::modes::WATCH,
    &snake::modes::DAILY,
];

/// A game and a way to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Mode {
    Hangman(hangman::Mode),
    Scramble(scramble::Mode),
    Snake(snake::Mode),
}

impl Mode {
    /// Each game's daily puzzle.
    pub const DAILIES: [Self; 3] = [
        Self::Hangman(hangman::Mode::Daily),
        Self::Snake(snake::Mode::Daily),
        Self::Scramble(scramble::Mode::Daily),
    ];

    /// Whether it is a daily puzzle.
    pub fn is_daily(self) -> bool {
        self.spec().is_daily
    }

    /// The same game's classic mode.
    #[must_use]
    pub fn classic(self) -> Self {
        match self {
            Self::Hangman(_) => Self::Hangman(hangman::Mode::Classic),
            Self::Scramble(_) => Self::Scramble(scramble::Mode::Classic),
            Self::Snake(_) => Self::Snake(snake::Mode::Classic),
        }
    }

    /// Whether an earlier game can be raced.
    pub fn has_ghosts(self) -> bool {
        self.spec().has_ghosts
    }

    /// Whether a player can expect to win, rather than to see how far they get.
    pub fn is_played_to_win(self) -> bool {
        self.spec().is_played_to_win
    }

    /// The game's name in addresses and storage.
    pub fn game_id(self) -> &'static str {
        self.spec().game.id
    }

    /// The game's name as shown.
    pub fn game_label(self) -> &'static str {
        match self {
            Self::Hangman(_) => "Hangman",
            Self::Scramble(_) => "Word Scramble",
            Self::Snake(_) => "Snake",
        }
    }

    /// The mode's name as shown.
    pub fn label(self) -> &'static str {
        match self {
            Self::Hangman(mode) => mode.label(),
            Self::Scramble(mode) => mode.label(),
            Self::Snake(mode) => mode.label(),
        }
    }

    /// The name for one of [`MODES`].
    pub(super) fn of(spec: &ModeSpec) -> Self {
        fn named<C: Choice>(id: &str) -> C {
            C::from_id(id).unwrap_or_default()
        }
        match spec.game.id {
            "hangman" => Self::Hangman(named(spec.id)),
            "scramble" => Self::Scramble(named(spec.id)),
            _ => Self::Snake(named(spec.id)),
        }
    }

    pub(super) fn spec(self) -> &'static ModeSpec {
        let (hangman, scramble) = (hangman::Mode::ALL.len(), scramble::Mode::ALL.len());
        MODES[match self {
            Self::Hangman(mode) => mode.index(),
            Self::Scramble(mode) => hangman + mode.index(),
            Self::Snake(mode) => hangman + scramble + mode.index(),
        }]
    }
}
