//! The level that is in the editor, and those that were put aside unkept to make way for another.

use super::levels::{MadeLevel, id_of};
use super::{Store, Stored};
use crate::games::snake::sketch::Sketch;

/// What a draft began as, by that level's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// One that can be had again: a built-in level, a file or a friend's.
    Copy(String),
    /// One of the player's kept levels, which it is a change to.
    Kept(String),
}

/// The text that is in the editor, which need not be a level yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelDraft {
    pub text: String,
    pub source: Source,
}

/// A draft that was put aside, under its [id](LevelDraft::id).
pub struct SpareDraft(pub LevelDraft);

impl LevelDraft {
    pub fn copy_of(text: String) -> Self {
        Self { source: Source::Copy(id_of(&Sketch::read(&text))), text }
    }

    /// The id that it would be kept under.
    pub fn id(&self) -> String {
        id_of(&Sketch::read(&self.text))
    }

    /// Puts it aside if it holds work that is nowhere else, and says whether it did. The next one is
    /// then no longer a spare.
    pub fn make_way_for(&self, next: &mut Self, store: Store) -> bool {
        let id = self.id();
        let is_safe = self.source == Source::Copy(id.clone()) || store.has::<MadeLevel>(&id);
        let is_put_aside = !is_safe && id != next.id() && self.text.len() <= Sketch::LONGEST_TEXT;
        if is_put_aside {
            // What finds no room is held, and the backend has said so.
            let _ = store.put(&id, &SpareDraft(self.clone()));
        }
        // Unkept work must not come to pass for a copy, which could be dropped.
        let is_spare = store.has::<SpareDraft>(&next.id());
        if (is_spare || !is_safe && id == next.id()) && next.source == Source::Copy(next.id()) {
            next.source = Source::Copy(String::new());
        }
        if is_spare {
            store.delete::<SpareDraft>(&next.id());
        }
        is_put_aside
    }

    /// The id of the kept level that keeping this would replace. Under a new name it is a new level.
    pub fn earlier_version(&self, store: Store) -> Option<String> {
        let Source::Kept(id) = &self.source else { return None };
        let kept: MadeLevel = store.get(id)?;
        (*id != self.id() && kept.name == Sketch::read(&self.text).name).then(|| id.clone())
    }
}

impl Stored for LevelDraft {
    const KEY: &str = "level-draft";

    fn from_stored(_id: &str, stored: &str) -> Option<Self> {
        let (source, text) = stored.split_once('\t')?;
        let source = match source.split_once(':')? {
            ("copy", id) => Source::Copy(id.into()),
            ("kept", id) => Source::Kept(id.into()),
            _ => return None,
        };
        Some(Self { text: text.into(), source })
    }

    fn to_stored(&self) -> String {
        match &self.source {
            Source::Copy(id) => format!("copy:{id}\t{}", self.text),
            Source::Kept(id) => format!("kept:{id}\t{}", self.text),
        }
    }
}

impl Stored for SpareDraft {
    const KEY: &str = "level-spare:";

    fn from_stored(id: &str, stored: &str) -> Option<Self> {
        LevelDraft::from_stored(id, stored).map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_stored()
    }
}

#[cfg(test)]
mod tests {
    use super::{LevelDraft, MadeLevel, Sketch, Source, SpareDraft, Store};
    use crate::games::Session;
    use crate::games::snake::twists::Twisted;
    use crate::records::Tape;
    use crate::records::store::MemoryStorage;

    fn blank(name: &str) -> LevelDraft {
        LevelDraft::copy_of(Sketch::blank(name.into()).to_string())
    }

    fn changed(draft: &LevelDraft, from: &str, to: &str) -> LevelDraft {
        LevelDraft { text: draft.text.replacen(from, to, 1), ..draft.clone() }
    }

    fn spares(store: Store) -> Vec<LevelDraft> {
        store.get_all().into_iter().map(|(_, SpareDraft(draft))| draft).collect()
    }

    #[test]
    fn a_changed_draft_is_put_aside_even_if_it_is_no_level_yet() {
        let memory = MemoryStorage::default();
        let (store, mut own) = (Store(&memory), changed(&blank("Own"), ">", "#"));
        assert!(!blank("Own").make_way_for(&mut blank("Theirs"), store));
        assert!(own.make_way_for(&mut blank("Theirs"), store));
        assert_eq!(spares(store), [own.clone()]);
        assert!(!blank("Theirs").make_way_for(&mut own, store));
        assert_eq!(spares(store), []);
    }

    #[test]
    fn a_copy_of_unkept_work_is_still_unkept_work() {
        let memory = MemoryStorage::default();
        let (store, own) = (Store(&memory), changed(&blank("Own"), ".", "#"));
        let mut copy = LevelDraft::copy_of(own.text.clone());
        assert!(!own.make_way_for(&mut copy, store));
        assert!(copy.make_way_for(&mut blank("Theirs"), store));
        let mut copy = LevelDraft::copy_of(own.text);
        blank("Theirs").make_way_for(&mut copy, store);
        assert!(copy.make_way_for(&mut blank("Theirs"), store));
    }

    #[test]
    fn only_a_change_to_a_kept_level_under_its_name_replaces_it() {
        let memory = MemoryStorage::default();
        let (store, copy) = (Store(&memory), blank("Own"));
        let tape = Tape::of(&Session::<Twisted>::new(Sketch::read(&copy.text).check().unwrap()));
        store.put(&copy.id(), &MadeLevel { name: "Own".into(), tape }).unwrap();
        let kept = LevelDraft { source: Source::Kept(copy.id()), ..copy.clone() };
        assert!(!kept.make_way_for(&mut blank("Theirs"), store));
        assert_eq!(changed(&kept, ".", "#").earlier_version(store), Some(copy.id()));
        for other in [changed(&kept, "Own", "Other"), changed(&copy, ".", "#"), kept] {
            assert_eq!(other.earlier_version(store), None);
        }
    }
}
