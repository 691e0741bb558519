use super::{Counted, DIGIT_BITS, DIGRAPH, FormatError, Limit, Result, width};
use crate::choice::Choice;
use crate::words::{Category, Language, Letter, Matching, Tile, Word};

const TEXT: Limit = Limit(300, Counted::CharactersInAText);
pub const TILES: Limit = Limit(60, Counted::TilesInAWord);

/// Reads what [`Writer`](super::Writer) wrote. Whatever is repeated costs at least a bit and has a
/// [`Limit`], so neither memory nor time can outrun the input.
#[derive(Default)]
pub struct Reader<'a> {
    /// Those not yet begun.
    digits: &'a [u8],
    digit: u8,
    spare_bits: u32,
    characters: Vec<char>,
    topics: Vec<Option<Category>>,
    language: Option<Language>,
    tiles: Vec<Tile>,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        Self { digits, ..Self::default() }
    }

    /// The digits after those read.
    pub fn rest(self) -> &'a [u8] {
        self.digits
    }

    pub fn finish(self) -> Result<()> {
        self.digits.is_empty().then_some(()).ok_or(FormatError::Damaged)
    }

    pub fn flag(&mut self) -> Result<bool> {
        if self.spare_bits == 0 {
            self.digit = *self.digits.split_off_first().ok_or(FormatError::Damaged)?;
            self.spare_bits = DIGIT_BITS;
        }
        self.spare_bits -= 1;
        Ok(self.digit >> self.spare_bits & 1 == 1)
    }

    pub fn number(&mut self, scale: u32) -> Result<u32> {
        let mut length = scale;
        while !self.flag()? {
            length += 1;
            if length > u32::BITS {
                return Err(FormatError::Damaged);
            }
        }
        let code = (1 << length) + u64::from(self.bits(length)?);
        u32::try_from(code - (1 << scale)).map_err(|_| FormatError::Damaged)
    }

    /// A number that must be from 1 to `most`, in a type of the caller's choice.
    pub fn positive<T: TryFrom<u32>>(&mut self, scale: u32, most: u32) -> Result<T> {
        let number = Some(self.number(scale)?).filter(|number| (1..=most).contains(number));
        number.and_then(|number| number.try_into().ok()).ok_or(FormatError::Damaged)
    }

    pub fn optional_number(&mut self, scale: u32, most: u32) -> Result<Option<u32>> {
        self.flag()?.then(|| self.positive(scale, most)).transpose()
    }

    pub fn seed(&mut self) -> Result<u32> {
        self.bits(u32::BITS)
    }

    pub fn count(&mut self, limit: Limit) -> Result<usize> {
        limit.admit(self.number(2)? as usize)
    }

    /// A count, and then that many items.
    pub fn list<T>(
        &mut self,
        limit: Limit,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.count(limit)? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn index(&mut self, last: usize) -> Result<usize> {
        let index = self.bits(width(last))? as usize;
        (index <= last).then_some(index).ok_or(FormatError::Damaged)
    }

    /// A choice that we lack, in a code whose checksum holds, must be a later version's.
    pub fn choice<C: Choice>(&mut self) -> Result<C> {
        C::ALL.get(self.number(0)? as usize).copied().ok_or(FormatError::Newer)
    }

    pub fn optional_choice<C: Choice>(&mut self) -> Result<Option<C>> {
        self.flag()?.then(|| self.choice()).transpose()
    }

    pub fn character(&mut self) -> Result<char> {
        let index = self.index(self.characters.len())?;
        if index == self.characters.len() {
            let character = char::from_u32(self.number(7)?).ok_or(FormatError::Damaged)?;
            self.characters.push(character);
        }
        Ok(self.characters[index])
    }

    pub fn text(&mut self) -> Result<String> {
        (0..self.count(TEXT)?).map(|_| self.character()).collect()
    }

    pub fn clue(&mut self) -> Result<Option<String>> {
        self.flag()?.then(|| self.text()).transpose()
    }

    pub fn letter(&mut self) -> Result<Letter> {
        let letter = match self.character()? {
            DIGRAPH => Letter::written(&self.text()?),
            character => Matching::Exact.letter(character),
        };
        letter.ok_or(FormatError::Damaged)
    }

    pub fn word(&mut self) -> Result<Word> {
        let text = self.text()?;
        if !text.is_empty() {
            let word = Word::parse(&text).map_err(|_| FormatError::Damaged)?;
            return Ok(word.with_matching(self.choice()?));
        }
        let matching = self.choice()?;
        if let Some(tag) = self.clue()? {
            self.language = Language::parse(&tag);
        }
        let (text, tiles) = (self.clue()?.unwrap_or_default(), self.list(TILES, Self::tile)?);
        let word =
            self.language.and_then(|language| Word::of_tiles(text, tiles, language, matching));
        word.ok_or(FormatError::Damaged)
    }

    /// Whether there is more, which an earlier version did not write. It must open with a set flag.
    pub fn has_postscript(&mut self) -> Result<bool> {
        if self.digits.is_empty() { Ok(false) } else { self.flag() }
    }

    fn tile(&mut self) -> Result<Tile> {
        let index = self.index(self.tiles.len())?;
        if index == self.tiles.len() {
            let face = Some(self.text()?).filter(|face| !face.is_empty());
            let letter = self.flag()?.then(|| self.letter()).transpose()?;
            self.tiles.push(Tile::new(face.ok_or(FormatError::Damaged)?, letter));
        }
        Ok(self.tiles[index].clone())
    }

    /// A topic that our word data lacks is left out, which changes no score.
    pub fn topic(&mut self) -> Result<Option<Category>> {
        if !self.flag()? {
            return Ok(None);
        }
        let index = self.index(self.topics.len())?;
        if index == self.topics.len() {
            let topic = Category::from_id(&self.text()?);
            self.topics.push(topic);
        }
        Ok(self.topics[index])
    }

    fn bits(&mut self, count: u32) -> Result<u32> {
        (0..count).try_fold(0, |value, _| Ok(value << 1 | u32::from(self.flag()?)))
    }
}
