//! Where a text could mean two things, the choice is shown and can be changed.

use recess::words::list::{self, Layout};

use super::{answered, read, shown};

#[test]
fn a_guess_is_shown_and_can_be_overruled() {
    for (text, name, (guess, guessed), (other, overruled)) in [
        ("word\ncat", "opening", ("heading", "CAT"), ("word", "WORD|CAT")),
        ("Pets\ncat\ndog", "opening", ("word", "PETS|CAT|DOG"), ("heading", "CAT|DOG")),
        (
            "Animal,Sound\ncat,meow\ndog,woof",
            "opening",
            ("heading", "CAT=meow|DOG=woof"),
            ("word", "ANIMAL=Sound|CAT=meow|DOG=woof"),
        ),
        ("cat, dog", "cells", ("words", "CAT|DOG"), ("clue", "CAT=dog")),
        ("Hello, world", "cells", ("words", "HELLO|WORLD"), ("phrase", "HELLO, WORLD")),
        ("un,one\nsix,six", "cells", ("clue", "UN=one|SIX=six"), ("words", "UN|ONE|SIX")),
        ("ice cream", "spaces", ("phrase", "ICE CREAM"), ("words", "ICE|CREAM")),
        ("cat dog bird", "spaces", ("words", "CAT|DOG|BIRD"), ("phrase", "CAT DOG BIRD")),
        (
            "once upon a time",
            "spaces",
            ("phrase", "ONCE UPON A TIME"),
            ("words", "ONCE|UPON|A|TIME"),
        ),
        ("big: large, huge", "label", ("word", "BIG=large, huge"), ("title", "LARGE|HUGE")),
        ("un - one\ndos - two", "words", ("0", "UN=one|DOS=two"), ("1", "ONE=un|TWO=dos")),
        ("six,6\nten,10", "clues", ("none", "SIX|TEN"), ("1", "SIX=6|TEN=10")),
        ("Word,Kind\ncat,pet\nox,beast", "clues", ("1", "CAT=pet|OX=beast"), ("none", "CAT|OX")),
    ] {
        let mut layout = Layout::default();
        for (id, expected) in [(guess, guessed), (other, overruled)] {
            let reading = list::read(text, layout.clone()).unwrap();
            let question = reading.questions.iter().find(|question| question.name == name);
            assert_eq!(question.map(|question| &*question.chosen), Some(id), "{text}");
            assert_eq!(shown(&reading), expected);
            layout.choose(name, other);
        }
    }
}

#[test]
fn either_of_two_columns_can_be_the_words() {
    for header in ["", "English_German\n", "Word_Translation\n", "Animal_Meaning\n"] {
        for mark in ["\t", ",", ", ", ";", " - ", ": "] {
            let text = format!("{header}horse_das Pferd\nmouse_die Maus").replace('_', mark);
            assert_eq!(shown(&read(&text)), "HORSE=das Pferd|MOUSE=die Maus", "{text}");
            assert_eq!(answered(&text, "words", "1"), "DAS PFERD=horse|DIE MAUS=mouse");
        }
    }
    for (text, swapped) in [
        (
            "leave,sich auf den Weg machen\nrush,es eilig haben",
            "SICH AUF DEN WEG MACHEN=leave|ES EILIG HABEN=rush",
        ),
        ("cheval\ta horse\nsouris\ta mouse", "A HORSE=cheval|A MOUSE=souris"),
        ("das Pferd\thorse\ndie Maus\tmouse", "HORSE=das Pferd|MOUSE=die Maus"),
    ] {
        assert_eq!(answered(text, "words", "1"), swapped);
    }
}

#[test]
fn a_plain_text_raises_no_question() {
    for text in [
        "",
        "cat",
        "cat\ndog\nice cream",
        "Cat\nDog\nBird",
        "CAT\nDOG\nBIRD",
        "cat, dog, ice cream",
        "cat - a pet\ndog - it barks",
        "cat,a small pet\ndog,it barks at night",
        "Pets\nClue,Notes,Word\npurrs,new,cat\nbarks,old,dog",
    ] {
        assert_eq!(read(text).questions, [], "{text}");
    }
}

#[test]
fn an_answer_that_no_longer_fits_is_ignored() {
    let mut layout = Layout::default();
    layout.choose("opening", "heading");
    layout.choose("words", "9");
    let text = "un - one\ndos - two";
    assert_eq!(list::read(text, layout), Ok(read(text)));
}
