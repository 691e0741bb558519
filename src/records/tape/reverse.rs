use super::{
    Codec, FormatError, MOVES, Reader, Result, Writer, read_letter, read_timed, write_timed,
};
use crate::games::Session;
use crate::games::hangman::Places;
use crate::games::reverse::{Deal, Move, Reverse};

impl Codec for Reverse {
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
                writer.character(letter.as_char());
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
            0 => read_letter(reader).map(Move::Guess),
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
