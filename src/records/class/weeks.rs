//! Finds the weeks among results, which say only what their list was called and what its words were.

use std::collections::{BTreeSet, HashMap};

use super::Filed;
use crate::records::Day;
use crate::records::lists::{Group, PupilResult};
use crate::words::spelling::Headword;
use crate::words::{Language, Word};

/// A week of the markbook: one list however it was played, and those of its groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub name: String,
    /// When its first result came in.
    pub day: Day,
}

/// What was set for some results.
pub(super) struct Sheet {
    list: String,
    day: Day,
    /// Each word's place in [`Weeks::words`], in the order of a result's marks.
    pub words: Vec<usize>,
    /// Nothing for a pupil's practice of the words that they missed, which is no try at the list.
    pub column: Option<usize>,
}

#[derive(Default)]
pub(super) struct Weeks {
    pub columns: Vec<Column>,
    /// Each once, however it was played, with its language.
    pub words: Vec<(Word, Language)>,
    sheets: Vec<Sheet>,
    /// Each result's place among the sheets.
    places: Vec<usize>,
}

impl Weeks {
    /// The results are in the order received.
    pub fn among(filed: &[Filed]) -> Self {
        let (mut weeks, mut sheets, mut cores) = (Self::default(), HashMap::new(), HashMap::new());
        for Filed { result, received, .. } in filed {
            let words: Vec<String> = result.words.iter().map(|it| it.word.as_typed()).collect();
            let place = *sheets.entry((&result.list, words)).or_insert_with(|| {
                let words = weeks.number_words(result, &mut cores);
                let (list, day) = (result.list.clone(), received.day);
                weeks.sheets.push(Sheet { list, day, words, column: None });
                weeks.sheets.len() - 1
            });
            weeks.places.push(place);
        }
        weeks.find_columns();
        weeks
    }

    pub fn sheet_of(&self, result: usize) -> &Sheet {
        &self.sheets[self.places[result]]
    }

    /// A test asks for "der Hund" where a game plays HUND, so words go by their cores.
    fn number_words(
        &mut self,
        result: &PupilResult,
        cores: &mut HashMap<String, usize>,
    ) -> Vec<usize> {
        let number = |word: &Word| {
            let core = Headword::read(&word.as_typed(), result.language).core;
            let core = Word::typed_in(result.language, &core).unwrap_or_else(|_| word.clone());
            *cores.entry(core.to_string()).or_insert_with(|| {
                self.words.push((core, result.language));
                self.words.len() - 1
            })
        };
        result.words.iter().map(|mark| &mark.word).map(number).collect()
    }

    fn find_columns(&mut self) {
        let mut by_list: HashMap<&str, Vec<usize>> = HashMap::new();
        for (place, sheet) in self.sheets.iter().enumerate() {
            by_list.entry(&sheet.list).or_default().push(place);
        }
        let sets: Vec<BTreeSet<_>> =
            self.sheets.iter().map(|it| it.words.iter().collect()).collect();
        let mut columns: Vec<Option<usize>> = vec![None; self.sheets.len()];
        for (place, sheet) in self.sheets.iter().enumerate() {
            let (own, name) = (&sets[place], Group::week_of(&sheet.list));
            let practised = sheet.list.rsplit_once(" (").and_then(|(list, _)| by_list.get(list));
            if practised.is_some_and(|all| all.iter().any(|&other| own.is_subset(&sets[other]))) {
                continue;
            }
            // A list keeps its week when a word of it is corrected, but not when its name is used again.
            let namesakes = &by_list[sheet.list.as_str()];
            let is_same = |&&other: &&usize| {
                2 * own.intersection(&sets[other]).count() > own.len().min(sets[other].len())
            };
            let same = namesakes.iter().filter(is_same).find_map(|&other| columns[other]);
            let of_other_groups = self.columns.iter().rposition(|column| column.name == name);
            let of_other_groups = of_other_groups
                .filter(|&column| namesakes.iter().all(|&other| columns[other] != Some(column)));
            columns[place] = same.or(of_other_groups).or_else(|| {
                self.columns.push(Column { name: name.into(), day: sheet.day });
                Some(self.columns.len() - 1)
            });
        }
        self.sheets.iter_mut().zip(columns).for_each(|(sheet, column)| sheet.column = column);
    }
}
