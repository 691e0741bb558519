use crate::records::Stored;

/// The name of the folder that a list lies in, stored under the list's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder(pub String);

impl Stored for Folder {
    const KEY: &str = "folder:";
    const IS_SHARED: bool = true;

    fn from_stored(_list: &str, name: &str) -> Option<Self> {
        Some(Self(name.into()))
    }

    fn to_stored(&self) -> String {
        self.0.clone()
    }
}
