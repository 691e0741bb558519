use encoding_rs::{
    Encoding, ISO_8859_2, KOI8_R, KOI8_U, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE,
    WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
};
use proptest::collection::vec;
use proptest::test_runner::{Config, RngSeed};
use proptest::{prop_assert, proptest};

use super::{Decoded, ENCODINGS, decode_file, likeliest};
use crate::words::list::{LARGEST_FILE, Layout, ListError, read_with_questions};

const RUSSIAN: &str = "Слово;Подсказка\r\nкошка;Она мурлычет\r\nсобака;Она лает\r\nёж;Колючий\r\n";
const POLISH: &str = "szkoła;school\r\nksiążka;book\r\nśnieg;snow\r\nżółw;tortoise\r\n";

fn saved(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        return text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    if encoding == UTF_16BE {
        return text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    }
    let (bytes, _, has_faults) = encoding.encode(text);
    assert!(!has_faults, "{} cannot hold {text}", encoding.name());
    bytes.into()
}

fn decoded(text: &str, legacy_encoding: Option<&'static Encoding>) -> Decoded {
    Decoded { text: text.into(), legacy_encoding }
}

#[test]
fn unicode_is_read_and_names_no_encoding() {
    for text in ["", "a", "cat\r\ndog", "café,don’t 🐈", RUSSIAN, "λέξη\nγάτα", "ışık;İzmir"]
    {
        assert_eq!(decode_file(text.as_bytes(), None), Ok(decoded(text, None)));
        for encoding in [UTF_8, UTF_16LE, UTF_16BE] {
            let bytes = saved(&format!("\u{FEFF}{text}"), encoding);
            assert_eq!(decode_file(&bytes, None), Ok(decoded(text, None)));
            assert_eq!(decode_file(&bytes, Some(WINDOWS_1251)), Ok(decoded(text, None)));
        }
    }
}

#[test]
fn an_old_encoding_is_found_and_named() {
    let lists = [
        (WINDOWS_1251, RUSSIAN),
        (WINDOWS_1251, "кошка;cat\nёж;hedgehog"),
        (KOI8_U, RUSSIAN),
        (WINDOWS_1253, "Λέξη;Ορισμός\r\nγάτα;Νιαουρίζει\r\nσκύλος;Γαβγίζει\r\nΆνοιξη;Εποχή\r\n"),
        (WINDOWS_1250, POLISH),
        (WINDOWS_1250, "kočka\r\nkůň\r\nžába\r\npřítel\r\n"),
        (ISO_8859_2, POLISH),
        (WINDOWS_1252, "Week 3\r\nClue;Word\r\nA hot drink;café\r\n"),
        (WINDOWS_1252, "café – don’t pay €5"),
        (WINDOWS_1252, "cœur;créée;à;été"),
        (WINDOWS_1252, "Größe\n¿qué?\naño"),
        (WINDOWS_1252, "þrír"),
        (WINDOWS_1254, "ışık;İzmir;dağ;üç"),
        (WINDOWS_1254, "öğretmen;teacher\r\nöğrenci;pupil\r\nsınıf;class\r\n"),
        (SHIFT_JIS, "単語,意味\r\nねこ,小さい動物です\r\n学校,勉強するところ\r\n"),
    ];
    for (encoding, text) in lists {
        assert_eq!(decode_file(&saved(text, encoding), None), Ok(decoded(text, Some(encoding))));
    }
    // KOI8-U has all the letters of KOI8-R.
    assert_eq!(decode_file(&saved(RUSSIAN, KOI8_R), None), Ok(decoded(RUSSIAN, Some(KOI8_U))));
}

#[test]
fn a_chosen_encoding_reads_what_the_detector_cannot() {
    let lists = [
        (WINDOWS_1252, "cat\r\ndog\r\nnaïve\r\n"),
        (WINDOWS_1254, "dağ"),
        (MACINTOSH, "niño\rcanción"),
        (UTF_16LE, RUSSIAN),
    ];
    for (encoding, text) in lists {
        let reading = decode_file(&saved(text, encoding), Some(encoding));
        assert_eq!(reading, Ok(decoded(text, Some(encoding))));
    }
}

#[test]
fn a_wrong_choice_of_utf8_is_still_named_so_that_it_can_be_changed() {
    assert_eq!(decode_file(b"caf\xE9", Some(UTF_8)), Ok(decoded("caf\u{FFFD}", Some(UTF_8))));
}

#[test]
fn padding_is_dropped() {
    assert_eq!(decode_file(b"cat\r\n\x1A\0\0", None), Ok(decoded("cat\r\n", None)));
}

#[test]
fn a_document_is_told_by_its_content_however_large() {
    let signatures: [&[u8]; 5] =
        [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"{\\rtf1", b"%PDF-1.7", b"<!DOCTYPE html>"];
    for signature in signatures {
        let large = [signature, &vec![0; LARGEST_FILE]].concat();
        assert_eq!(decode_file(signature, None), Err(ListError::Document));
        assert_eq!(decode_file(&large, None), Err(ListError::Document));
    }
    for encoding in [UTF_8, UTF_16LE] {
        assert_eq!(decode_file(&saved("\u{FEFF}<html>", encoding), None), Err(ListError::Document));
    }
}

#[test]
fn a_picture_is_not_text() {
    let pictures: [&[u8]; 2] =
        [b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", b"\xFF\xD8\xFF\xE0\0\x10JFIF\0\x01"];
    for picture in pictures {
        assert_eq!(decode_file(picture, None), Err(ListError::NotText));
    }
}

#[test]
fn a_file_may_be_as_large_as_the_limit() {
    assert!(decode_file(&vec![b'a'; LARGEST_FILE], None).is_ok());
    assert_eq!(decode_file(&vec![b'a'; LARGEST_FILE + 1], None), Err(ListError::TooLarge));
}

proptest! {
    #![proptest_config(Config {
        cases: 5_000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_guess_is_on_offer_and_any_choice_can_be_read(
        bytes in vec(b'\t'..=u8::MAX, 0..24),
        chosen in 0..ENCODINGS.len(),
    ) {
        prop_assert!(ENCODINGS.contains(&likeliest(&bytes)));
        if let Ok(file) = decode_file(&bytes, Some(ENCODINGS[chosen])) {
            prop_assert!(read_with_questions(&file.text, Layout::default()).is_ok());
        }
    }
}
