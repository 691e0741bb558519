//! Which of a site's files belong to one language, or are pictures. `build/languages.rs` lays them out.

const PICTURES: &str = "pictures";

/// The folder among the packs that a file lies in, such as `es`, `es-menus` or `pictures`.
pub fn folder_of(file: &str) -> Option<&str> {
    Some(file.strip_prefix(recess::words::FOLDER)?.strip_prefix('/')?.split_once('/')?.0)
}

/// The tag of the language that a file belongs to.
pub fn language_of(file: &str) -> Option<&str> {
    folder_of(file).filter(|&folder| folder != PICTURES).map(|it| it.trim_end_matches("-menus"))
}
