//! The signs that a row is a title or a header rather than a word.

use super::names::{self, Role};
use super::row::{MOST_COLUMNS, Row};
use super::{is_most, tidy};
use crate::choice::choices;
use crate::words::letter::capital;

choices! {
    /// What a list opens with.
    pub enum Opening {
        #[default]
        Word = ("word", "A word to play"),
        Heading = ("heading", "A title or heading"),
    }
}

/// What the first row probably is, or nothing if there is no reason to doubt that it is a word.
pub fn guess(rows: &[Row]) -> Option<Opening> {
    let [first, rest @ ..] = rows else { return None };
    let (next, lead) = (rest.first()?, first.lead());
    if lead.is_empty() || first.is_marked && next.is_marked {
        return None;
    }
    let all = |test: &dyn Fn(&Row) -> bool| rest.iter().all(test);
    let most = |test: &dyn Fn(&Row) -> bool| {
        is_most(rest.iter().filter(|row| test(row)).count(), rest.len())
    };
    let has_clues = most(&|row| row.is_divided());
    let is_odd = first.is_divided() != has_clues;
    let is_capitalised_phrase = is_capitalised(lead) && tidy::count_words(lead) > 1;
    let has_lone_capital = is_capitalised(lead) && all(&|row| !is_capitalised(row.lead()));
    let looks_like_title = is_capitalised_phrase || has_lone_capital;
    let lacks_clue = is_odd && has_clues && is_capitalised(lead);
    let stands_apart = next.follows_gap && !rest.get(1).is_some_and(|row| row.follows_gap);
    let looks_like_names = has_clues && is_terse(first) && all(&|row| !is_terse(row));

    let is_above_header = is_capitalised(lead)
        && (is_capitalised_phrase || !most(&|row| is_capitalised(row.lead())))
        && is_capitalised(next.lead())
        && is_header(next, &rest[1..])
        && !has_clues;
    // A column of `Week 1`, `Week 2` sorts the words beside it.
    let is_sorted =
        first.is_divided() && next.is_divided() && names::has_numbered_part(next.lead());

    let says_so = is_header(first, rest)
        || is_section(first, has_clues)
        || !is_sorted
            && names::has_numbered_part(if is_odd || stands_apart { first.source } else { lead })
        || names::is_about_words(lead) && (is_odd || !has_clues || has_lone_capital);
    let stands_out = !first.is_marked && most(&|row| row.is_marked)
        || looks_like_title && (lacks_clue || stands_apart)
        || lacks_clue && all(&|row| row.is_divided())
        || looks_like_names && rest.len() > 1 && all(&|row| !row.texts().any(is_capitalised))
        || is_above_header;
    let is_doubtful = stands_apart
        || lacks_clue
        || has_lone_capital
        || looks_like_names
        || is_capitalised_phrase && most(&|row| tidy::count_words(row.lead()) == 1)
        || names::role(lead) == Some(Role::Word);
    if says_so || stands_out {
        Some(Opening::Heading)
    } else {
        is_doubtful.then_some(Opening::Word)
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

/// Whether the row is something like `Week 2`, `# Verbs` or `Nouns:`.
pub fn is_section(row: &Row, has_clues: bool) -> bool {
    let source = row.source.trim_ascii();
    let is_label = || source.ends_with(':') && !has_clues || names::has_numbered_part(row.lead());
    let is_markdown = source.starts_with("# ") || source.starts_with("##");
    !row.is_marked && (is_markdown || row.filled().count() == 1 && is_label())
}

fn is_terse(row: &Row) -> bool {
    row.is_divided() && row.texts().all(|text| tidy::count_words(text) <= 2 && is_capitalised(text))
}

fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(|first| capital(first) == first)
}
