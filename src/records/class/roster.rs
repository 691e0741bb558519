//! A class and its pupils.

use std::cmp::Reverse;

use super::corrections::{closeness, corrections};
use super::names::{Likeness, Name};
use super::register::names_in;
use crate::choice::Choice;
use crate::records::lists::Group;
use crate::records::token::checksum;
use crate::records::{Merge, Player, Profile, Store, Stored};
use crate::words::tidied;

/// From `data/pictures`, with unlike ones side by side. Classes store their places, so only add.
const PICTURES: &str = "fox owl frog whale lion panda lady-beetle turtle rabbit octopus elephant \
    parrot cat dolphin hedgehog butterfly dog penguin tiger snail koala crab zebra honeybee giraffe \
    swan bear flamingo horse shark unicorn duck otter peacock dragon kangaroo eagle seal llama \
    raccoon rocket rainbow sunflower strawberry robot sailboat cactus kite guitar star";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    pub id: String,
    pub name: String,
    /// In the teacher's order, and then those who have left.
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// It outlasts a change of name.
    pub id: u32,
    pub name: String,
    picture: usize,
    pub group: Group,
    /// Their name was taken off the list. All that is theirs comes back with it.
    pub has_left: bool,
    /// The keys of other names that are theirs.
    aliases: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("there are more than {} names", Class::MOST_PUPILS)]
    TooMany,
    #[error("the name that begins {0} is too long")]
    TooLong(String),
    #[error("{0} is there twice")]
    Twice(String),
}

impl Pupil {
    pub fn picture(&self) -> &'static str {
        PICTURES.split(' ').cycle().nth(self.picture).unwrap_or_default()
    }

    pub fn profile(&self) -> Profile {
        Profile(self.id.to_string())
    }

    /// Whether they are known by this name from now on.
    pub fn answer_to(&mut self, name: &Player, is_theirs: bool) {
        let key = Name::new(name.or("")).key();
        self.aliases.retain(|alias| *alias != key);
        self.aliases.extend((is_theirs && !key.is_empty()).then_some(key));
    }
}

impl Class {
    pub const MOST: usize = 50;
    pub const MOST_PUPILS: usize = 200;
    /// In characters, of a class or a pupil.
    pub const LONGEST_NAME: usize = 60;

    /// The oldest first.
    pub fn load_all(store: Store) -> Vec<Self> {
        store.get_all().into_iter().map(|(_, class)| class).collect()
    }

    pub fn present(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|pupil| !pupil.has_left)
    }

    pub fn pupil_mut(&mut self, id: u32) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id)
    }

    /// One to a line.
    pub fn names(&self) -> String {
        self.present().map(|pupil| pupil.name.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// The class with the names in this text. A name that was corrected stays the same pupil.
    pub fn with_names(&self, text: &str) -> Result<Self, RosterError> {
        let (names, present) = (read_names(text)?, self.present().collect::<Vec<_>>());
        let before: Vec<Name> = present.iter().map(|pupil| Name::new(&pupil.name)).collect();
        let after: Vec<Name> = names.iter().map(|name| Name::new(name)).collect();
        let known =
            |name: &Name| self.pupils.iter().find(|it| Name::new(&it.name).key() == name.key());
        let corrected = corrections(&before, &after, |name| known(name).is_none());
        let (mut earlier, mut class) =
            (self.pupils.clone(), Self { pupils: Vec::new(), ..self.clone() });
        for (name, corrected) in names.into_iter().zip(corrected) {
            let same = corrected.map(|place| present[place]).or_else(|| known(&Name::new(&name)));
            let pupil = match earlier.iter().position(|pupil| Some(pupil) == same) {
                Some(known) => Pupil { name, has_left: false, ..earlier.remove(known) },
                None => self.newcomer(name, &class.pupils),
            };
            class.pupils.push(pupil);
        }
        class.pupils.extend(earlier.into_iter().map(|pupil| Pupil { has_left: true, ..pupil }));
        Ok(class)
    }

    /// The old and the new name of each pupil who has another now, the least alike first.
    pub fn renamed_since<'a>(&'a self, before: &'a Self) -> Vec<(&'a str, &'a str)> {
        let names = |new: &'a Pupil| {
            Some((before.present().find(|old| old.id == new.id)?.name.as_str(), new.name.as_str()))
        };
        let likeness = |&(old, new): &(&str, &str)| closeness(&Name::new(old), &Name::new(new));
        let mut renamed: Vec<_> = self.present().filter_map(names).collect();
        renamed.retain(|names| likeness(names) != Some(Likeness::Same));
        renamed.sort_by_cached_key(|names| Reverse(likeness(names)));
        renamed
    }

    /// The pupil whose profile this is, with their class.
    pub fn seat_of<'a>(classes: &'a [Self], profile: &Profile) -> Option<(&'a Pupil, &'a Self)> {
        classes.iter().find_map(|class| {
            Some((class.pupils.iter().find(|pupil| pupil.profile() == *profile)?, class))
        })
    }

    /// Someone with an id and, while there are any left, a picture that nobody else here has.
    pub(super) fn newcomer(&self, name: String, others: &[Pupil]) -> Pupil {
        let all = || self.pupils.iter().chain(others);
        let mut id = checksum(self.id.bytes().chain(Name::new(&name).key().bytes()));
        while all().any(|pupil| pupil.id == id) {
            id = id.wrapping_add(1);
        }
        let is_free = |&picture: &usize| all().all(|pupil| pupil.picture != picture);
        let picture = (0..Self::MOST_PUPILS).find(is_free).unwrap_or(0);
        Pupil { id, name, picture, group: Group::Usual, has_left: false, aliases: Vec::new() }
    }

    /// The id of the pupil whose name this surely is, or else of each whose it may be.
    pub fn identify(&self, name: &Player) -> Result<u32, Vec<u32>> {
        let name = Name::new(name.or(""));
        let likeness = |pupil: &Pupil| {
            let listed = Name::new(Player::new(&pupil.name).or(""));
            let alias = pupil.aliases.contains(&name.key()).then_some(Likeness::Same);
            Some((alias.or_else(|| name.likeness(&listed))?, pupil.id))
        };
        let mut alike: Vec<_> = self.present().filter_map(likeness).collect();
        alike.sort_by_key(|&(likeness, _)| likeness);
        match alike[..] {
            [(best @ (Likeness::Same | Likeness::Shortened), id), ref others @ ..]
                if others.iter().all(|&(other, _)| other > best) =>
            {
                Ok(id)
            }
            _ => Err(alike.into_iter().map(|(_, id)| id).collect()),
        }
    }
}

fn read_names(text: &str) -> Result<Vec<String>, RosterError> {
    let (mut names, mut keys) = (Vec::new(), Vec::new());
    for name in names_in(text) {
        let key = Name::new(&name).key();
        if name.chars().count() > Class::LONGEST_NAME {
            return Err(RosterError::TooLong(Player::new(&name).or("").into()));
        } else if keys.contains(&key) {
            return Err(RosterError::Twice(name));
        } else if !key.is_empty() {
            names.push(name);
            keys.push(key);
        }
        if names.len() > Class::MOST_PUPILS {
            return Err(RosterError::TooMany);
        }
    }
    Ok(names)
}

impl Stored for Class {
    const KEY: &str = "class:";
    const IS_SHARED: bool = true;
    const MERGE: Merge<Self> = Merge::Join(|ours, theirs| {
        let is_new = |pupil: &&Pupil| ours.pupils.iter().all(|own| own.id != pupil.id);
        let pupils = ours.pupils.iter().chain(theirs.pupils.iter().filter(is_new));
        Self { pupils: pupils.cloned().collect(), ..ours.clone() }
    });

    fn from_stored(id: &str, text: &str) -> Option<Self> {
        let pupil = |line: &str| {
            let mut fields = line.split('\t');
            Some(Pupil {
                id: fields.next()?.parse().ok()?,
                picture: fields.next()?.parse::<u8>().ok()?.into(),
                group: Group::from_id(fields.next()?)?,
                has_left: fields.next()?.parse().ok()?,
                name: fields.next()?.into(),
                aliases: fields.map(String::from).collect(),
            })
        };
        let mut lines = text.split('\n');
        let name = lines.next()?.into();
        Some(Self { id: id.into(), name, pupils: lines.map(pupil).collect::<Option<_>>()? })
    }

    fn to_stored(&self) -> String {
        let line = |Pupil { id, name, picture, group, has_left, aliases }: &Pupil| {
            let fields = format!("{id}\t{picture}\t{}\t{has_left}\t{name}", group.id());
            [&[fields], &aliases[..]].concat().join("\t")
        };
        let lines = [tidied(&self.name)].into_iter().chain(self.pupils.iter().map(line));
        lines.collect::<Vec<_>>().join("\n")
    }
}

/// The id of the class that the teacher last chose.
pub struct ClassInUse(pub String);

impl Stored for ClassInUse {
    const KEY: &str = "class-in-use";
    const IS_SHARED: bool = true;

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}
