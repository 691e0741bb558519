//! Links and an export made by released code, which must mean the same for ever. Rows and files
//! under `tests/golden` are only ever added. `tests/browser/golden.spec.js` reads them too.

use std::fs;

use recess::games::hangman::{self, Hangman};
use recess::games::hunt::Hunt;
use recess::games::reverse::Reverse;
use recess::games::scramble::{self, Scramble};
use recess::games::snake::Snake;
use recess::records::lists::{Report, WordList};
use recess::records::{
    Address, Challenge, History, Link, Mode, Saved, Settings, Setup, Store, Summary, Tape, Theme,
    export,
};
use recess::words::list;

use crate::forge;
use crate::shelf::{Shelf, occasion};

const EXPORT: &str = include_str!("../golden/export-1.txt");

/// What each link is, its token, the number that it should give, and its detail.
fn rows() -> impl Iterator<Item = (Link, String, u32, &'static str)> {
    include_str!("../golden/links.tsv").lines().skip(1).map(|row| {
        let [_, number, detail, link] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let Ok(Address::Linked(kind, token)) = Address::parse(link, str::to_owned) else {
            panic!("{row}")
        };
        (kind, token, number.parse().unwrap(), detail)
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

#[test]
fn each_link_gives_what_it_gave() {
    for (kind, token, number, detail) in rows() {
        let found = match kind {
            Link::Challenge => {
                Challenge::parse(&token).map(|it| replay(it.board.mode, &it.tape)).unwrap()
            }
            Link::Report => {
                let report = Report::parse(&token).unwrap();
                (report.check().unwrap().score, report.pupil.or("").into())
            }
            _ => {
                let list = WordList::parse(&token).unwrap();
                let terms: Vec<String> =
                    list.terms.menus().into_iter().map(|menu| menu.chosen).collect();
                let words = list::write(&list.entries).replace('\n', "; ");
                (list.entries.len().try_into().unwrap(), format!("{words}{}", terms.join(" ")))
            }
        };
        assert_eq!(found, (number, detail.into()));
    }
}

#[test]
fn the_first_export_opens_whole() {
    let shelf = Shelf::default();
    let store = Store(&shelf);
    export::merge(store, EXPORT).unwrap();

    let history = History::load(store);
    assert_eq!(history.0.len(), EXPORT.matches("\nresult:").count());
    for result in &history.0 {
        let mode = Setup::from_path(&result.board).unwrap().mode;
        assert_eq!(replay(mode, &result.tape(store).unwrap()).0, result.score, "{}", result.board);
    }
    let (_, begun) = Saved::resume::<Hangman>(store, &occasion("hangman?words=giraffe")).unwrap();
    assert_eq!(begun.game().round().word_so_far(), "_ _ _ _ F F _ ");
    assert_eq!((WordList::load_all(store).len(), Settings::load(store).theme), (2, Theme::Dark));
    assert!(store.0.keys("recess:damaged:").is_empty());
}

#[test]
#[ignore = "not a test: scripts/fuzz runs it to give the fuzzer somewhere to start"]
fn write_fuzz_seeds() {
    let write = |target: &str, name: usize, seed: &[u8]| {
        fs::create_dir_all(format!("target/corpus/{target}")).unwrap();
        fs::write(format!("target/corpus/{target}/golden-{name}"), seed).unwrap();
    };
    for (name, (kind, token, ..)) in rows().enumerate() {
        let target = match kind {
            Link::Challenge => "challenge",
            Link::Report => "results",
            _ => "list",
        };
        write(target, name, &forge::digits(&token));
    }
    EXPORT.lines().enumerate().for_each(|(name, line)| write("export", name, line.as_bytes()));
}
