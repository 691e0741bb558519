//! Holds the direction of imports, by reading the sources.

mod interface;
mod paths;

use std::fs;
use std::path::Path;

use paths::{Named, named_in};

/// Each may name itself and whatever is in a later row.
const LAYERS: [&[&str]; 9] = [
    &["main"],
    &["ui"],
    &["browser"],
    &["compat"],
    &["records", "paper"],
    &["games"],
    &["codec"],
    &["words"],
    &["choice", "linked_list"],
];
/// The browser, and whatever else would make a game more than its deal and its moves.
const OUTSIDE_WORLD: [&str; 9] = [
    "leptos",
    "web_sys",
    "js_sys",
    "wasm_bindgen",
    "gloo",
    "getrandom",
    "std::time",
    "std::fs",
    "std::env",
];
/// Reverse Hangman is Hangman with the sides changed, and the hunt is a mode of Word Scramble. No
/// other game knows another.
const BORROWINGS: [(&str, &str); 2] = [("reverse", "hangman"), ("scramble", "hunt")];
/// The modules that choose a deal or a move. All else in `games` counts as rules, so a new file is
/// held to the stricter standard until it is listed here.
const CHOOSERS: [&str; 15] = [
    "autopilot",
    "coach",
    "dealer",
    "driver",
    "evil",
    "levels",
    "mix",
    "modes",
    "pool",
    "rival",
    "seats",
    "solver",
    "thinking",
    "tray",
    "walls",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Upward,
    OutsideWorld,
    ViewInBrowser,
    OtherGame,
    ChooserInRules,
    /// It would hide from this test where a name comes from.
    Glob,
}

struct Module {
    /// Such as `games/snake/mod.rs`.
    file: String,
    /// Such as `games::snake`.
    path: String,
    named: Vec<Named>,
}

impl Module {
    fn new(file: &str, source: &str) -> Self {
        let path = file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
        Self { file: file.into(), named: named_in(&path, source), path }
    }
}

struct Tree(Vec<Module>);

impl Tree {
    fn of_the_crate() -> Self {
        let mut tree = Self(Vec::new());
        tree.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        tree
    }

    fn read(&mut self, folder: &Path, prefix: &str) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let file = format!("{prefix}{}", path.file_name().unwrap().display());
            if path.is_dir() {
                self.read(&path, &format!("{file}/"));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.0.push(Module::new(&file, &fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// Follows re-exports to where a path is defined.
    fn origin(&self, path: &str) -> String {
        let step = |path: &String| {
            let mut imports = self.0.iter().flat_map(|module| &module.named);
            imports.find_map(|named| {
                let rest = rest_after(named.bound_as.as_ref()?, path)?;
                // `pub use decode::decode` gives a function the name of its module.
                rest_after(&named.path, path).is_none().then(|| format!("{}{rest}", named.path))
            })
        };
        std::iter::successors(Some(path.to_owned()), step).take(10).last().unwrap()
    }

    /// The game that a path lies in. Each folder in `games` is one.
    fn game<'p>(&self, path: &'p str) -> Option<&'p str> {
        let name = path.strip_prefix("games::")?.split("::").next()?;
        let folder = format!("games/{name}/");
        self.0.iter().any(|module| module.file.starts_with(&folder)).then_some(name)
    }

    fn fault(&self, module: &Module, named: &Named) -> Option<Fault> {
        let (from, to) = (&module.path, self.origin(&named.path));
        let is_library = layer(from).is_none_or(|row| Some(row) > layer("browser"));
        let is_upward = layer(&to).is_some() && layer(&to) <= layer(from) && top(&to) != top(from);
        let is_export = named.is_export && module.file.ends_with("/mod.rs");
        // A released name keeps its path by a re-export, which is the only way into `compat`.
        let names_compat = top(&named.path) == "compat" && top(from) != "compat";
        let is_upward = if names_compat { !is_export } else { is_upward };
        let is_unit_test = from.ends_with("::tests");
        let is_rules = top(from) == "games" && !is_chooser(from) && !is_export && !is_unit_test;
        let is_other_game = self.game(&to).is_some_and(|game| match self.game(from) {
            Some(own) => own != game && !BORROWINGS.contains(&(own, game)),
            None => top(from) == "games",
        });
        // Unit tests read the packs that the build has written.
        let is_fixture = is_unit_test && to.starts_with("std::fs");
        let is_outside = !is_fixture && OUTSIDE_WORLD.iter().any(|it| to.starts_with(it));
        let faults = [
            (Fault::Upward, is_upward),
            (Fault::OutsideWorld, is_library && is_outside),
            (Fault::ViewInBrowser, top(from) == "browser" && to.starts_with("leptos")),
            (Fault::OtherGame, is_other_game),
            (Fault::ChooserInRules, is_rules && is_chooser(&to)),
            (Fault::Glob, to.ends_with('*') && (is_library || to == "*")),
        ];
        faults.into_iter().find_map(|(fault, applies)| applies.then_some(fault))
    }

    fn faults(&self) -> Vec<(Fault, String)> {
        let named =
            self.0.iter().flat_map(|module| module.named.iter().map(move |it| (module, it)));
        let report = |(module, named): (&Module, &Named)| {
            Some((self.fault(module, named)?, format!("src/{} names {}", module.file, named.path)))
        };
        named.filter_map(report).collect()
    }
}

fn top(path: &str) -> &str {
    path.split("::").next().unwrap()
}

fn layer(path: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&top(path)))
}

fn is_chooser(path: &str) -> bool {
    top(path) == "games" && path.split("::").any(|name| CHOOSERS.contains(&name))
}

/// What follows in a path, if it is this one or lies inside it.
fn rest_after<'p>(start: &str, path: &'p str) -> Option<&'p str> {
    path.strip_prefix(start).filter(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// The faults of one file, set in a small crate that has none.
fn faults_of(file: &str, source: &str) -> Vec<Fault> {
    let files = [
        ("games/mod.rs", "mod pool; pub use pool::Stock;"),
        ("games/hangman/mod.rs", "mod dealer; pub use dealer::{classic, streak as run};"),
        ("games/reverse/mod.rs", ""),
        ("games/snake/mod.rs", "mod autopilot; pub use self::autopilot::Autopilot;"),
        (file, source),
    ];
    let tree = Tree(files.map(|(file, source)| Module::new(file, source)).into());
    tree.faults().into_iter().map(|(fault, _)| fault).collect()
}

#[track_caller]
fn assert_caught(fault: Fault, samples: &[(&str, &str)]) {
    for (file, source) in samples {
        assert_eq!(faults_of(file, source), [fault], "{file}: {source}");
    }
}

#[test]
fn imports_point_one_way() {
    let faults = Tree::of_the_crate().faults();
    assert!(faults.is_empty(), "see Layers in docs/architecture.md: {faults:#?}");
}

#[test]
fn every_source_is_read_and_has_a_layer() {
    let tree = Tree::of_the_crate();
    assert!(tree.0.len() > 150);
    for module in tree.0.iter().filter(|module| module.file != "lib.rs") {
        assert!(layer(&module.path).is_some(), "src/{} needs a row in LAYERS", module.file);
    }
    let names = |from: &str, to: &str| {
        let modules = tree.0.iter().filter(|module| top(&module.path) == from);
        modules.flat_map(|module| &module.named).any(|named| top(&named.path) == to)
    };
    // Nothing names `compat`, and `main` names only what `lib.rs` re-exports.
    let rows: Vec<_> = LAYERS[1..].iter().filter(|row| row[0] != "compat").collect();
    for pair in rows.windows(2) {
        assert!(names(pair[0][0], pair[1][0]), "nothing was seen between {pair:?}");
    }
    for chooser in CHOOSERS {
        let is_it = |module: &Module| module.path.ends_with(&format!("::{chooser}"));
        assert!(tree.0.iter().any(is_it), "there is no module {chooser}");
    }
    assert_eq!(tree.origin("games::hangman::classic"), "games::hangman::dealer::classic");
}

#[test]
fn a_path_up_the_layers_is_caught() {
    let samples = [
        ("words/word.rs", "use crate::games::Random;"),
        ("words/word.rs", "use crate::{choice::Choice, records::{self as up}};"),
        ("words/word.rs", "use {std::fmt, crate::games};"),
        ("words/word.rs", "use super::super::games::Random;"),
        ("words/word.rs", "use super::{super::games::Random, Letter};"),
        ("words/word.rs", "use crate as root; fn f() { root::games::f() }"),
        ("words/mod.rs", "use super::games;"),
        ("words/mod.rs", "mod tests { use super::super::games; }"),
        ("words/mod.rs", "mod tests { fn f() {} } use super::games;"),
        ("games/session.rs", "fn f() { let _ = ('\"', crate::records::Day::EPOCH); }"),
        ("games/session.rs", "fn f<'a>(_: &'a str) -> impl Sized + use<> { crate::ui::f() }"),
        ("choice.rs", "macro_rules! m { () => { $crate::words::Word } }"),
        ("linked_list.rs", "use crate::choice::Choice;"),
        ("records/day.rs", "use crate::browser::calendar;"),
        ("browser/page.rs", "use crate::ui::app;"),
    ];
    assert_caught(Fault::Upward, &samples);
}

#[test]
fn the_outside_world_is_caught_in_the_library_and_views_in_the_adapters() {
    let samples = [
        ("records/day.rs", "use std::{fmt, time::Instant};"),
        ("records/day.rs", "fn f() { ::std::env::args(); }"),
        ("words/pack.rs", "use std::fs;"),
        ("games/random.rs", "fn f() { getrandom::u32(); }"),
        ("games/session.rs", "use gloo_timers::callback::Interval;"),
        ("games/session.rs", "use js_sys as js;"),
        ("records/store.rs", "struct Local(web_sys::Storage);"),
        ("choice.rs", "#[wasm_bindgen::prelude::wasm_bindgen] fn f() {}"),
        ("lib.rs", "use leptos::prelude::*;"),
    ];
    assert_caught(Fault::OutsideWorld, &samples);
    assert_caught(Fault::ViewInBrowser, &[("browser/page.rs", "use leptos::prelude::*;")]);
}

#[test]
fn a_game_that_knows_another_is_caught() {
    let samples = [
        ("games/snake/rules.rs", "use crate::games::hangman::Allowance;"),
        ("games/hangman/rules.rs", "use super::super::reverse::Reverse;"),
        ("games/session.rs", "use super::snake::Snake;"),
    ];
    assert_caught(Fault::OtherGame, &samples);
}

#[test]
fn rules_that_know_a_dealer_or_a_solver_are_caught() {
    let samples = [
        ("games/hangman/rules.rs", "use super::dealer::classic;"),
        ("games/hangman/rules.rs", "use super::{Round, classic};"),
        ("games/hangman/round.rs", "fn f() { super::run(); }"),
        ("games/hangman/round.rs", "use crate::games::hangman; fn f() { hangman::classic(); }"),
        ("games/hangman/deal.rs", "use crate::games::Stock;"),
        ("games/reverse/rules.rs", "use crate::games::hangman::solver::Guesser;"),
        ("games/snake/field.rs", "fn f() { super::Autopilot::new(); }"),
    ];
    assert_caught(Fault::ChooserInRules, &samples);
    let globs = [("games/snake/field.rs", "use super::*;"), ("browser/page.rs", "use crate::*;")];
    assert_caught(Fault::Glob, &globs);
}

#[test]
fn what_is_allowed_is_let_through() {
    for (file, source) in [
        ("ui/app.rs", "use leptos::prelude::*; use crate::browser; use recess::games::Stock;"),
        ("browser/clock.rs", "use gloo_timers::callback; use recess::records::Day;"),
        ("records/mode.rs", "use crate::games::{hangman::classic, snake};"),
        ("games/reverse/rules.rs", "use crate::games::hangman::Pattern;"),
        ("games/hangman/dealer.rs", "use super::solver::Guesser; use crate::games::Stock;"),
        ("words/mod.rs", "mod tests { use super::games; }"),
        ("words/pack.rs", "/// [`crate::games`]\nconst A: &str = env!(\"\\\" std::fs\");"),
        ("words/pack.rs", "/* crate::ui */ const A: &str = r#\"\" crate::ui \\\"#;"),
    ] {
        assert_eq!(faults_of(file, source), [], "{file}: {source}");
    }
}
