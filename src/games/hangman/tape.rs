use super::{Allowance, Deal, Hangman, Move, Puzzle};
use crate::codec::{FormatError, Reader, Result, Writer};
use crate::games::tape::{Codec, LONGEST_CLOCK, MOVES, TIME, WORDS, read_timed, write_timed};
use crate::games::{Session, Summary};

impl Codec for Hangman {
    const TAG: u32 = 0;

    fn write_deal(deal: &Deal, writer: &mut Writer) {
        writer.count(deal.puzzles().len());
        for puzzle in deal.puzzles() {
            writer.word(&puzzle.word);
            writer.choice(puzzle.difficulty);
            writer.topic(puzzle.category);
            writer.clue(puzzle.clue.as_deref());
        }
        writer.choice(deal.allowance);
        writer.flag(deal.sudden_death);
        writer.flag(deal.is_evil);
        writer.optional_number(deal.time_limit, TIME);
    }

    fn read_deal(reader: &mut Reader) -> Result<Deal> {
        let puzzles = reader.list(WORDS, |reader| {
            Ok(Puzzle {
                word: reader.word()?,
                difficulty: reader.choice()?,
                category: reader.topic()?,
                clue: reader.clue()?,
            })
        })?;
        let mut deal = Deal::new(puzzles).ok_or(FormatError::Damaged)?;
        deal.allowance = reader.choice()?;
        deal.sudden_death = reader.flag()?;
        deal.is_evil = reader.flag()?;
        deal.time_limit = reader.optional_number(TIME, LONGEST_CLOCK)?;
        Ok(deal)
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_timed(session, writer, |played, writer| match played {
            Move::Guess(letter) => {
                writer.number(0, 0);
                writer.letter(*letter);
            }
            Move::NextWord => writer.number(1, 0),
            Move::BuyClue => writer.number(2, 0),
            Move::Dodge(letter, word) => {
                writer.number(3, 0);
                writer.letter(*letter);
                writer.word(word);
            }
        });
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_timed(session, reader, MOVES, |reader| match reader.number(0)? {
            0 => reader.letter().map(Move::Guess),
            1 => Ok(Move::NextWord),
            2 => Ok(Move::BuyClue),
            3 => Ok(Move::Dodge(reader.letter()?, reader.word()?)),
            _ => Err(FormatError::Newer),
        })
    }
}

impl Summary for Hangman {
    fn detail(&self) -> String {
        match self.word_number() {
            1 => self.round().puzzle().word.to_string(),
            met => format!("{} of {met} words", self.words_won()),
        }
    }

    fn squares(session: &Session<Self>) -> String {
        let square = |(_, played): &(_, Move)| match played {
            Move::Guess(letter) | Move::Dodge(letter, _) => {
                Some(if session.game().round().verdict(*letter)? { '🟩' } else { '⬛' })
            }
            Move::BuyClue => Some('🔍'),
            Move::NextWord => None,
        };
        session.record().moves.iter().filter_map(square).collect()
    }

    fn is_assisted(&self) -> bool {
        self.deal().allowance.get() > Allowance::default().get()
    }
}
