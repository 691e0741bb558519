//! A word on one line, and its clue on the next.

use super::{answered, assert_all_give, assert_read, read, shown};

#[test]
fn however_the_pairs_are_laid_out() {
    let pairs = [
        ("cat", "A small, furry pet"),
        ("ice cream", "A treat: cold and sweet"),
        ("dog", "It barks"),
        ("millipede", "It has not got 1,000 legs"),
    ];
    let entries = pairs.map(|(word, clue)| format!("{}={clue}", word.to_uppercase())).join("|");
    for title in ["", "Things\n\n", "Our words for this week\n", "Week 3\n"] {
        for form in [
            "{word}\n{clue}\n",
            "{word}\r\n{clue}\r\n\r\n",
            "{word}\n\n{clue}\n\n",
            "{word}\n    {clue}\n",
            "{word}\n\t{clue}\n",
            "{word}:\n{clue}\n",
            "{n}. {word}\n{clue}\n",
            "{n}.\t{word}\n{clue}\n",
            "{n}) {word}\n  - {clue}\n",
            "**{word}**\nDefinition: {clue}\n\n",
            "{word}\n\"{clue}\"\n",
            "{clue}\n{word}\n\n",
        ] {
            let pair = |((word, clue), n): ((&str, &str), u8)| {
                form.replace("{word}", word).replace("{clue}", clue).replace("{n}", &n.to_string())
            };
            let text: String = pairs.into_iter().zip(1..).map(pair).collect();
            assert_all_give(&entries, &[&format!("{title}{text}")]);
        }
    }
}

#[test]
fn translations_and_untidy_pairs() {
    assert_read([
        ("horse\ndas Pferd\nmouse\ndie Maus", "HORSE=das Pferd|MOUSE=die Maus"),
        ("horse\nPferd\nmouse\nMaus\nbird\nVogel", "HORSE=Pferd|MOUSE=Maus|BIRD=Vogel"),
        ("кот\ncat\nпёс\ndog\nёж\nhedgehog", "КОТ=cat|ПЁС=dog|ЁЖ=hedgehog"),
        (
            "big\nvery large\nsad\nfeeling low\nfast\nnot slow",
            "BIG=very large|SAD=feeling low|FAST=not slow",
        ),
        ("uno\none\n\ndos\ntwo\n\ntres\nthree", "UNO=one|DOS=two|TRES=three"),
        ("A small pet\ncat\nIt barks\ndog", "CAT=A small pet|DOG=It barks"),
        ("Cat\nA small pet\nBig\nLarge\nDog\nIt barks", "CAT=A small pet|BIG=Large|DOG=It barks"),
        ("cat\na pet\ndog\nit barks\nhen", "CAT=a pet|DOG=it barks|HEN"),
        (
            "cat\na pet\nox\ndog\nit barks\nhen\nit lays eggs\nbee\nit hums",
            "CAT=a pet|OX|DOG=it barks|HEN=it lays eggs|BEE=it hums",
        ),
        ("Week 1\ncat\na pet\nWeek 2\ndog\nit barks", "CAT=a pet|DOG=it barks"),
    ]);
}

#[test]
fn lists_of_words_and_phrases_are_not_paired() {
    assert_read([
        ("cat\nice cream\ndog\nhot dog", "CAT|ICE CREAM|DOG|HOT DOG"),
        ("hear\nhere\n\nsea\nsee\n\ntwo\ntoo", "HEAR|HERE|SEA|SEE|TWO|TOO"),
        (
            "1. cat\n2. a piece of cake\n3. dog\n4. on the ball",
            "CAT|A PIECE OF CAKE|DOG|ON THE BALL",
        ),
        ("cat\ndog - it barks\nox\nhen - it lays eggs", "CAT|DOG=it barks|OX|HEN=it lays eggs"),
        ("Nouns:\ncat, dog, hen\nVerbs:\nrun, hop, sit", "CAT|DOG|HEN|RUN|HOP|SIT"),
        (
            "on the ball\na piece of cake\nin a jam\nover the moon",
            "ON THE BALL|A PIECE OF CAKE|IN A JAM|OVER THE MOON",
        ),
    ]);
}

#[test]
fn the_guess_can_be_overruled() {
    let text = "cat\non the ball\ndog\nin a jam";
    assert_eq!(shown(&read(text)), "CAT=on the ball|DOG=in a jam");
    assert_eq!(answered(text, "lines", "words"), "CAT|ON THE BALL|DOG|IN A JAM");
    assert_eq!(answered(text, "words", "1"), "ON THE BALL=cat|IN A JAM=dog");

    let text = "un\none\n\ndeux\ntwo";
    assert_eq!(shown(&read(text)), "UN|ONE|DEUX|TWO");
    assert_eq!(answered(text, "lines", "word"), "UN=one|DEUX=two");
}
