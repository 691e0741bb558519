//! Makes one class of a register that was pasted on two devices, each of which gave it ids of its own.

use std::collections::{BTreeMap, HashMap};

use super::names::Name;
use super::{Class, ClassInUse, Filed, Owner, Pupil};
use crate::records::lists::HandIn;
use crate::records::store::{PUPIL, decode};
use crate::records::{Profile, Store, Stored};

/// A value of an export, under its name.
type Value = (String, String);

/// This device's ids, by those of the export.
#[derive(Default)]
struct OurIds {
    classes: HashMap<String, String>,
    pupils: HashMap<u32, u32>,
}

/// Gives an export's class, and all that is its pupils', the ids of the one here with the same names.
pub fn join_same_classes(store: Store, values: &mut [Value]) {
    let theirs: Vec<Class> = values.iter().filter_map(read).collect();
    if theirs.is_empty() {
        return;
    }
    let (ours, mut ids) = (Class::load_all(store), OurIds::default());
    let only_in = |some: &[Class], others: &[Class]| {
        let is_alone = |class: &&Class| others.iter().all(|other| other.id != class.id);
        let mut by_names = BTreeMap::<_, Vec<Class>>::new();
        for class in some.iter().filter(is_alone) {
            let mut names: Vec<String> = class.present().map(key).collect();
            names.sort_unstable();
            by_names.entry(names).or_default().push(class.clone());
        }
        by_names
    };
    let only_ours = only_in(&ours, &theirs);
    for (names, classes) in only_in(&theirs, &ours).into_iter().filter(|it| !it.0.is_empty()) {
        // Where either device has the same pupils twice, the teacher meant them apart.
        if let ([theirs], Some([ours])) = (&classes[..], only_ours.get(&names).map(Vec::as_slice)) {
            let same = |pupil: &Pupil| {
                Some((pupil.id, ours.pupils.iter().find(|own| key(own) == key(pupil))?.id))
            };
            ids.classes.insert(theirs.id.clone(), ours.id.clone());
            ids.pupils.extend(theirs.pupils.iter().filter_map(same));
        }
    }
    for value in values.iter_mut().filter(|_| !ids.classes.is_empty()) {
        if let Some(ours) = ids.adopt(value) {
            *value = ours;
        }
    }
}

impl OurIds {
    /// Nothing for a value that stays as it is.
    fn adopt(&self, value: &Value) -> Option<Value> {
        let (name, stored) = value;
        let pupil = |id: u32| self.pupils.get(&id).copied().unwrap_or(id);
        let profile = |id: &str| Some(self.pupils.get(&id.parse().ok()?)?.to_string());
        if let Some(mut class) = read::<Class>(value) {
            class.pupils.iter_mut().for_each(|it| it.id = pupil(it.id));
            Some(write(self.classes.get(&class.id)?, &class))
        } else if let Some(mut filed) = read::<Filed>(value) {
            filed.class.clone_from(self.classes.get(&filed.class)?);
            if let Owner::Pupil(id) = filed.owner {
                filed.owner = Owner::Pupil(pupil(id));
            }
            Some(write(&filed.stored_id(), &filed))
        } else if let Some(ClassInUse(id)) = read(value) {
            Some(write("", &ClassInUse(self.classes.get(&id)?.clone())))
        } else if let Some(id) = name.strip_prefix(HandIn::KEY) {
            let Profile(theirs) = HandIn::profile_of(id);
            Some(([name.strip_suffix(&theirs)?, &profile(&theirs)?].concat(), stored.clone()))
        } else {
            let (theirs, rest) = name.strip_prefix(PUPIL)?.split_once(':')?;
            Some((format!("{PUPIL}{}:{rest}", profile(theirs)?), stored.clone()))
        }
    }
}

fn key(pupil: &Pupil) -> String {
    Name::new(&pupil.name).key()
}

fn read<T: Stored>((name, stored): &Value) -> Option<T> {
    decode(name.strip_prefix(T::KEY)?, stored)
}

fn write<T: Stored>(id: &str, value: &T) -> Value {
    ([T::KEY, id].concat(), format!("{}|{}", T::VERSION, value.to_stored()))
}
