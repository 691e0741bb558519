use super::{Deal, Hunt, Move, Rack};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, Writer};
use crate::games::tape::{
    Codec, LONGEST_CLOCK, TIME, read_order, read_timed, write_order, write_timed,
};
use crate::games::{Session, Summary, is_arrangement};
use crate::words::can_spell;

const ROUNDS: Limit = Limit(1_000, Counted::Rounds);
const SLOTS: Limit = Limit(100, Counted::WordsInARound);
/// Lower than in other games, as each word is checked against all those found before it.
const MOVES: Limit = Limit(3_000, Counted::MovesInAHunt);
const MOST_TILES: usize = 7;

impl Codec for Hunt {
    const TAG: u32 = 2;

    fn write_deal(deal: &Deal, writer: &mut Writer) {
        writer.count(deal.racks().len());
        for rack in deal.racks() {
            writer.word(&rack.word);
            write_order(&rack.order, writer);
            writer.count(rack.common.len());
            rack.common.iter().for_each(|word| write_word(word, writer));
        }
        writer.optional_number(deal.time_limit, TIME);
    }

    fn read_deal(reader: &mut Reader) -> Result<Deal> {
        let racks = reader.list(ROUNDS, read_rack)?;
        Deal::new(racks, reader.optional_number(TIME, LONGEST_CLOCK)?).ok_or(FormatError::Damaged)
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_timed(session, writer, |played, writer| {
            let (tag, word) = match played {
                Move::Submit(word) => (0, Some(word)),
                Move::Bonus(word) => (1, Some(word)),
                Move::EndRound => (2, None),
                Move::NextRound => (3, None),
            };
            writer.number(tag, 0);
            if let Some(word) = word {
                write_word(word, writer);
            }
        });
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_timed(session, reader, MOVES, |reader| match reader.number(0)? {
            0 => read_word(reader).map(Move::Submit),
            1 => read_word(reader).map(Move::Bonus),
            2 => Ok(Move::EndRound),
            3 => Ok(Move::NextRound),
            _ => Err(FormatError::Newer),
        })
    }
}

impl Summary for Hunt {
    fn detail(&self) -> String {
        let found: usize = self.rounds().map(|(_, found)| found.len()).sum();
        format!("Round {} · {found} found", self.round_number())
    }
}

/// In capitals, which the racks have already made known.
fn write_word(word: &str, writer: &mut Writer) {
    writer.text(&word.to_ascii_uppercase());
}

fn read_word(reader: &mut Reader) -> Result<String> {
    Ok(reader.text()?.to_ascii_lowercase())
}

fn read_rack(reader: &mut Reader) -> Result<Rack> {
    let rack = Rack {
        word: reader.word()?,
        order: read_order(reader)?,
        common: reader.list(SLOTS, read_word)?,
    };
    let tiles = rack.word.dictionary_form().ok_or(FormatError::Damaged)?;
    let has_slot =
        |word: &String| word.chars().count() >= Hunt::SHORTEST && can_spell(&tiles, word);
    let is_sound = tiles.chars().count() <= MOST_TILES
        && is_arrangement(&rack.word, &rack.order)
        && rack.common.contains(&tiles)
        && rack.common.iter().all(has_slot);
    is_sound.then_some(rack).ok_or(FormatError::Damaged)
}
