//! The compiler checks each message's id and variables. These hold the variants that name data, and
//! that every language has every message.

use std::collections::BTreeSet;
use std::fs;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement, VariantKey};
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

/// Each message's id, and again with each key by which it names something.
fn ids(tag: &str) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for file in fs::read_dir(format!("locales/{tag}")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse_runtime(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            ids.insert(message.id.name.to_owned());
            let keys = naming_keys(&message.value.unwrap());
            ids.extend(keys.iter().map(|key| format!("{} [{key}]", message.id.name)));
        }
    }
    ids
}

fn naming_keys<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut keys = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression: Expression::Select { variants, .. } } = element
        else {
            continue;
        };
        for variant in variants {
            if let VariantKey::Identifier { name } = variant.key {
                keys.push(name);
            }
            keys.extend(naming_keys(&variant.value));
        }
    }
    keys.retain(|key| !["zero", "one", "two", "few", "many", "other"].contains(key));
    keys
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let (english, tags) = (ids("en"), env!("INTERFACE_LANGUAGES").split(' '));
    assert!(english.contains("category-name [birds]") && tags.clone().count() >= 7);
    for tag in tags {
        assert_eq!(ids(tag).symmetric_difference(&english).collect::<Vec<_>>(), [""; 0], "{tag}");
    }
}

#[test]
fn home_and_the_frame_use_no_message_that_a_translation_fetches_later() {
    let later = [
        "badges",
        "class",
        "editor",
        "errors",
        "linked-list",
        "lists",
        "settings",
        "spell",
        "stats",
        "twists",
    ];
    let texts = later.map(|file| fs::read_to_string(format!("locales/en/{file}.ftl")).unwrap());
    let folders =
        ["src/ui", "src/ui/home", "src/ui/context", "src/ui/play", "src/ui/play/language"];
    let files = folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let sources: String =
        files.filter_map(|it| fs::read_to_string(it.unwrap().path()).ok()).collect();
    assert!(sources.contains("t!(\"stats-title\""));
    for (id, _) in
        texts.iter().flat_map(|text| text.lines()).filter_map(|line| line.split_once(" ="))
    {
        assert!(!sources.contains(&format!("t!(\"{id}\"")), "move {id} to common.ftl");
    }
}
