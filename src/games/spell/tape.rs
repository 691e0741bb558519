use super::{Deal, Move, Spell};
use crate::codec::{FormatError, Reader, Result, Writer};
use crate::games::tape::{Codec, LONGEST_CLOCK, MOVES, TIME, WORDS, read_timed, write_timed};
use crate::games::{Session, Summary};
use crate::words::spelling::Marking;
use crate::words::{Language, Word};

impl Codec for Spell {
    const TAG: u32 = 7;

    fn write_deal(deal: &Deal, writer: &mut Writer) {
        writer.count(deal.words().len());
        deal.words().iter().for_each(|word| writer.text(&word.typed));
        writer.text(deal.marking.language.tag());
        writer.flag(deal.marking.counts_accents);
        writer.flag(deal.marking.counts_capitals);
        writer.text(&deal.marking.accented_letters);
        writer.optional_choice(deal.only);
        writer.optional_number(deal.time_limit, TIME);
    }

    fn read_deal(reader: &mut Reader) -> Result<Deal> {
        let words = reader.list(WORDS, |reader| {
            let word = Word::typed_in(Language::ENGLISH, &reader.text()?);
            Ok(word.map_err(|_| FormatError::Damaged)?.as_typed())
        })?;
        let marking = Marking {
            language: Language::parse(&reader.text()?).ok_or(FormatError::Damaged)?,
            counts_accents: reader.flag()?,
            counts_capitals: reader.flag()?,
            accented_letters: reader.text()?,
        };
        let mut deal =
            Deal::new(&words, marking, reader.optional_choice()?).ok_or(FormatError::Damaged)?;
        deal.time_limit = reader.optional_number(TIME, LONGEST_CLOCK)?;
        Ok(deal)
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_timed(session, writer, |played, writer| match played {
            Move::HandIn(written) => {
                writer.number(0, 0);
                writer.text(written);
            }
            Move::GoOn => writer.number(1, 0),
            Move::Look => writer.number(2, 0),
        });
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_timed(session, reader, MOVES, |reader| match reader.number(0)? {
            0 => Ok(Move::HandIn(reader.text()?)),
            1 => Ok(Move::GoOn),
            2 => Ok(Move::Look),
            _ => Err(FormatError::Newer),
        })
    }
}

impl Summary for Spell {
    fn detail(&self) -> String {
        let right = self.marks().filter(|mark| mark.is_right).count();
        format!("{right} of {} words", self.marks().count())
    }
}
