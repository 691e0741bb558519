//! Tells a name that was corrected from a pupil who was replaced.

use super::names::{Likeness, Name};

/// For each of the names after an edit, its place before, if it is a correction of one that has gone.
/// A name made longer or shorter may have moved anywhere. One that is only alike must have stayed
/// where it was, whatever came and went around it. `is_new` rules out those who have come back.
pub fn corrections(
    before: &[Name],
    after: &[Name],
    is_new: impl Fn(&Name) -> bool,
) -> Vec<Option<usize>> {
    let (gone, come) = (unmatched(before, after), unmatched(after, before));
    let mut pairs = Vec::new();
    for (to, now_follows) in come.iter().filter(|(to, _)| is_new(&after[*to])) {
        for (from, followed) in &gone {
            let is_in_place = from == to || followed == now_follows;
            match closeness(&before[*from], &after[*to]) {
                Some(Likeness::Close) if !is_in_place => {}
                Some(likeness) => {
                    pairs.push((likeness, !is_in_place, from.abs_diff(*to), *from, *to));
                }
                None => {}
            }
        }
    }
    pairs.sort_unstable();
    let mut places = vec![None; after.len()];
    for (.., from, to) in pairs {
        if places[to].is_none() && !places.contains(&Some(from)) {
            places[to] = Some(from);
        }
    }
    places
}

/// Either may be the shorter.
pub fn closeness(old: &Name, new: &Name) -> Option<Likeness> {
    let likeness = new.likeness(old)?;
    Some(old.likeness(new).map_or(likeness, |back| back.min(likeness)))
}

/// The place of each name that the others lack, with the key of the last before it that they have.
fn unmatched(names: &[Name], others: &[Name]) -> Vec<(usize, String)> {
    let others: Vec<String> = others.iter().map(Name::key).collect();
    let (mut found, mut last) = (Vec::new(), String::new());
    for (place, key) in names.iter().map(Name::key).enumerate() {
        if others.contains(&key) {
            last = key;
        } else {
            found.push((place, last.clone()));
        }
    }
    found
}
