use proptest::prelude::{ProptestConfig, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

use super::{Fault, Flaw, Shape, Sketch, Stroke, Symmetry, Tool};
use crate::games::snake::solver::Solver;
use crate::games::snake::{self, Cell, Level, SnakeRules, Speed};

const CLEAN: &str =
    "name: Yard\napples: 3\nedges: open\ntwists: flip,dark\nat once: 3\n\n.A...#\n..>...\n....A.\n";

fn level(map: &str) -> Sketch {
    Sketch::read(&format!("name: A\napples: 3\n\n{}", map.replace('/', "\n")))
}

fn map(sketch: &Sketch) -> String {
    sketch.to_string().split_once("\n\n").unwrap().1.trim().replace('\n', "/")
}

fn drawn(on: &str, (tool, shape, symmetry): (Tool, Shape, Symmetry), path: &[(u8, u8)]) -> String {
    let (mut sketch, path) = (level(on), path.iter().map(|&(row, column)| Cell::new(row, column)));
    sketch.draw(Stroke { tool, shape, symmetry }, &path.collect::<Vec<_>>());
    map(&sketch)
}

fn is_solved(sketch: &Sketch, work: usize) -> bool {
    let mut solver = Solver::new(sketch.check().unwrap());
    (0..work).any(|_| solver.work().is_some_and(|run| run.game().snake().stars().is_some()))
}

#[test]
fn a_level_reads_the_same_however_it_was_typed_or_saved() {
    assert_eq!(Sketch::read(CLEAN).to_string(), CLEAN);
    for text in [
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n\n\u{A0} "),
        CLEAN.replace("\n\n", "\n").replace(": ", ":").trim().into(),
        CLEAN.replace("...", "…").replace('A', "a"),
        CLEAN
            .replace("apples", "Apples")
            .replace("open", "OPEN")
            .replace("flip,dark", "Dark, Flip"),
    ] {
        assert_eq!(Sketch::read(&text), Sketch::read(CLEAN), "{text:?}");
    }
}

#[test]
fn a_faulty_level_names_its_fault_and_the_cells() {
    for (map, fault, cells) in [
        ("..>./.../....", Fault::Ragged, "1,3"),
        ("..>./.?.x", Fault::UnknownMark('?'), "1,1 1,3"),
        ("..>B/....", Fault::Portal('B'), "0,3"),
        ("..../....", Fault::NoStart, ""),
        ("..>./.<..", Fault::SeveralStarts, "0,2 1,1"),
        ("#.>./....", Fault::NoRoomBehind, "0,2 0,1 0,0"),
        ("..>.#./....#./....##", Fault::WalledOff, "0,5 1,5"),
        ("..>.", Fault::NoWayRound, "0,0 0,1 0,3"),
        ("..>./##..", Fault::TooManyApples(1), ""),
        ("", Fault::NoMap, ""),
        (&".".repeat(51), Fault::TooLarge, ""),
        (&".".repeat(200_000), Fault::TooLarge, ""),
    ] {
        let flaw = level(map).check().unwrap_err();
        let found: Vec<String> = flaw.cells.iter().map(Cell::to_string).collect();
        assert_eq!((flaw.fault, found.join(" ")), (fault, cells.into()));
    }
    for (line, typed, fault) in [
        ("apples: 3", "apples: many", Fault::Apples),
        ("apples: 3", "apples: 201", Fault::Apples),
        ("name: Yard", "name:", Fault::Name),
        ("flip,dark", "flip,dusk", Fault::Twist("dusk".into())),
        ("at once: 3", "at once: 2", Fault::Line("at once: 2".into())),
        ("edges", "egdes", Fault::Line("egdes: open".into())),
    ] {
        assert_eq!(Sketch::read(&CLEAN.replace(line, typed)).check(), Err(Flaw::from(fault)));
    }
}

#[test]
fn drawing_keeps_the_lines_that_were_not_understood() {
    for (line, typed) in [
        ("twists: flip,dark", "twists: keys, drak, boxes"),
        ("edges: open", "egdes: open"),
        ("at once: 3", "at once: 2"),
        ("apples: 3", "apples: many"),
        ("....A.", &".".repeat(300)),
    ] {
        let mut sketch = Sketch::read(&CLEAN.replace(line, typed));
        sketch.draw(Stroke::default(), &[Cell::new(0, 0)]);
        assert!(sketch.to_string().lines().any(|it| it == typed), "{typed}");
        assert_eq!(Sketch::read(&sketch.to_string()), sketch);
    }
}

#[test]
fn the_tools_draw_what_they_say() {
    let (pen, empty) = ((Tool::Wall, Shape::Pen, Symmetry::None), "..../..../....");
    assert_eq!(drawn(empty, pen, &[(0, 0), (0, 3), (1, 3)]), "####/...#/....");
    assert_eq!(drawn("##/..", pen, &[(0, 0)]), ".#/..");
    assert_eq!(drawn("..>A", pen, &[(0, 0), (0, 3)]), "##>A");
    assert_eq!(
        drawn(empty, (Tool::Wall, Shape::Line, Symmetry::None), &[(0, 0), (0, 3), (2, 2)]),
        "#.../.#../..#."
    );
    assert_eq!(drawn(empty, (Tool::Wall, Shape::Pen, Symmetry::Both), &[(0, 0)]), "#..#/..../#..#");
    assert_eq!(drawn(empty, (Tool::Wall, Shape::Pen, Symmetry::Down), &[(0, 1)]), ".#../..../.#..");
    assert_eq!(
        drawn("..#./..#./##..", (Tool::Wall, Shape::Fill, Symmetry::None), &[(0, 0)]),
        "###./###./##.."
    );
    assert_eq!(
        drawn("#A.#", (Tool::Floor, Shape::Pen, Symmetry::Across), &[(0, 0), (0, 1)]),
        "...."
    );
    let (portal, start) =
        ((Tool::Portal, Shape::Pen, Symmetry::Both), (Tool::Start, Shape::Fill, Symmetry::None));
    assert_eq!(drawn("AAB..", portal, &[(0, 4)]), "AAB.B");
    assert_eq!(drawn("AA...", portal, &[(0, 4)]), "AA..B");
    assert_eq!(drawn("AA...", portal, &[(0, 0)]), ".A...");
    assert_eq!(drawn("..>./....", start, &[(0, 2)]), "..v./....");
    assert_eq!(drawn("..>./....", start, &[(1, 3), (1, 1)]), "..../...<");
}

#[test]
fn every_built_in_level_opens_in_the_editor_and_is_proved() {
    for level in Level::all().flatten() {
        let (name, deal) = (level.name, snake::twisted_level(level, Speed::Medium, 1));
        let sketch = Sketch::read(&Sketch::of_deal(name.into(), &deal).to_string());
        assert_eq!(sketch.check(), Ok(deal), "{name}");
        assert!(is_solved(&sketch, 10_000), "{name}");
    }
}

#[test]
fn the_solver_gives_no_run_where_there_is_none_and_finds_a_tight_one() {
    // The snake must first go into a dead end.
    assert!(!is_solved(&level("....###/.#..>../....###"), 5_000));
    let mut crowded = level("....../..>.../....../....../....../......");
    crowded.apples = Some(22);
    assert!(is_solved(&crowded, 20_000));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_level_panics_or_hangs(
        width in 3..8_usize,
        marks in "[.]{2}>([.]{1,4}[#AB.]){1,9}",
        header in "(edges: open\n)?twists: ((walls|portals|flip|runaway|keys|boxes|poison|statues|dark|mirror|gaps|peaceful),){0,6}\n(at once: 5\n)?",
    ) {
        let rows: Vec<_> = marks.as_bytes().chunks_exact(width).map(String::from_utf8_lossy).collect();
        let sketch = Sketch::read(&format!("name: A\napples: 2\n{header}\n{}", rows.join("\n")));
        prop_assert_eq!(&Sketch::read(&sketch.to_string()), &sketch);
        if sketch.check().is_ok() {
            is_solved(&sketch, 200);
        }
    }
}
