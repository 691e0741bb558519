//! Joins the mazes in `data/levels`, in the order of their files' names.

use crate::output::{Result, read_all, write};

pub fn join() -> Result<()> {
    let levels: Vec<String> = read_all("data/levels", "txt")?.into_values().collect();
    write("levels.txt", &levels.join("\u{C}"))
}
