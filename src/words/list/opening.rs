//! The signs that a row is a title or a header rather than a word.

use super::names::{self, Role};
use super::row::{MOST_COLUMNS, Row};
use super::tidy::{self, is_capitalised};
use super::{Answer, is_most, languages};

/// What a list opens with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Word,
    Heading,
}

impl From<Opening> for Answer {
    fn from(opening: Opening) -> Self {
        match opening {
            Opening::Word => Self::WordToPlay,
            Opening::Heading => Self::Heading,
        }
    }
}

/// What the first row probably is, or nothing if there is no reason to doubt that it is a word.
pub fn guess(rows: &[Row]) -> Option<Opening> {
    let [first, rest @ ..] = rows else { return None };
    let top = Top { first, next: rest.first()?, rest };
    if first.lead().is_empty() || first.is_marked && top.next.is_marked {
        None
    } else if top.says_heading() || top.stands_out() {
        Some(Opening::Heading)
    } else {
        top.is_unusual().then_some(Opening::Word)
    }
}

/// The first row, compared with the rest.
struct Top<'a> {
    first: &'a Row<'a>,
    next: &'a Row<'a>,
    rest: &'a [Row<'a>],
}

impl Top<'_> {
    /// Whether its wording is that of a title or a header.
    fn says_heading(&self) -> bool {
        let (first, lead, has_clues) = (self.first, self.first.lead(), self.has_clues());
        let is_odd = first.is_divided() != has_clues;
        // A column of `Week 1`, `Week 2` sorts the words beside it.
        let is_sorted = [first, self.next].iter().all(|row| row.is_divided())
            && names::has_numbered_part(self.next.lead());
        let wording = if is_odd || self.stands_apart() { first.source } else { lead };
        is_header(first, self.rest)
            || is_section(first, self.most(&|row| row.is_pair()))
            || names::has_numbered_part(wording) && !is_sorted
            || names::is_about_words(lead) && (is_odd || !has_clues || self.has_lone_capital())
    }

    /// Whether it differs from the rest in more ways than a word would.
    fn stands_out(&self) -> bool {
        let looks_like_title = self.is_capitalised_phrase() || self.has_lone_capital();
        let is_all_small = |row: &Row| !row.texts().any(is_capitalised);
        !self.first.is_marked && self.most(&|row| row.is_marked)
            || looks_like_title && (self.lacks_clue() || self.stands_apart())
            || self.lacks_clue() && self.rest.iter().all(Row::is_divided)
            || self.looks_like_names() && self.rest.len() > 1 && self.rest.iter().all(is_all_small)
            || self.has_subtitle()
    }

    /// Whether it differs from the rest at all.
    fn is_unusual(&self) -> bool {
        self.stands_apart()
            || self.lacks_clue()
            || self.has_lone_capital()
            || self.looks_like_names()
            || self.is_capitalised_phrase() && self.most(&|row| !row.lead().contains(' '))
            || names::role(self.first.lead()) == Some(Role::Word)
    }

    /// Whether the second row is a header, or a further line of title, above words in small letters.
    fn has_subtitle(&self) -> bool {
        let below = &self.rest[1..];
        let are_small = !below.iter().any(|row| is_capitalised(row.lead()));
        let ends_in_gap = below.first().is_some_and(|row| row.follows_gap);
        let is_above_header = is_header(self.next, below) && !self.has_clues();
        [self.first, self.next].iter().all(|row| is_capitalised(row.lead()))
            && (is_above_header && (are_small || self.is_capitalised_phrase())
                || are_small && ends_in_gap && !self.next.is_divided())
    }

    fn stands_apart(&self) -> bool {
        self.next.follows_gap && !self.rest.get(1).is_some_and(|row| row.follows_gap)
    }

    fn lacks_clue(&self) -> bool {
        !self.first.is_divided() && is_capitalised(self.first.lead()) && self.has_clues()
    }

    fn has_lone_capital(&self) -> bool {
        is_capitalised(self.first.lead()) && !self.rest.iter().any(|row| is_capitalised(row.lead()))
    }

    fn is_capitalised_phrase(&self) -> bool {
        is_capitalised(self.first.lead()) && self.first.lead().contains(' ')
    }

    /// As `Animal, Sound` does above `cat, meow`.
    fn looks_like_names(&self) -> bool {
        is_terse(self.first) && self.has_clues() && !self.rest.iter().any(is_terse)
    }

    fn has_clues(&self) -> bool {
        self.most(&|row| row.is_divided())
    }

    fn most(&self, test: &dyn Fn(&Row) -> bool) -> bool {
        is_most(self.rest.iter().filter(|row| test(row)).count(), self.rest.len())
    }
}

/// Whether the row seems to name the columns of those below it.
pub fn is_header(row: &Row, below: &[Row]) -> bool {
    let is_just = |role, text: &str| {
        tidy::count_words(text) == 1 && names::role(text) == Some(role) && !names::is_everyday(text)
    };
    if !row.is_divided() {
        return is_just(Role::Word, row.lead()) && !below.iter().take(3).all(Row::is_divided);
    }
    if row.texts().nth(MOST_COLUMNS).is_some() {
        return false;
    }
    if languages::is_header(row, below) {
        return true;
    }
    let roles: Vec<Option<Role>> = row.texts().map(names::role).collect();
    // `palabra, word` is a translation.
    if roles.iter().all(|&role| role == roles[0]) {
        return roles[0] == Some(Role::Other);
    }
    let is_short = |text: &str| tidy::count_words(text) <= 3 && !names::has_linking_word(text);
    let names_a_column = row.texts().any(|text| is_just(Role::Word, text))
        || row.texts().skip(1).any(|text| is_just(Role::Clue, text));
    roles.iter().all(Option::is_some)
        || names_a_column && (row.texts().all(is_short) || names::is_full_header(row))
}

/// Whether the row is something like `Week 2`, `# Verbs` or `Nouns:`. Among pairs such as
/// `cat: a pet`, `dog:` is only a word without its clue.
pub fn is_section(row: &Row, has_pairs: bool) -> bool {
    let source = row.source.trim_ascii();
    let is_label = || source.ends_with(':') && !has_pairs || names::has_numbered_part(row.lead());
    let is_markdown = source.starts_with("# ") || source.starts_with("##");
    !row.is_marked && (is_markdown || row.filled().count() == 1 && is_label())
}

fn is_terse(row: &Row) -> bool {
    row.is_divided() && row.texts().all(|text| tidy::count_words(text) <= 2 && is_capitalised(text))
}
