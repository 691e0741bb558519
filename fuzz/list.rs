//! List links, and the text files that lists are read from.
#![no_main]

#[expect(dead_code, reason = "each target uses a part of it")]
#[path = "../tests/rules/forge.rs"]
mod forge;

use recess::games::Session;
use recess::games::hangman::Hangman;
use recess::games::scramble::Scramble;
use recess::records::lists::{Lesson, WordList};
use recess::records::{Address, Tape};
use recess::words::list::{self, Layout};
use recess::words::{Lexicon, Pack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(list) = WordList::parse(&forge::token(forge::LIST, bytes)) {
        let Address::Linked(_, token) = list.address() else { unreachable!() };
        assert_eq!(WordList::parse(&token).unwrap().entries.len(), list.entries.len());
        let lesson = Lesson::new(list, None);
        let (lexicon, seed) = (Lexicon::unpack("\n\n\nend").unwrap(), 1);
        Tape::of(&Session::<Hangman>::new(lesson.hangman(seed).unwrap()))
            .play::<Hangman>()
            .unwrap();
        Tape::of(&Session::<Scramble>::new(lesson.scramble(&lexicon, seed).unwrap()))
            .play::<Scramble>()
            .unwrap();
    }
    drop(list::decode(bytes).and_then(|text| list::read(&text, Layout::default())));
    #[cfg(fuzzing)]
    if let Ok(file) = list::fuzzing::decode_file(bytes, None) {
        drop(list::read(&file.text, Layout::default()));
    }
});
