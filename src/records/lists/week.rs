//! A list's week: the steps to take with it, and an easier and a harder list for groups.

use super::{Assignment, Played, WordList};
use crate::choice::{Choice, choices};
use crate::codec::{FormatError, Reader, Writer};
use crate::records::token::{Purpose, checksum, seal, unseal};
use crate::records::{Merge, Player, Route, Store, Stored};

choices! {
    /// Which of a week's lists a pupil is set. Pupils see only its shape.
    pub enum Group {
        #[default]
        Usual = ("usual", "The list itself"),
        Easier = ("easier", "An easier list"),
        Harder = ("harder", "A harder list"),
    }
}

impl Group {
    pub fn shape(self) -> &'static str {
        ["●", "▲", "■"][self.index()]
    }

    /// The name of the week that a group's list is of.
    pub fn week_of(list: &str) -> &str {
        let without = |group: &Self| list.strip_suffix(group.shape())?.strip_suffix(' ');
        Self::ALL.iter().find_map(without).unwrap_or(list)
    }
}

/// Some of [`Played::ALL`], a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steps(u32);

impl Steps {
    pub const ALL: Self = Self((1 << Played::ALL.len()) - 1);

    /// Two games are enough for one week.
    fn usual() -> Self {
        Self::ALL.with(Played::Snake, false)
    }

    pub fn iter(self) -> impl Iterator<Item = Played> {
        Played::ALL.into_iter().filter(move |&step| self.has(step))
    }

    pub fn has(self, step: Played) -> bool {
        self.0 & Self::bit(step) != 0
    }

    #[must_use]
    pub fn with(self, step: Played, is_in: bool) -> Self {
        Self(if is_in { self.0 | Self::bit(step) } else { self.0 & !Self::bit(step) })
    }

    fn bit(step: Played) -> u32 {
        Played::ALL.iter().position(|&each| each == step).map_or(0, |place| 1 << place)
    }
}

/// What a teacher has planned, stored under the list's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeekPlan {
    pub steps: Steps,
    /// The ids of other lists, or nothing.
    pub easier: String,
    pub harder: String,
}

impl Default for WeekPlan {
    fn default() -> Self {
        Self { steps: Steps::usual(), easier: String::new(), harder: String::new() }
    }
}

impl Stored for WeekPlan {
    const KEY: &str = "plan:";
    const IS_SHARED: bool = true;

    fn from_stored(_list: &str, text: &str) -> Option<Self> {
        let [steps, easier, harder] = text.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            steps: Steps(steps.parse().ok()?),
            easier: easier.into(),
            harder: harder.into(),
        })
    }

    fn to_stored(&self) -> String {
        format!("{}\t{}\t{}", self.steps.0, self.easier, self.harder)
    }
}

/// A plan with its lists, as it travels in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Week {
    pub steps: Steps,
    /// At least one. Each has the week's name, and its group's shape if there are groups.
    pub lists: Vec<(Group, Assignment)>,
}

impl Week {
    /// The week of a stored list, unless it has gone or has no steps.
    pub fn load(store: Store, id: &str) -> Option<Self> {
        let (plan, usual): (WeekPlan, Assignment) =
            (store.get(id).unwrap_or_default(), store.get(id)?);
        let ids =
            [(Group::Usual, id), (Group::Easier, &plan.easier), (Group::Harder, &plan.harder)];
        let mut lists: Vec<(Group, Assignment)> =
            ids.into_iter().filter_map(|(group, id)| Some((group, store.get(id)?))).collect();
        if lists.len() > 1 {
            // Their own names could say which is the easy one.
            let name: String = usual.list.name.chars().take(WordList::LONGEST_NAME - 2).collect();
            for (group, set) in &mut lists {
                set.list.name = format!("{name} {}", group.shape());
            }
        }
        plan.steps.iter().next().map(|_| Self { steps: plan.steps, lists })
    }

    pub fn name(&self) -> &str {
        self.lists.first().map_or("", |(_, set)| Group::week_of(&set.list.name))
    }

    /// The same with just one group's list.
    #[must_use]
    pub fn only_for(&self, group: Group) -> Self {
        let lists = self.lists.iter().filter(|(own, _)| *own == group).cloned().collect();
        Self { steps: self.steps, lists }
    }

    /// A group's list, set for one of the steps. A group with none of its own gets the first.
    pub fn step(&self, group: Group, step: Played) -> Option<Assignment> {
        let (_, set) = self.lists.iter().find(|(own, _)| *own == group).or(self.lists.first())?;
        let mut set = set.clone();
        step.apply(&mut set.list.terms, &mut set.plan);
        self.steps.has(step).then_some(set)
    }

    pub fn route(&self) -> Route {
        Route::Week(self.token())
    }

    pub fn route_to(&self, step: Played) -> Route {
        Route::Week(format!("{}/{}", self.token(), step.id()))
    }

    /// What a pupil's progress is stored under.
    pub fn id(&self) -> String {
        checksum(self.token().bytes()).to_string()
    }

    pub fn parse(token: &str) -> Result<Self, FormatError> {
        let digits = unseal(Purpose::Week, token)?;
        let mut reader = Reader::new(&digits);
        let (steps, mut lists) = (Steps(reader.number(3)?), Vec::new());
        for &group in Group::ALL {
            if reader.flag()? {
                lists.push((group, Assignment::read(&mut reader)?));
            }
        }
        reader.finish()?;
        match steps.0 {
            _ if lists.is_empty() || steps.0 == 0 => Err(FormatError::Damaged),
            known if known <= Steps::ALL.0 => Ok(Self { steps, lists }),
            _ => Err(FormatError::Newer),
        }
    }

    fn token(&self) -> String {
        let mut writer = Writer::default();
        writer.number(self.steps.0, 3);
        for group in Group::ALL {
            let set = self.lists.iter().find(|(own, _)| own == group).map(|(_, set)| set);
            writer.flag(set.is_some());
            set.inspect(|set| set.write(&mut writer, set.sends_clues(), false));
        }
        seal(Purpose::Week, &writer.finish())
    }
}

/// How far a pupil has come, stored under the week's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WeekProgress {
    /// The group whose shape they chose.
    pub group: Option<Group>,
    pub done: Steps,
    /// What they last signed a step with.
    pub name: Player,
}

impl Stored for WeekProgress {
    const KEY: &str = "week:";
    const MERGE: Merge<Self> = Merge::Join(|ours, theirs| Self {
        group: ours.group.or(theirs.group),
        done: Steps(ours.done.0 | theirs.done.0),
        name: Player::new(ours.name.or(theirs.name.or(""))),
    });

    fn from_stored(_week: &str, text: &str) -> Option<Self> {
        let mut fields = text.split('\t');
        Some(Self {
            group: Group::from_id(fields.next()?),
            done: Steps(fields.next()?.parse().ok()?),
            name: Player::new(fields.next().unwrap_or_default()),
        })
    }

    fn to_stored(&self) -> String {
        format!("{}\t{}\t{}", self.group.map_or("", Choice::id), self.done.0, self.name.or(""))
    }
}
