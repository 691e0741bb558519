//! A class's results for one list, as a spreadsheet.

use crate::browser::intl;
use crate::records::csv;
use crate::records::lists::{Grade, ListResults, Played, PupilResult, WordResult};
use crate::ui::messages::{Label, t};

pub fn by_name(sheet: &ListResults) -> Vec<&PupilResult> {
    let (mut pupils, order) = (Vec::from_iter(&sheet.pupils), intl::name_order());
    pupils.sort_by(|one, other| order(one.name.or(""), other.name.or("")));
    pupils
}

/// A word is 1 if it was right and 0 if it was missed. What was written follows, for spelling.
pub fn to_csv(sheet: &ListResults) -> String {
    let is_spelling = matches!(sheet.played, Played::Spelling(_));
    let headings = [
        t!("results-pupil"),
        t!("csv-list"),
        t!("csv-game"),
        if is_spelling { t!("csv-prompt") } else { t!("csv-clock") },
        t!("results-right"),
        t!("csv-out-of"),
        t!("csv-slips"),
        t!("csv-score"),
    ];
    let mark = |word: &WordResult| match word.grade {
        Grade::Right => "1".into(),
        Grade::WithHelp => t!("verdict-with-help"),
        Grade::Missed => "0".into(),
    };
    let row = |pupil: &PupilResult| {
        let terms = match (pupil.has_looked, pupil.is_eased) {
            (true, _) => t!("results-looked"),
            (_, true) => t!("csv-clock-assisted"),
            _ => t!("csv-clock-as-set"),
        };
        let texts = [pupil.name.or("").into(), sheet.list.clone(), sheet.played.name(), terms];
        let slips = pupil.words.iter().map(|word| word.slips).sum();
        let sums = [pupil.count(Grade::Right), sheet.words.len(), slips, pupil.score as usize];
        let written = pupil.words.iter().filter_map(|word| word.written.clone());
        let cells = texts.into_iter().chain(sums.map(|sum| sum.to_string()));
        cells.chain(pupil.words.iter().map(mark)).chain(written).collect()
    };
    let written =
        sheet.words.iter().filter(|_| is_spelling).map(|word| t!("csv-written", word = word));
    let header = headings.into_iter().chain(sheet.words.iter().cloned()).chain(written).collect();
    csv::table(
        [header].into_iter().chain(by_name(sheet).into_iter().map(row)),
        intl::csv_separator(),
    )
}
