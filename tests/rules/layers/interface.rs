//! Holds the direction of imports within `ui`.

use std::collections::{BTreeMap, BTreeSet};

use super::{Module, Tree, rest_after};

/// What every screen or game shares. Each may name only those after it.
const SHARED: [&str; 4] = ["play", "components", "context", "messages"];

type Graph = BTreeMap<String, BTreeSet<String>>;

impl Tree {
    /// Each file of `ui` with each thing that it names, by the module that defines it. A folder's
    /// re-exports are only the way to that module.
    fn interface_imports(&self) -> Vec<(&str, &str)> {
        let mut imports = Vec::new();
        for module in self.0.iter().filter(|module| module.file.starts_with("ui/")) {
            for named in module.named.iter().filter(|named| !named.is_export) {
                let origin = self.origin(&named.path);
                let holders = self.0.iter().filter(|it| rest_after(&it.path, &origin).is_some());
                let definer = holders.max_by_key(|holder| holder.path.len());
                imports.extend(definer.map(|to| (module.path.as_str(), to.path.as_str())));
            }
        }
        imports
    }

    /// The files that import each other, and the folders whose files do, however far round.
    fn circles(&self) -> BTreeSet<String> {
        let (mut files, mut folders) = (Graph::new(), Graph::new());
        for (from, to) in self.interface_imports().into_iter().filter(|(from, to)| from != to) {
            files.entry(from.into()).or_default().insert(to.into());
            // The two that lie side by side in the nearest folder that holds both.
            let (from, to): (Vec<_>, Vec<_>) =
                (from.split("::").collect(), to.split("::").collect());
            if let Some(depth) = from.iter().zip(&to).position(|(from, to)| from != to) {
                folders
                    .entry(from[..=depth].join("::"))
                    .or_default()
                    .insert(to[..=depth].join("::"));
            }
        }
        in_circles(files).chain(in_circles(folders)).collect()
    }

    /// What the shared folders name of a game, of a screen, or of a shared folder above their own.
    fn leaks_into_shared(&self) -> Vec<String> {
        let is_leak = |&(from, to): &(&str, &str)| {
            let Some(own) = shared_rank(from) else { return false };
            let is_above = to.starts_with("ui::") && shared_rank(to).is_none_or(|rank| rank < own);
            is_above || self.game(to).is_some()
        };
        let leaks = self.interface_imports().into_iter().filter(is_leak);
        leaks.map(|(from, to)| format!("{from} names {to}")).collect()
    }
}

fn shared_rank(path: &str) -> Option<usize> {
    let folder = path.strip_prefix("ui::")?.split("::").next()?;
    SHARED.iter().position(|shared| *shared == folder)
}

/// What is left once whatever leads nowhere, or is led to from nowhere, has been taken away.
fn in_circles(mut graph: Graph) -> impl Iterator<Item = String> {
    loop {
        let before = graph.clone();
        graph.retain(|node, targets| {
            targets.iter().any(|target| before.contains_key(target))
                && before.values().any(|targets| targets.contains(node))
        });
        if graph.len() == before.len() {
            return graph.into_keys();
        }
    }
}

fn tree(files: &[(&str, &str)]) -> Tree {
    Tree(files.iter().map(|(file, source)| Module::new(file, source)).collect())
}

#[test]
fn no_files_or_folders_of_the_interface_import_each_other() {
    let tree = Tree::of_the_crate();
    assert!(tree.interface_imports().contains(&("ui::hangman::game", "ui::play::frame")));
    assert_eq!(tree.circles(), BTreeSet::new());
}

#[test]
fn what_screens_share_knows_no_game_and_no_screen() {
    assert_eq!(Tree::of_the_crate().leaks_into_shared(), Vec::<String>::new());
}

#[test]
fn a_circle_of_files_is_caught_even_through_a_re_export() {
    let tree = tree(&[
        ("ui/play/mod.rs", "mod bar; mod frame; mod sheet; pub use frame::Frame;"),
        ("ui/play/frame.rs", "use super::bar::Bar;"),
        ("ui/play/bar.rs", "fn f() { super::sheet::open() }"),
        ("ui/play/sheet.rs", "use crate::ui::play::Frame;"),
        ("ui/home.rs", "use super::play::Frame;"),
    ]);
    assert_eq!(
        Vec::from_iter(tree.circles()),
        ["ui::play::bar", "ui::play::frame", "ui::play::sheet"]
    );
}

#[test]
fn a_file_that_imports_from_the_mod_file_that_uses_it_is_caught() {
    let tree = tree(&[
        ("ui/daily/mod.rs", "mod archive; use self::archive::Archive; struct State;"),
        ("ui/daily/archive.rs", "use super::State;"),
    ]);
    assert_eq!(Vec::from_iter(tree.circles()), ["ui::daily", "ui::daily::archive"]);
}

#[test]
fn a_circle_of_folders_is_caught_though_no_files_make_one() {
    let tree = tree(&[
        ("ui/daily/screen.rs", "use crate::ui::stats::chart::Chart;"),
        ("ui/daily/text.rs", ""),
        ("ui/stats/screen.rs", "use crate::ui::daily::text::text;"),
        ("ui/stats/chart.rs", ""),
    ]);
    assert_eq!(Vec::from_iter(tree.circles()), ["ui::daily", "ui::stats"]);
}

#[test]
fn a_game_or_a_screen_in_what_is_shared_is_caught() {
    for (file, source, is_leak) in [
        ("ui/play/frame.rs", "use crate::ui::lists::HandIn;", true),
        ("ui/play/frame.rs", "use crate::games::snake::Snake;", true),
        ("ui/components/menu.rs", "use crate::ui::play::bar::Bar;", true),
        ("ui/play/frame.rs", "use crate::ui::components::icon::Icon;", false),
        ("ui/lists/pupil.rs", "use crate::games::snake::Snake;", false),
    ] {
        let others =
            ["ui/lists/mod.rs", "ui/play/bar.rs", "ui/components/icon.rs", "games/snake/mod.rs"];
        let files: Vec<_> =
            others.map(|file| (file, "")).into_iter().chain([(file, source)]).collect();
        assert_eq!(!tree(&files).leaks_into_shared().is_empty(), is_leak, "{file}: {source}");
    }
}
