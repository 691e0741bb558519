//! However it is written, a list is the same list.

use super::{assert_all_give, assert_read};

const WORDS: &str = "CAT|ICE CREAM|T-SHIRT|R2-D2|DON'T";
const CLUES: &str = "CAT=a small, furry pet|T-SHIRT=a top: short - not long|DOG=it barks";

#[test]
fn words_alone() {
    assert_all_give(
        WORDS,
        &[
            "cat\nice cream\nT-shirt\nR2-D2\ndon't",
            "cat\r\nice cream\r\nT-shirt\r\nR2-D2\r\ndon't\r\n",
            "cat\rice cream\rT-shirt\rR2-D2\rdon't\r",
            "\u{FEFF}\n\n  cat \n\n\tice\u{A0}cream\nT\u{2011}shirt\n \nR2-D2\t\ndon’t\n\n",
            "cat\n\nice cream\n\nT-shirt\n\nR2-D2\n\ndon't",
            "cat,ice cream,T-shirt,R2-D2,don't",
            "cat, ice cream, T-shirt, R2-D2, don't.",
            "cat ; ice cream ; T-shirt ; R2-D2 ; don't ;",
            "cat\tice cream\tT-shirt\t\tR2-D2\tdon't",
            "cat, ice cream, T-shirt,\nR2-D2, don't",
            "cat,\nice cream,\nT-shirt,\nR2-D2,\ndon't",
            "\"cat\",\"ice cream\",\"T-shirt\",\"R2-D2\",\"don't\"",
            "“cat”, “ice cream”, “T-shirt”, “R2-D2”, “don’t”",
            ",,\n,cat,\n,ice cream,\n,,\n,T-shirt,\n,R2-D2,\n,don't,",
            "cat\nCat\nice cream\nT-shirt\nICE  CREAM\nR2-D2\ndon't\ndon’t",
        ],
    );
}

#[test]
fn numbers_and_bullets() {
    let marked = |mark: fn(usize) -> String| -> String {
        let lines = WORDS.split('|').zip(1..).map(|(word, n)| format!("{}{word}\n", mark(n)));
        lines.collect::<Vec<_>>().concat()
    };
    let marks: [fn(usize) -> String; 18] = [
        |n| format!("{n}. "),
        |n| format!("{n}."),
        |n| format!("{n}) "),
        |n| format!("({n}) "),
        |n| format!("{n}.\t"),
        |n| format!("{n} "),
        |n| format!("{n} - "),
        |n| format!("{n}: "),
        |n| format!("#{n} "),
        |n| format!("{n},"),
        |n| format!("{n}, "),
        |n| format!("{}\t", n * 7),
        |n| format!("{}) ", &" abcde"[n..=n]),
        |n| format!("{}. ", &" ABCDE"[n..=n]),
        |_| "- ".into(),
        |_| "  * ".into(),
        |_| "•\t".into(),
        |_| "\u{F0B7} ".into(),
    ];
    assert_all_give(WORDS, &marks.map(marked).each_ref().map(String::as_str));
    assert_all_give(
        WORDS,
        &[
            "1. cat 2. ice cream 3. T-shirt 4. R2-D2 5. don't",
            "1) cat, 2) ice cream, 3) T-shirt, 4) R2-D2, 5) don't",
            "• cat • ice cream • T-shirt • R2-D2 • don't",
        ],
    );
}

#[test]
fn titles_and_headers_above_words() {
    for opening in [
        "Word\n",
        "SPELLING WORDS\n",
        "Week 3\n",
        "Week 3: Odds and ends\n",
        "Spelling, week 3\n",
        "Odds and ends\n\n",
        "Odds and ends\n=============\n",
        "Odds and ends:\n",
        "# Odds and ends\n",
        "Odds and ends\nWord\n",
        "Year 4 spellings\nWeek 3\n\nwords\n",
        "Wörter\n",
        "Слова\n",
    ] {
        assert_all_give(WORDS, &[&format!("{opening}cat\nice cream\nT-shirt\nR2-D2\ndon't")]);
    }
    assert_all_give(
        WORDS,
        &[
            "Odds and ends: cat, ice cream, T-shirt, R2-D2, don't",
            "Odds and ends\ncat, ice cream, T-shirt, R2-D2, don't",
            "Things\n1. cat\n2. ice cream\n3. T-shirt\n4. R2-D2\n5. don't",
            "#,Word\n1,cat\n2,ice cream\n3,T-shirt\n4,R2-D2\n5,don't",
            "Week 1\ncat\nice cream\n\nWeek 2\nT-shirt\nR2-D2\n\nBonus:\ndon't",
            "Word,Level\ncat,easy\nice cream,easy\nT-shirt,hard\nR2-D2,hard\ndon't,easy",
        ],
    );
}

#[test]
fn words_with_clues() {
    let rows = [
        ("cat", "a small, furry pet"),
        ("T-shirt", "a top: short - not long"),
        ("dog", "it barks"),
    ];
    for opening in ["", "Our things\n", "Week 3: things\n\n", "{Word}", "Our things\n\n{Word}"] {
        for form in [
            "W - C",
            "W – C",
            "W—C",
            "W- C",
            "W -- C",
            "W: C",
            "W:C",
            "W\u{A0}: C",
            "W = C",
            "W\tC",
            "W,C",
            "W, C",
            "W;C",
            "W; C",
            "| W | C |",
            "W      C",
            "W,\"C\"",
            "\"W\", \"C\"",
            "\"W\";\"C\";;",
            "\"W\" - \"C\"",
            "\"W - C\"",
            "- W: C",
            "7.\tW - C",
            "7)\tW\tC",
            ",,W,,\"C\"",
            "\tW\tC\t12",
            "C\tW",
            "\"C\",W",
            "C;W",
        ] {
            let row = |(word, clue): (&str, &str)| {
                let cell = |c| match c {
                    'W' => word.into(),
                    'C' => clue.into(),
                    _ => String::from(c),
                };
                form.chars().map(cell).collect::<String>() + "\n"
            };
            let opening = opening.replace("{Word}", &row(("Word", "Clue")));
            assert_all_give(CLUES, &[&(opening + &rows.map(row).concat())]);
        }
    }
}

#[test]
fn headers_in_any_case_order_and_language() {
    for (word, clue) in [
        ("TERM", "DEFINITION"),
        ("vocabulary_word", "Hint (optional)"),
        ("Spelling", "Word meaning"),
        ("Palabra", "Definición"),
        ("Mot", "Définition"),
        ("Wort", "Erklärung"),
        ("KELİME", "İpucu"),
        ("Λέξη", "Ορισμός"),
        ("слово", "подсказка"),
    ] {
        assert_all_give(
            "GATO=cat|PERRO=dog",
            &[
                &format!("{word},{clue}\ngato,cat\nperro,dog"),
                &format!("sep=;\nPets;;\n;;\n{clue};Notes;{word}\ncat;on page 2;gato\ndog;;perro"),
                &format!("{word}\t{clue}\ngato\tcat\n{word}\t{clue}\nperro\tdog"),
            ],
        );
    }
}

#[test]
fn text_stays_as_it_was_written() {
    assert_read([
        (
            "cat,\"says \"\"meow\"\",\r\nloudly\"\r\ndog,barks",
            "CAT=says \"meow\", loudly|DOG=barks",
        ),
        (
            "cat,\"Meow\" is its call\ndog,\"a stray quote",
            "CAT=\"Meow\" is its call|DOG=\"a stray quote",
        ),
        ("\"Hello, world\"\ncat\ndog", "HELLO, WORLD|CAT|DOG"),
        ("<b>x</b>,<i>y</i> & so on\ntwo,=1+1", "<B>X</B>=<i>y</i> & so on|TWO==1+1"),
        ("two - =1+1\nten: 5 + 5", "TWO==1+1|TEN=5 + 5"),
        ("two,=1+1\nsix,=2*3", "TWO==1+1|SIX==2*3"),
        ("seven\t7\neight\t8\nnine\t9", "SEVEN=7|EIGHT=8|NINE=9"),
        (
            "3 little pigs\n3-D\nE. coli\n-ing\n1.5 litres",
            "3 LITTLE PIGS|3-D|E. COLI|-ING|1.5 LITRES",
        ),
        (
            "millipede, not 1,000 legs\nnoon, at 12:00 sharp",
            "MILLIPEDE=not 1,000 legs|NOON=at 12:00 sharp",
        ),
        (
            "cat - a pet\ndog: it barks\nbird\nfish, it swims",
            "CAT=a pet|DOG=it barks|BIRD|FISH=it swims",
        ),
        ("cat - a pet; dog - it barks", "CAT=a pet|DOG=it barks"),
        ("año\nano\nAÑO", "AÑO|ANO"),
        ("cat\ndog - it barks\nCat - a pet\ndog - a friend", "CAT=a pet|DOG=it barks"),
    ]);
}

#[test]
fn a_word_that_could_name_a_column_is_still_a_word() {
    assert_read([
        ("word", "WORD"),
        ("cat\nword\nclue", "CAT|WORD|CLUE"),
        ("back\nfront\nside", "BACK|FRONT|SIDE"),
        ("answer\nisland\nknife", "ANSWER|ISLAND|KNIFE"),
        ("answer, island, question, knife", "ANSWER|ISLAND|QUESTION|KNIFE"),
        ("term - part of a year\nweek - seven days", "TERM=part of a year|WEEK=seven days"),
        ("pregunta,question\ngato,cat", "PREGUNTA=question|GATO=cat"),
        ("gato,cat\npalabra,word\nrespuesta,answer", "GATO=cat|PALABRA=word|RESPUESTA=answer"),
        (
            "ask - a question\nanswer - the question\nsay - tell",
            "ASK=a question|ANSWER=the question|SAY=tell",
        ),
        ("Word,Clue\nword,a hint\nclue,a word", "WORD=a hint|CLUE=a word"),
    ]);
}
