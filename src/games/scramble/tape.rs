use super::{Deal, Move, Puzzle, Scramble};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, TILES, Writer};
use crate::games::tape::{
    Codec, LONGEST_CLOCK, MOVES, TIME, WORDS, read_order, read_timed, write_order, write_timed,
};
use crate::games::{Session, Summary, is_arrangement, is_made_of};

const ANAGRAMS: Limit = Limit(24, Counted::Anagrams);

impl Codec for Scramble {
    const TAG: u32 = 1;

    fn write_deal(deal: &Deal, writer: &mut Writer) {
        // No deal is without words, so a count of none can announce these terms.
        if deal.is_scored_by_word {
            writer.count(0);
        }
        writer.count(deal.puzzles().len());
        for puzzle in deal.puzzles() {
            writer.word(&puzzle.word);
            writer.count(puzzle.anagrams.len());
            puzzle.anagrams.iter().for_each(|anagram| writer.word(anagram));
            write_order(&puzzle.order, writer);
            writer.topic(puzzle.category);
        }
        writer.optional_number(deal.time_limit, TIME);
        writer.seed(deal.seed);
        writer.flag(deal.is_timed_by_word);
    }

    fn read_deal(reader: &mut Reader) -> Result<Deal> {
        let mut puzzles = reader.list(WORDS, read_puzzle)?;
        let is_scored_by_word = puzzles.is_empty();
        if is_scored_by_word {
            puzzles = reader.list(WORDS, read_puzzle)?;
        }
        let deal = Deal::new(puzzles, reader.optional_number(TIME, LONGEST_CLOCK)?, reader.seed()?);
        let mut deal = deal.ok_or(FormatError::Damaged)?;
        (deal.is_timed_by_word, deal.is_scored_by_word) = (reader.flag()?, is_scored_by_word);
        Ok(deal)
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_timed(session, writer, |played, writer| match played {
            Move::Type(letter) => {
                writer.number(0, 1);
                writer.letter(*letter);
            }
            Move::Tap(tile) => {
                writer.number(1, 1);
                writer.count(*tile);
            }
            Move::Backspace => writer.number(2, 1),
            Move::Hint => writer.number(3, 1),
            Move::BuyClue => writer.number(4, 1),
            Move::Skip => writer.number(5, 1),
            Move::Shuffle(order) => {
                writer.number(6, 1);
                write_order(order, writer);
            }
        });
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> Result<()> {
        read_timed(session, reader, MOVES, |reader| match reader.number(1)? {
            0 => reader.letter().map(Move::Type),
            1 => reader.count(TILES).map(Move::Tap),
            2 => Ok(Move::Backspace),
            3 => Ok(Move::Hint),
            4 => Ok(Move::BuyClue),
            5 => Ok(Move::Skip),
            6 => read_order(reader).map(Move::Shuffle),
            _ => Err(FormatError::Newer),
        })
    }
}

impl Summary for Scramble {
    fn detail(&self) -> String {
        format!("{} of {} words", self.words_solved(), self.attempts().len())
    }

    fn squares(session: &Session<Self>) -> String {
        let square = |number: usize| match session.game().attempts().get(number) {
            Some(attempt) if attempt.solution().is_some() && attempt.slips() == 0 => '🟩',
            Some(attempt) if attempt.solution().is_some() => '🟨',
            _ => '⬛',
        };
        (0..session.game().deal().puzzles().len()).map(square).collect()
    }
}

fn read_puzzle(reader: &mut Reader) -> Result<Puzzle> {
    let puzzle = Puzzle {
        word: reader.word()?,
        anagrams: reader.list(ANAGRAMS, Reader::word)?,
        order: read_order(reader)?,
        category: reader.topic()?,
    };
    let is_sound = is_arrangement(&puzzle.word, &puzzle.order)
        && puzzle.anagrams.iter().all(|anagram| is_made_of(&puzzle.word, anagram));
    is_sound.then_some(puzzle).ok_or(FormatError::Damaged)
}
