//! What is wrong with a level, in words.

use crate::choice::Choice;
use crate::games::snake::sketch::{Fault, Flaw, Sketch};
use crate::games::snake::twists::Twist;
use crate::ui::messages::{sentences, t};

pub fn explain(Flaw { fault, cells }: &Flaw) -> String {
    let what = match fault {
        Fault::TooLarge => t!("fault-too-large", most = Sketch::LONGEST_SIDE),
        Fault::Line(line) => t!("fault-line", line = line),
        Fault::Twist(name) => t!("fault-twist", name = name, ids = Twist::IDS.join(", ")),
        Fault::Name => t!("fault-name", most = Sketch::LONGEST_NAME),
        Fault::Apples => t!("fault-apples", most = u32::from(Sketch::MOST_APPLES)),
        Fault::NoMap => t!("fault-no-map"),
        Fault::Ragged => t!("fault-ragged"),
        Fault::UnknownMark(mark) => t!("fault-mark", mark = mark.to_string()),
        Fault::Portal(letter) => t!("fault-portal", letter = letter.to_string()),
        Fault::NoStart => t!("fault-no-start"),
        Fault::SeveralStarts => t!("fault-several-starts"),
        Fault::NoRoomBehind => t!("fault-no-room-behind"),
        Fault::WalledOff => t!("fault-walled-off"),
        Fault::NoWayRound => t!("fault-no-way-round"),
        Fault::TooManyApples(most) => t!("fault-too-many-apples", most = *most),
    };
    let first = cells.first().map(|cell| {
        t!("fault-where", row = u32::from(cell.row) + 1, column = u32::from(cell.column) + 1)
    });
    sentences([what, first.unwrap_or_default()])
}
