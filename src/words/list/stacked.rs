//! Lists that have a word on one line and its clue on the next.

use super::reading::Reader;
use super::row::{Cell, Row};
use super::separator::Separator;
use super::{Answer, Topic, is_most, marker, names, tidy};

/// What two lines in a row are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    TwoWords,
    WordFirst,
    ClueFirst,
}

impl From<Order> for Answer {
    fn from(order: Order) -> Self {
        match order {
            Order::TwoWords => Self::TwoWords,
            Order::WordFirst => Self::WordThenClue,
            Order::ClueFirst => Self::ClueThenWord,
        }
    }
}

/// How much two lines look like a word and its clue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// They cannot be.
    Against,
    Neutral,
    /// As `dog` above `Hund`.
    Slight,
    Clear,
}

enum Item<'r, 'a> {
    Alone(&'r Row<'a>),
    Pair { word: &'r Row<'a>, clue: &'r Row<'a>, evidence: Evidence },
}

/// The rows with each clue beside its word, if they are such a list.
pub fn pair_up<'a>(rows: &[Row<'a>], reader: &mut Reader) -> Option<Vec<Row<'a>>> {
    let (word_first, clue_first) = (items(rows, Order::WordFirst), items(rows, Order::ClueFirst));
    let clear = |items| count_pairs(items, Evidence::Clear);
    let (order, likelier) = if clear(&clue_first) > clear(&word_first).max(1) {
        (Order::ClueFirst, &clue_first)
    } else {
        (Order::WordFirst, &word_first)
    };
    let guess = if is_paired(likelier)? { order } else { Order::TwoWords };
    let mut orders = vec![Order::TwoWords, Order::WordFirst];
    orders.extend((clear(&clue_first) > 0).then_some(Order::ClueFirst));
    match reader.choose(Topic::Lines, &orders, guess) {
        Order::TwoWords => None,
        Order::WordFirst => Some(word_first.iter().map(joined).collect()),
        Order::ClueFirst => Some(clue_first.iter().map(joined).collect()),
    }
}

/// Whether the list is probably one of pairs, or nothing if there is no reason to ask.
fn is_paired(items: &[Item]) -> Option<bool> {
    let [all, slight, clear] =
        [Evidence::Neutral, Evidence::Slight, Evidence::Clear].map(|it| count_pairs(items, it));
    // A title may come first, and the last clue may not be typed yet.
    let inner = items.get(1..items.len().saturating_sub(1)).unwrap_or_default();
    let strays =
        inner.iter().filter(|item| matches!(item, Item::Alone(row) if !is_heading(row))).count();
    // `hear` and `here` are two words to spell.
    let begins_alike = |item: &&Item| {
        let initial = |row: &Row| row.lead().chars().next();
        matches!(item, Item::Pair { word, clue, .. } if initial(word) == initial(clue))
    };
    let are_alike = is_most(items.iter().filter(begins_alike).count(), all);
    let is_evident = clear > 1 && is_most(clear, all) && strays * 4 <= all
        || all > 2 && slight == all && strays == 0 && !are_alike;
    (slight > 1 && is_most(slight, all + strays)).then_some(is_evident)
}

fn count_pairs(items: &[Item], least: Evidence) -> usize {
    let counts = |item: &&Item| matches!(item, Item::Pair { evidence, .. } if *evidence >= least);
    items.iter().filter(counts).count()
}

/// A line stays alone where the next two make a better pair, so that a title or a missing clue
/// does not put the rest out of step.
fn items<'r, 'a>(rows: &'r [Row<'a>], order: Order) -> Vec<Item<'r, 'a>> {
    let gaps = rows.iter().skip(1).filter(|row| row.follows_gap).count();
    let is_double_spaced = gaps * 4 > rows.len().saturating_sub(1) * 3;
    let pair_at = |place: usize| {
        let [upper, lower, ..] = rows.get(place..)? else { return None };
        let (word, clue) = if order == Order::ClueFirst { (lower, upper) } else { (upper, lower) };
        let is_group = !is_double_spaced
            && (place == 0 || upper.follows_gap)
            && rows.get(place + 2).is_none_or(|next| next.follows_gap);
        let evidence = match weigh(word, clue) {
            _ if lower.follows_gap && !is_double_spaced => return None,
            Evidence::Against => return None,
            Evidence::Neutral if is_group => Evidence::Slight,
            Evidence::Slight if place == 0 && !is_group && has_lone_capital(rows) => return None,
            evidence => evidence,
        };
        Some((word, clue, evidence))
    };
    let (mut items, mut place) = (Vec::new(), 0);
    while let Some(row) = rows.get(place) {
        let is_best = |own| pair_at(place + 1).is_none_or(|(.., next)| own >= next);
        if let Some((word, clue, evidence)) = pair_at(place).filter(|&(.., own)| is_best(own)) {
            items.push(Item::Pair { word, clue, evidence });
            place += 2;
        } else {
            items.push(Item::Alone(row));
            place += 1;
        }
    }
    items
}

fn weigh(word: &Row, clue: &Row) -> Evidence {
    let indent = |row: &Row| row.source.len() - row.source.trim_ascii_start().len();
    let is_numbered = |row: &Row| row.is_marked && marker::number(row.source).is_some();
    let is_indented = indent(clue) > indent(word);
    let are_items =
        word.is_marked && clue.is_marked && is_numbered(word) == is_numbered(clue) && !is_indented;
    if word.texts().count() != 1 || is_heading(word) || is_heading(clue) || are_items {
        Evidence::Against
    } else if is_entry(clue) {
        Evidence::Neutral
    } else if word.is_marked && !is_numbered(clue) || has_label(clue) || explains(word, clue) {
        Evidence::Clear
    } else if is_indented || are_unlike(word.lead(), clue.lead()) {
        Evidence::Slight
    } else {
        Evidence::Neutral
    }
}

fn explains(word: &Row, clue: &Row) -> bool {
    let length: usize = clue.texts().map(tidy::count_words).sum();
    let has_grammar =
        || clue.texts().any(names::has_linking_word) || names::opens_definition(clue.lead());
    // `Nouns:` above `cat dog bird`, or `Pets` above `cat, dog, fish`.
    let may_be_list = word.source.trim_ascii_end().ends_with(':')
        || clue.texts().count() > 2 && clue.texts().all(|text| tidy::count_words(text) <= 2);
    length > tidy::count_words(word.lead()) && (length > 2 && !may_be_list || has_grammar())
}

/// Whether the row has a word and a clue of its own.
fn is_entry(row: &Row) -> bool {
    let is_prose = match row.separator {
        None | Some(Separator::Typed(_)) => true,
        Some(Separator::Pair) => {
            tidy::count_words(row.lead()) > 2 || names::opens_definition(row.lead())
        }
        Some(Separator::Saved(_) | Separator::Gap) => false,
    };
    row.is_divided() && !is_prose && !has_label(row)
}

/// As in `Definition: a small pet`.
fn has_label(row: &Row) -> bool {
    row.is_pair() && row.is_divided() && names::role(row.cell(0)) == Some(names::Role::Clue)
}

/// `Week 2` or `# Verbs`, but not a clue such as `It begins in week 2`.
fn is_heading(row: &Row) -> bool {
    let opening: Vec<&str> = row.lead().split(' ').take(2).collect();
    !row.is_marked && (row.source.starts_with('#') || names::has_numbered_part(&opening.join(" ")))
}

/// Whether the clue is longer, in another script, or alone in having a capital.
fn are_unlike(word: &str, clue: &str) -> bool {
    let is_latin = |text: &str| text.contains(|c: char| c.is_ascii_alphabetic());
    tidy::count_words(clue) > tidy::count_words(word)
        || is_latin(word) != is_latin(clue)
        || !tidy::is_capitalised(word) && tidy::is_capitalised(clue)
}

fn has_lone_capital(rows: &[Row]) -> bool {
    rows.iter().take(3).map(|row| tidy::is_capitalised(row.lead())).eq([true, false, false])
}

fn joined<'a>(item: &Item<'_, 'a>) -> Row<'a> {
    let (word, clue) = match *item {
        Item::Alone(row) => return row.clone(),
        Item::Pair { word, clue, .. } => (word, clue),
    };
    let clue_text = if has_label(clue) {
        Cell::verbatim(clue.cell(1))
    } else if clue.filled().count() == 1 {
        Cell::verbatim(clue.whole())
    } else {
        Cell::new(marker::strip(clue.source, false).unwrap_or(clue.source))
    };
    Row {
        line: word.line,
        source: word.source,
        cells: vec![Cell::verbatim(word.lead()), clue_text],
        separator: Some(Separator::Saved('\t')),
        is_marked: word.is_marked || clue.is_marked,
        follows_gap: if word.line < clue.line { word.follows_gap } else { clue.follows_gap },
    }
}
