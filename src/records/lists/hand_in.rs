use super::Report;
use crate::records::{Merge, Profile, Store, Stored};

/// Whether a pupil's result has left this device. It is stored under the result's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandIn {
    Waiting(Report),
    /// It was sent or dismissed.
    Done,
}

impl HandIn {
    /// A result's id is its own only within one profile.
    pub fn id(result: &str, profile: &Profile) -> String {
        if profile.is_first() { result.into() } else { format!("{result}-{}", profile.0) }
    }

    /// Who played the one with this [id](Self::id). A result's own id has two parts.
    pub fn profile_of(id: &str) -> Profile {
        Profile(id.splitn(3, '-').nth(2).unwrap_or_default().into())
    }

    /// Each result that waits, with its id, the oldest first.
    pub fn waiting(store: Store) -> Vec<(String, Report)> {
        let waiting = |(id, state)| match state {
            Self::Waiting(report) => Some((id, report)),
            Self::Done => None,
        };
        store.get_all().into_iter().filter_map(waiting).collect()
    }
}

impl Stored for HandIn {
    const KEY: &str = "hand-in:";
    const IS_SHARED: bool = true;
    const MERGE: Merge<Self> = Merge::KeepFurthest(|state| (*state == Self::Done).into());

    fn from_stored(_id: &str, text: &str) -> Option<Self> {
        if text == "done" { Some(Self::Done) } else { Report::parse(text).ok().map(Self::Waiting) }
    }

    fn to_stored(&self) -> String {
        match self {
            Self::Waiting(report) => report.token(),
            Self::Done => "done".into(),
        }
    }
}
