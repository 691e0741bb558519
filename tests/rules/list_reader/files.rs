//! The released `decode`: its encodings, and files that are not text.

use recess::words::list::{LARGEST_FILE, ListError, decode};

#[test]
fn unicode_is_read_with_or_without_its_mark() {
    for text in ["a", "cat\r\ndog", "café,don’t 🐈", "кошка", "λέξη\nγάτα", "ışık;İzmir"]
    {
        for saved in [text.to_owned(), format!("\u{FEFF}{text}")] {
            let units = || saved.encode_utf16();
            for bytes in [
                saved.as_bytes().to_vec(),
                units().flat_map(u16::to_le_bytes).collect(),
                units().flat_map(u16::to_be_bytes).collect(),
            ] {
                assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:?}");
            }
        }
    }
}

#[test]
fn western_and_turkish_windows_files_are_read() {
    let cases: [(&[u8], &str); 8] = [
        (b"", ""),
        (b"caf\xE9 \x96 don\x92t pay \x805", "café – don’t pay €5"),
        (b"c\x9Cur;cr\xE9\xE9e;\xE0;\xE9t\xE9", "cœur;créée;à;été"),
        (b"Gr\xF6\xDFe\n\xBFqu\xE9?\na\xF1o", "Größe\n¿qué?\naño"),
        (b"\xFD\xFE\xFDk;\xDDzmir;da\xF0;\xFC\xE7", "ışık;İzmir;dağ;üç"),
        (b"\xFEr\xEDr", "þrír"),
        (b"caf\xC3\xA9\nna\xC3\xAFve\na\xF1o", "café\nnaïve\naño"),
        (b"cat\r\n\x1A", "cat\r\n"),
    ];
    for (bytes, text) in cases {
        assert_eq!(decode(bytes).as_deref(), Ok(text));
    }
}

#[test]
fn other_old_encodings_are_refused_rather_than_misread() {
    let cases: [(&str, &[u8]); 8] = [
        ("Mac Spanish", b"ni\x96o\ncanci\x97n"),
        ("Russian", b"\xEA\xEE\xF8\xEA\xE0;cat\n\xB8\xE6;hedgehog"),
        ("Greek", b"\xE3\xDC\xF4\xE1;a small furry pet"),
        ("Polish", b"szko\xB3a"),
        ("Czech", b"mal\xFD\nkr\xE1va"),
        ("Mac French", b"caf\x8E\nna\x95ve"),
        ("Mac German", b"M\x8Adchen"),
        ("DOS Spanish", b"ni\xA4o"),
    ];
    for (language, bytes) in cases {
        assert_eq!(decode(bytes), Err(ListError::UnknownEncoding), "{language}");
    }
}

#[test]
fn a_document_is_told_by_its_content_however_large() {
    let signatures: [&[u8]; 5] =
        [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"{\\rtf1", b"%PDF-1.7", b"<!DOCTYPE html>"];
    for signature in signatures {
        assert_eq!(decode(signature), Err(ListError::Document));
        assert_eq!(decode(&[signature, &vec![0; LARGEST_FILE]].concat()), Err(ListError::Document));
    }
    assert!(ListError::Document.to_string().contains("paste its cells"));
}

#[test]
fn a_picture_is_not_text() {
    assert_eq!(decode(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), Err(ListError::NotText));
    assert_eq!(decode(b"\xFF\xD8\xFF\xE0\0\x10JFIF\0\x01"), Err(ListError::NotText));
}
