//! A class's results, as pupils by weeks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::names::Name;
use super::weeks::Weeks;
use super::{Class, Column, Filed, Owner, Pupil};
use crate::records::Player;
use crate::records::lists::{Grade, Played, PupilResult, WordResult};
use crate::words::{Language, Word};

/// A list's worth.
const MOST_HARD_WORDS: usize = 20;

/// Results are named by their places among those that it was made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markbook {
    /// The earliest first.
    pub weeks: Vec<Column>,
    pub rows: Vec<Row>,
    /// By how many pupils missed them at the first try.
    pub hardest: Vec<HardWord>,
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub pupil: Pupil,
    /// For each week, unless nothing was handed in.
    pub weeks: Vec<Option<Tries>>,
    /// The words that they have missed twice or more, and not had right since.
    pub errors: Vec<HardWord>,
    /// All of theirs, each with its week unless it is practice.
    pub results: Vec<(usize, Option<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tries {
    pub first: Score,
    pub best: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub out_of: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HardWord {
    pub word: Word,
    pub language: Language,
    pub misses: usize,
    pub tries: usize,
    /// What was written in its place, each once.
    pub written: Vec<String>,
}

/// Results whose pupil the teacher must name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub name: Player,
    /// The ids of those whose they may be.
    pub candidates: Vec<u32>,
    pub results: Vec<usize>,
    /// Whether the answer holds for all that will come under this name. It does not where that
    /// could be either of two pupils.
    pub is_about_the_name: bool,
}

/// Which of a pupil's results are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarksFrom {
    /// The test in a week that has one, which the steps before it would hide; otherwise everything.
    TestIfAny,
    Everything,
    Only(Played),
}

#[derive(Default)]
struct Tally {
    misses: usize,
    tries: usize,
    is_mended: bool,
    written: Vec<String>,
}

impl Markbook {
    /// The results are in the order received.
    pub fn new(class: &Class, filed: &[Filed], from: MarksFrom) -> Self {
        let (weeks, class) = (Weeks::among(filed), or_as_they_signed(class, filed));
        let (mut owned, doubts) = share_out(&class, filed);
        let is_played = |at: usize, way: Played| filed[at].result.played.id() == way.id();
        let tests = owned.values().flatten().filter(|&&at| is_played(at, Played::TEST));
        let tested: HashSet<usize> = tests.filter_map(|&at| weeks.sheet_of(at).column).collect();
        let is_marked = |&&at: &&usize| match from {
            MarksFrom::TestIfAny => {
                is_played(at, Played::TEST)
                    || weeks.sheet_of(at).column.is_none_or(|week| !tested.contains(&week))
            }
            MarksFrom::Everything => true,
            MarksFrom::Only(way) => is_played(at, way),
        };
        let (mut rows, mut first_tries) = (Vec::new(), BTreeMap::<usize, Tally>::new());
        for pupil in class.pupils {
            let own = owned.remove(&pupil.id).unwrap_or_default();
            let (mut cells, mut tallies) = (vec![None; weeks.columns.len()], BTreeMap::new());
            for &at in own.iter().filter(is_marked) {
                let (result, sheet) = (&filed[at].result, weeks.sheet_of(at));
                count(&mut tallies, &sheet.words, &result.words);
                let Some(cell) = sheet.column.map(|column| &mut cells[column]) else { continue };
                if cell.is_none() {
                    count(&mut first_tries, &sheet.words, &result.words);
                }
                *cell = Some(Tries::with(*cell, Score::of(result)));
            }
            tallies.retain(|_, tally| tally.misses >= 2 && !tally.is_mended);
            let results: Vec<_> = own.iter().map(|&at| (at, weeks.sheet_of(at).column)).collect();
            if !pupil.has_left || !results.is_empty() {
                rows.push(Row { pupil, weeks: cells, errors: hardest(tallies, &weeks), results });
            }
        }
        let hardest = hardest(first_tries, &weeks);
        Self { weeks: weeks.columns, rows, hardest, doubts }.without_empty_weeks()
    }

    /// Those who have handed in nothing that is marked for a week.
    pub fn missing(&self, week: usize) -> impl Iterator<Item = &Pupil> {
        let rows = self.rows.iter().filter(move |row| row.weeks.get(week) == Some(&None));
        rows.map(|row| &row.pupil).filter(|pupil| !pupil.has_left)
    }

    /// A week has nobody's results if all were left out, or are in doubt.
    fn without_empty_weeks(mut self) -> Self {
        let all = self.rows.iter().flat_map(|row| &row.results);
        let used: HashSet<usize> = all.filter_map(|&(_, week)| week).collect();
        let kept: Vec<usize> = (0..self.weeks.len()).filter(|week| used.contains(week)).collect();
        self.weeks = kept.iter().map(|&week| self.weeks[week].clone()).collect();
        for row in &mut self.rows {
            row.weeks = kept.iter().map(|&week| row.weeks[week]).collect();
            for (_, week) in &mut row.results {
                *week = week.and_then(|week| kept.binary_search(&week).ok());
            }
        }
        self
    }
}

impl Score {
    pub fn of(result: &PupilResult) -> Self {
        Self { right: result.count(Grade::Right), out_of: result.words.len() }
    }
}

impl Tries {
    fn with(earlier: Option<Self>, score: Score) -> Self {
        let Self { first, best } = earlier.unwrap_or(Self { first: score, best: score });
        let is_better = score.right * best.out_of > best.right * score.out_of;
        Self { first, best: if is_better { score } else { best } }
    }
}

/// Until a class has its names, each name on a result is taken for a pupil.
fn or_as_they_signed(class: &Class, filed: &[Filed]) -> Class {
    let (mut signed, mut keys) = (class.clone(), HashSet::from([String::new()]));
    for each in filed.iter().filter(|it| class.pupils.is_empty() && it.owner != Owner::Nobody) {
        let name = each.result.name.or("");
        if signed.pupils.len() < Class::MOST_PUPILS && keys.insert(Name::new(name).key()) {
            signed.pupils.push(signed.newcomer(name.into(), &[]));
        }
    }
    signed
}

/// Each pupil's results by their id, and the rest. A card's code changes as it is signed, so one game
/// may come under several names, or none. Two pupils may also have the very same game.
fn share_out(class: &Class, filed: &[Filed]) -> (HashMap<u32, Vec<usize>>, Vec<Doubt>) {
    let (mut owned, mut doubts) = (HashMap::<_, Vec<_>>::new(), Vec::<Doubt>::new());
    let (mut identified, mut asked) = (HashMap::new(), HashMap::new());
    let is_signed = |it: &Filed| it.owner != Owner::Nobody && !it.result.name.or("").is_empty();
    let signed = filed.iter().enumerate().filter(|(_, it)| is_signed(it));
    let last_signed: HashMap<_, _> =
        signed.map(|(at, it)| ((it.result.game, &it.result.list), at)).collect();
    // Many have a flawless game alike, so one that comes unsigned after the others is another's.
    let is_copy = |place, result: &PupilResult| {
        let is_flawless = result.count(Grade::Right) == result.words.len();
        last_signed.get(&(result.game, &result.list)).is_some_and(|&at| at > place || !is_flawless)
    };
    let mut counted = HashSet::new();
    for (place, Filed { owner, result, .. }) in filed.iter().enumerate() {
        let (name, key) = (&result.name, Name::new(result.name.or("")).key());
        let game = (result.game, &result.list);
        let found = match *owner {
            Owner::Nobody => continue,
            Owner::ByName if name.or("").is_empty() && is_copy(place, result) => continue,
            Owner::Pupil(id) if class.pupils.iter().any(|pupil| pupil.id == id) => Ok(id),
            Owner::InDoubt => Err(Vec::new()),
            _ => identified.entry(name.or("")).or_insert_with(|| class.identify(name)).clone(),
        };
        match found {
            Ok(id) => {
                owned.entry(id).or_default().extend(counted.insert((id, game)).then_some(place));
            }
            Err(candidates) => {
                let is_about_the_name =
                    candidates.len() <= 1 && !key.is_empty() && *owner != Owner::InDoubt;
                let new = doubts.len();
                let at = if is_about_the_name { *asked.entry(key).or_insert(new) } else { new };
                if at == new {
                    let (name, results) = (name.clone(), Vec::new());
                    doubts.push(Doubt { name, candidates, results, is_about_the_name });
                }
                doubts[at].results.push(place);
            }
        }
    }
    (owned, doubts)
}

fn count(tallies: &mut BTreeMap<usize, Tally>, words: &[usize], marks: &[WordResult]) {
    for (&word, mark) in words.iter().zip(marks) {
        let tally = tallies.entry(word).or_default();
        (tally.tries, tally.is_mended) = (tally.tries + 1, mark.grade == Grade::Right);
        if !tally.is_mended {
            tally.misses += 1;
            let is_new = |it: &&String| !it.is_empty() && !tally.written.contains(it);
            tally.written.extend(mark.written.as_ref().filter(is_new).cloned());
        }
    }
}

fn hardest(tallies: BTreeMap<usize, Tally>, weeks: &Weeks) -> Vec<HardWord> {
    let mut missed: Vec<_> = tallies.into_iter().filter(|(_, tally)| tally.misses > 0).collect();
    missed.sort_by_key(|(_, tally)| (Reverse(tally.misses), tally.tries));
    let hard_word = |(word, Tally { misses, tries, written, .. }): (usize, Tally)| {
        let (word, language) = weeks.words[word].clone();
        HardWord { word, language, misses, tries, written }
    };
    missed.into_iter().take(MOST_HARD_WORDS).map(hard_word).collect()
}
