use std::io::{Cursor, Read, Write};

use proptest::prelude::{ProptestConfig, prop, prop_assert, proptest};
use proptest::test_runner::RngSeed;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{is_workbook, workbook_text};
use crate::words::list::ListError;

/// Two sheets and a hidden one, with merged cells, a date, a truth value and a cell far away.
const TERM: &[u8] = include_bytes!("../../../../tests/golden/term.xlsx");

/// The same workbook, with a change to the text of each part.
fn changed(mut change: impl FnMut(&str, &mut Vec<u8>)) -> Vec<u8> {
    let (mut old, mut new) =
        (ZipArchive::new(Cursor::new(TERM)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    for place in 0..old.len() {
        let (mut part, mut content) = (old.by_index(place).unwrap(), Vec::new());
        part.read_to_end(&mut content).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        change(&name, &mut content);
        new.start_file(name, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        new.write_all(&content).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_reads_as_its_visible_cells() {
    assert!(is_workbook(TERM));
    assert_eq!(
        workbook_text(TERM).unwrap(),
        "Autumn:\nWeek\tWord\tClue\n1\tlamb\tA young sheep\n\tcafé\tA place for coffee\n2\ttrue\tNot false\n\tkitten\n\n\
         Spring:\n2027-01-04\t2027-01-11\nrabbit\tstation\nletter\tmotion\n\n\tnation\n\n"
    );
}

#[test]
fn a_cut_or_swollen_workbook_is_refused() {
    assert_eq!(workbook_text(&TERM[..TERM.len() / 2]), Err(ListError::Document));
    let swollen = changed(|name, content| {
        content
            .resize(content.len() + if name.ends_with("sheet1.xml") { 33 << 20 } else { 0 }, b' ');
    });
    assert_eq!(workbook_text(&swollen), Err(ListError::TooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_change_to_its_parts_panics(place: prop::sample::Index, text in "[0-9A-Za-z<>/\"=: ]{0,12}", part in 0..12_usize) {
        let mut number = 0;
        let bytes = changed(|_, content| {
            if number == part {
                let at = place.index(content.len());
                content.splice(at..=at, text.bytes());
            }
            number += 1;
        });
        prop_assert!(matches!(workbook_text(&bytes), Ok(_) | Err(ListError::Document)));
    }
}
