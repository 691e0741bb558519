use super::{Deal, Guessing, Move};
use crate::codec::{FormatError, Reader, Result, Writer};
use crate::games::hangman::{Allowance, Pattern, Places};
use crate::games::tape::{Codec, MOVES, read_timed, write_timed};
use crate::games::{Session, Summary};
use crate::words::Letter;

impl<const IS_ENGLISH: bool> Codec for Guessing<IS_ENGLISH> {
    const TAG: u32 = 4;

    fn write_deal(deal: &Deal, writer: &mut Writer) {
        writer.choice(deal.allowance);
    }

    fn read_deal(reader: &mut Reader) -> Result<Deal> {
        Ok(Deal { allowance: reader.choice()? })
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_timed(session, writer, |played, writer| match *played {
            Move::Guess(letter) => {
                writer.number(0, 1);
                writer.letter(letter);
            }
            Move::Answer(Places(places)) => {
                writer.number(1, 1);
                writer.number(places.into(), 0);
            }
            Move::Length(length) => {
                writer.number(2, 1);
                writer.number(length.into(), 3);
            }
            Move::Undo => writer.number(3, 1),
        });
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_timed(session, reader, MOVES, |reader| match reader.number(1)? {
            0 => reader.letter().map(Move::Guess),
            1 => {
                let places = reader.number(0)?.try_into().map_err(|_| FormatError::Damaged)?;
                Ok(Move::Answer(Places(places)))
            }
            2 => reader.positive(3, u8::MAX.into()).map(Move::Length),
            3 => Ok(Move::Undo),
            _ => Err(FormatError::Newer),
        })
    }
}

impl<const IS_ENGLISH: bool> Summary for Guessing<IS_ENGLISH> {
    fn detail(&self) -> String {
        let shown = self.pattern().into_iter().flat_map(Pattern::shown);
        shown.map(|letter| letter.map_or('_', Letter::as_char)).collect()
    }

    fn is_assisted(&self) -> bool {
        self.deal().allowance != Allowance::default()
    }
}
