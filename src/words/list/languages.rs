//! Headers that name languages, such as `Türkçe, İngilizce`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::row::{MOST_COLUMNS, Row};
use super::{is_most, names, tidy};

/// A line for each language: its code, then its names.
const TABLE: &str = include_str!("../../../data/language-names/names.tsv");
/// In bytes.
const LONGEST_NAME: usize = 80;
const SAMPLE_SIZE: usize = 12;

static CODES_BY_NAME: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    let languages = TABLE.lines().filter_map(|line| line.split_once('\t'));
    languages
        .flat_map(|(code, all)| all.split('\t').map(move |name| (names::spelling(name), code)))
        .collect()
});

/// The code of the language in a name such as `Deutsch`, `in English` or `Word (French)`.
pub fn named(name: &str) -> Option<&'static str> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    let parts: Vec<String> = names::parts(name).collect();
    // `a French city` is a clue.
    let is_name = parts.len() <= 2 || parts.len() == 3 && !names::has_linking_word(name);
    let find = |spelling: &String| CODES_BY_NAME.get(spelling).copied();
    find(&parts.concat()).or_else(|| parts.iter().filter(|_| is_name).find_map(find))
}

/// Whether the row names the languages of the columns below, rather than being the first line of a
/// list of languages or of school subjects.
pub fn is_header(row: &Row, below: &[Row]) -> bool {
    let is_known = |name: &str| {
        named_or_coded(name).is_some() || names::role(name).is_some() || names::is_part(name)
    };
    let sample = &below[..below.len().min(SAMPLE_SIZE)];
    let count = |test: &dyn Fn(&Row) -> bool| sample.iter().filter(|row| test(row)).count();
    // `French, Französisch` may well stand under `English, German`.
    let lists_languages = |row: &Row| in_row(row).len() == 1 || has_several(row);
    let has_prose = |row: &Row| row.texts().any(|text| tidy::count_words(text) > 2);
    row.texts().nth(MOST_COLUMNS).is_none()
        && has_several(row)
        && (!row.is_typed() || row.texts().all(is_known) || count(&has_prose) > 0)
        && is_most(count(&|row| row.is_divided()), sample.len())
        && count(&lists_languages) * 2 < sample.len()
}

fn has_several(row: &Row) -> bool {
    in_row(row).windows(2).any(|pair| pair[0] != pair[1])
}

fn in_row(row: &Row) -> Vec<&'static str> {
    row.texts().take(MOST_COLUMNS).filter_map(named_or_coded).collect()
}

/// A code counts only in capitals, since `it`, `de` and `es` are words.
fn named_or_coded(name: &str) -> Option<&'static str> {
    let is_code = name.len() == 2 && name.bytes().all(|byte| byte.is_ascii_uppercase());
    if !is_code {
        return named(name);
    }
    let mut codes = TABLE.lines().filter_map(|line| line.split('\t').next());
    codes.find(|code| code.eq_ignore_ascii_case(name))
}
