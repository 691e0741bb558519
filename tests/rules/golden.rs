//! Links and exports made by released code, which must mean the same for ever. Rows and files
//! under `tests/golden` are only ever added. `tests/browser/golden.spec.js` reads them too.

use std::fs;

use recess::games::hangman::{self, Hangman};
use recess::games::hunt::Hunt;
use recess::games::reverse::Reverse;
use recess::games::scramble::{self, Scramble};
use recess::games::snake::Snake;
use recess::records::lists::{Report, WordList};
use recess::records::{
    Address, Challenge, History, Link, Mode, Player, Saved, Settings, Setup, Store, Summary, Tape,
    Theme, export,
};
use recess::words::{Tile, Word, list};

use crate::forge;
use crate::memory_storage::{MemoryStorage, occasion};

const EXPORTS: [&str; 2] =
    [include_str!("../golden/export-1.txt"), include_str!("../golden/export-2.txt")];

/// A link, and what it should give.
struct Row {
    name: &'static str,
    kind: Link,
    token: String,
    number: u32,
    detail: &'static str,
    /// The words dealt, which the earliest rows do not give.
    words: Option<&'static str>,
}

fn table(file: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}

fn rows() -> impl Iterator<Item = Row> {
    table(include_str!("../golden/links.tsv")).map(|cells| {
        let Ok(Address::Linked(kind, token)) = Address::parse(cells[3], str::to_owned) else {
            panic!("{cells:?}")
        };
        let (number, words) = (cells[1].parse().unwrap(), cells.get(4).copied());
        Row { name: cells[0], kind, token, number, detail: cells[2], words }
    })
}

fn replay(mode: Mode, tape: &Tape) -> (u32, String) {
    fn end<G: Summary>(tape: &Tape) -> (u32, String) {
        let session = tape.play::<G>().unwrap();
        (session.game().score(), session.game().detail())
    }
    match mode {
        Mode::Hangman(hangman::Mode::Reverse) => end::<Reverse>(tape),
        Mode::Hangman(_) => end::<Hangman>(tape),
        Mode::Scramble(scramble::Mode::Hunt) => end::<Hunt>(tape),
        Mode::Scramble(_) => end::<Scramble>(tape),
        Mode::Snake(_) => end::<Snake>(tape),
    }
}

/// The words of a tape of Hangman or Scramble.
fn dealt(tape: &Tape) -> Vec<Word> {
    if let Ok(session) = tape.play::<Hangman>() {
        return session.game().deal().words().cloned().collect();
    }
    let session = tape.play::<Scramble>().unwrap();
    session.game().deal().puzzles().iter().map(|puzzle| puzzle.word.clone()).collect()
}

fn words_of(kind: Link, token: &str) -> String {
    let words = match kind {
        Link::Challenge => dealt(&Challenge::parse(token).unwrap().tape),
        Link::Report => dealt(&Report::parse(token).unwrap().tape),
        _ => WordList::parse(token).unwrap().entries.into_iter().map(|it| it.word).collect(),
    };
    words.iter().map(Word::to_string).collect::<Vec<_>>().join(" ")
}

fn number_and_detail(kind: Link, token: &str) -> (u32, String) {
    match kind {
        Link::Challenge => {
            Challenge::parse(token).map(|it| replay(it.board.mode, &it.tape)).unwrap()
        }
        Link::Report => {
            let report = Report::parse(token).unwrap();
            (report.check().unwrap().score, report.pupil.or("").into())
        }
        _ => {
            let list = WordList::parse(token).unwrap();
            let terms: Vec<String> =
                list.terms.menus().into_iter().map(|menu| menu.chosen).collect();
            let words = list::write(&list.entries).replace('\n', "; ");
            (list.entries.len().try_into().unwrap(), format!("{words}{}", terms.join(" ")))
        }
    }
}

/// A store into which an export has been imported, and whose every result replays to its score.
fn imported(file: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    let store = Store(&storage);
    export::merge(store, file).unwrap();

    let history = History::load(store);
    assert_eq!(history.0.len(), file.matches("\nresult:").count());
    for result in &history.0 {
        let mode = Setup::from_path(&result.board).unwrap().mode;
        assert_eq!(replay(mode, &result.tape(store).unwrap()).0, result.score, "{}", result.board);
    }
    storage
}

#[test]
fn each_link_gives_what_it_gave() {
    for Row { name, kind, token, number, detail, words } in rows() {
        assert_eq!(number_and_detail(kind, &token), (number, detail.into()), "{name}");
        if let Some(words) = words {
            assert_eq!(words_of(kind, &token), words, "{name}");
        }
    }
}

#[test]
fn the_first_export_opens_whole() {
    let storage = imported(EXPORTS[0]);
    let store = Store(&storage);
    let (_, begun) = Saved::resume::<Hangman>(store, &occasion("hangman?words=giraffe")).unwrap();
    assert_eq!(begun.game().round().word_so_far(), "_ _ _ _ F F _ ");
    assert_eq!((WordList::load_all(store).len(), Settings::load(store).theme), (2, Theme::Dark));
    assert!(store.0.keys("recess:damaged:").is_empty());
}

#[test]
fn the_second_export_opens_whole() {
    let storage = imported(EXPORTS[1]);
    let store = Store(&storage);
    for cells in table(include_str!("../golden/games-2.tsv")) {
        let occasion = occasion(cells[0]);
        let shown = if let Mode::Hangman(_) = occasion.setup.mode {
            Saved::resume::<Hangman>(store, &occasion).unwrap().1.game().round().word_so_far()
        } else {
            let (_, session) = Saved::resume::<Scramble>(store, &occasion).unwrap();
            let attempt = session.game().attempt();
            (0..attempt.slots().len())
                .filter_map(|slot| attempt.shown(slot))
                .map(Tile::face)
                .collect()
        };
        assert_eq!(shown.trim_end(), cells[1]);
    }

    // Its lists are the ones that were shared, and its players the ones who sent results.
    let (lists, history) = (WordList::load_all(store), History::load(store));
    for Row { name, kind, token, detail, .. } in rows().filter(|row| row.name.contains("accents")) {
        if kind == Link::List {
            let shared = WordList::parse(&token).unwrap();
            assert!(lists.iter().any(|(_, list)| *list == shared), "{name}");
        } else {
            assert!(history.0.iter().any(|result| result.player.or("") == detail), "{name}");
        }
    }
    let settings: Vec<String> =
        Settings::load(store).menus().into_iter().map(|menu| menu.chosen).collect();
    assert_eq!(settings.join(" "), "light on reduced snowman 9 qwertz on 3 on focus");
    assert_eq!(Player::current(store).or(""), "प्रिया");
    assert!(Saved::resume::<Snake>(store, &occasion("snake?mode=wrap")).is_some());

    // Nothing was lost, changed or set aside on the way.
    let values = |file: &str| -> Vec<String> {
        let is_value = |line: &&str| !line.starts_with("end ") && !line.starts_with("asked-to-");
        file.lines().skip(1).filter(is_value).map(String::from).collect()
    };
    assert_eq!(values(&export::write(store)), values(EXPORTS[1]));
}

#[test]
#[ignore = "not a test: scripts/fuzz runs it to give the fuzzer somewhere to start"]
fn write_fuzz_seeds() {
    let write = |target: &str, name: usize, seed: &[u8]| {
        fs::create_dir_all(format!("target/corpus/{target}")).unwrap();
        fs::write(format!("target/corpus/{target}/golden-{name}"), seed).unwrap();
    };
    for (name, Row { kind, token, .. }) in rows().enumerate() {
        let target = match kind {
            Link::Challenge => "challenge",
            Link::Report => "results",
            _ => "list",
        };
        write(target, name, &forge::digits(&token));
    }
    let lines = EXPORTS.into_iter().flat_map(str::lines);
    lines.enumerate().for_each(|(name, line)| write("export", name, line.as_bytes()));
    let later = [include_str!("../golden/class.tsv"), include_str!("../golden/snake.tsv")].concat();
    let tokens = later.split(['/', '\t', '\n']).filter_map(recess::records::probes::content_of);
    tokens.enumerate().for_each(|(name, content)| write("tokens", name, &content));
    let levels = fs::read_dir("data/levels").unwrap().map(|file| file.unwrap().path());
    let files = levels.chain(["tests/golden/term.xlsx".into()]).map(|it| fs::read(it).unwrap());
    files.enumerate().for_each(|(name, file)| write("files", name, &file));
}
