//! The compiler checks each message's id and variables. These hold the variants that name data.

use recess::games::snake::Level;
use recess::words::Category;

/// The key and text of each variant of a message, less the default.
fn variants(file: &'static str, id: &str) -> Vec<(&'static str, &'static str)> {
    let lines = file.lines().skip_while(|line| *line != format!("{id} =")).skip(2);
    lines.map_while(|line| line.trim().strip_prefix('[')?.split_once("] ")).collect()
}

#[test]
fn each_category_has_a_name() {
    let named = variants(include_str!("../../locales/en/common.ftl"), "category-name");
    let named: Vec<&str> = named.into_iter().map(|(id, _)| id).collect();
    assert_eq!(named, Category::all().map(Category::id).collect::<Vec<_>>());
}

#[test]
fn each_level_has_the_name_that_its_file_gives_it() {
    let named = variants(include_str!("../../locales/en/snake.ftl"), "snake-level-name");
    let named: Vec<_> =
        named.into_iter().map(|(key, name)| (key.parse().unwrap(), name.into())).collect();
    let levels: Vec<(usize, String)> =
        (1..).zip(Level::all().map(|level| level.unwrap().name.into())).collect();
    assert_eq!(named, levels);
}
