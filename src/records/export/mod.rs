//! One file that holds everything stored, and its merging into another device's store.

mod file;
mod import;

pub use file::{admit, write};
pub use import::{Imported, merge};
pub(crate) use import::{Merged, merge_and_tell};

use crate::codec::FormatError;
pub use crate::compat::ASKED_TO_PERSIST;

/// Why a file changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It is some other file.
    #[error("This file is not a Recess export.")]
    NotAnExport,
    /// It is an export that cannot be read.
    #[error("This file {0}.")]
    Format(#[from] FormatError),
    /// Its results and lists do not fit, even without any replay.
    #[error("This browser’s storage has no room for all that is in this file.")]
    NoRoom,
}
