//! A result in the markbook.

use super::Class;
use super::names::Name;
use crate::records::lists::{Digest, PupilResult};
use crate::records::token::checksum;
use crate::records::{Day, Merge, Moment, Stored};

/// It is stored under its class's id, a slash and its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filed {
    pub class: String,
    pub owner: Owner,
    pub received: Moment,
    /// Its place among those that were received in the same moment.
    pub turn: usize,
    /// It is [sorted](PupilResult::sorted).
    pub result: PupilResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// Whoever its name turns out to be.
    ByName,
    /// The teacher is to be asked, whatever its name.
    InDoubt,
    Pupil(u32),
    /// The teacher has left it out. It stays, so that it does not come in again.
    Nobody,
}

impl Filed {
    /// Files a result in the class that is in use, unless only one other has a pupil of its name.
    pub fn new(
        result: PupilResult,
        in_use: &Class,
        classes: &[Class],
        received: Moment,
        turn: usize,
    ) -> Self {
        let seat = |class: &Class| Some((class.id.clone(), class.identify(&result.name).ok()?));
        let found = match in_use.identify(&result.name) {
            Err(alike) if alike.is_empty() => {
                let seats: Vec<_> = classes.iter().filter_map(seat).collect();
                <[_; 1]>::try_from(seats).ok().map(|[only]| only)
            }
            _ => seat(in_use),
        };
        let (class, owner) = found
            .map_or((in_use.id.clone(), Owner::ByName), |(class, id)| (class, Owner::Pupil(id)));
        Self { class, owner, received, turn, result }
    }

    /// Whether a result that one class has could be a pupil's of another.
    pub fn may_be_misplaced(result: &PupilResult, holder: &Class, other: &Class) -> bool {
        holder.identify(&result.name).is_err() || other.identify(&result.name) != Err(Vec::new())
    }

    #[must_use]
    pub fn moved_to(&self, class: &Class) -> Self {
        Self::new(self.result.clone(), class, &[], self.received, self.turn)
    }

    /// The same for one game however it arrives, and however its name is spaced or capitalised.
    pub fn id_of(result: &PupilResult) -> String {
        let label = format!("{}\n{}", result.list, Name::new(result.name.or("")).key());
        format!("{}-{}", result.game, checksum(label.bytes()))
    }

    pub fn stored_id(&self) -> String {
        format!("{}/{}", self.class, Self::id_of(&self.result))
    }
}

impl Stored for Filed {
    const KEY: &str = "mark:";
    const IS_SHARED: bool = true;
    const MERGE: Merge<Self> = Merge::KeepFurthest(|filed| (filed.owner != Owner::ByName).into());

    fn from_stored(id: &str, text: &str) -> Option<Self> {
        let mut fields = text.split('|');
        let mut field = || fields.next();
        Some(Self {
            class: id.split_once('/')?.0.into(),
            received: Moment { day: Day::parse(field()?)?, millis: field()?.parse().ok()? },
            turn: field()?.parse().ok()?,
            owner: match field()? {
                "" => Owner::ByName,
                "?" => Owner::InDoubt,
                "-" => Owner::Nobody,
                id => Owner::Pupil(id.parse().ok()?),
            },
            result: Digest::parse(field()?).ok()?.0.pop()?,
        })
    }

    fn to_stored(&self) -> String {
        let owner = match self.owner {
            Owner::ByName => String::new(),
            Owner::InDoubt => "?".into(),
            Owner::Nobody => "-".into(),
            Owner::Pupil(id) => id.to_string(),
        };
        let (Moment { day, millis }, marks) = (self.received, Digest(vec![self.result.clone()]));
        format!("{day}|{millis}|{}|{owner}|{}", self.turn, marks.token())
    }
}
