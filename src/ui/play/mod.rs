//! What the games share. Nothing here knows any game: each describes itself in a [`GameEntry`].
//!
//! [`GameScreen`] fetches a mode's screen. That screen deals inside [`OpenGame`], which provides
//! the running game, and draws it inside a [`Frame`], with an [`Ending`] once it is over.

mod aloud;
mod bar;
mod challenge_row;
mod clues;
mod countdown;
mod daily_progress;
mod daily_text;
mod describe;
mod details;
mod ending;
mod entry;
mod extras;
mod frame;
mod gesture;
mod given_up;
mod language;
mod last_setup;
mod launch;
mod lesson;
mod live_game;
mod name_field;
mod open_game;
mod opening;
mod options;
mod pace;
mod past_game;
mod pause;
mod persistence;
mod pieces;
mod playback;
mod ready;
mod restart;
mod screen;
mod sheet;
mod state;
mod word_data;
mod word_line;
mod writing;

pub use bar::Bar;
pub use clues::{ClueLine, ClueSource, use_clues};
pub use countdown::CountdownBar;
pub use daily_progress::{DailyProgress, use_dailies};
pub use daily_text::daily_text;
pub use describe::{describe_word_board, describe_word_setup, difficulty_name};
pub use details::{GameDetails, ModeTile};
pub use ending::{AfterTheLesson, Cheer, Ending, EndingButtons, FinalScore, Placement};
pub use entry::{Catalogue, GameEntry, ModeEntry, Pace, use_catalogue};
pub use extras::{Extras, WordGame};
pub use frame::Frame;
pub use gesture::Gesture;
pub use language::{CluePicture, InLanguage, needs_language, read_word};
pub use last_setup::{game_in_progress, last_setup, setup_in_mode};
pub use launch::{provide_launch, seed, use_extras, use_launch};
pub use lesson::{LessonScreen, use_aids};
pub use live_game::{LiveGame, use_game};
pub use name_field::NameField;
pub use open_game::{Dealer, OpenGame};
pub use opening::{drop_if_untouched, ended_here};
pub use options::{
    DifficultyMenu, IfTaken, ModeNote, OptionMenu, WordMenus, WordOrigins, use_option,
};
pub use past_game::PastGame;
pub use pieces::{Key, KeyState, Rack, RackTile, ToolButton};
pub use playback::{BoardName, Replay};
pub use ready::{Explanation, ReadySheet, briefing};
pub use restart::{Restart, use_restart};
pub use screen::{AddressedGame, GameScreen, NotOutYet, USUAL_EXTRAS, game_page};
pub use sheet::{Actions, LaterSheet, MainButton, Sheet};
pub use state::{Command, FinishedGame, Play, use_play};
pub use word_data::{Vocabulary, answers_pack, drawn_pack, use_seen_words};
pub use word_line::{LetterField, Place, PlaceState, WordLine, direction, spoken};
pub use writing::{Keys, Writing};
