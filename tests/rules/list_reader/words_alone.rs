//! However they are written, words without clues give the same list.

use super::assert_all_give;

const WORDS: &str = "CAT|ICE CREAM|T-SHIRT|R2-D2|DON'T";

#[test]
fn lines_delimiters_and_spaces() {
    assert_all_give(
        WORDS,
        &[
            "cat\nice cream\nT-shirt\nR2-D2\ndon't",
            "cat\r\nice cream\r\nT-shirt\r\nR2-D2\r\ndon't\r\n",
            "cat\rice cream\rT-shirt\rR2-D2\rdon't\r",
            "\u{FEFF}\n\n  cat \n\n\tice\u{A0}cream\nT\u{2011}shirt\n \nR2-D2\t\ndon’t\n\n",
            "cat\n\nice cream\n\nT-shirt\n\nR2-D2\n\ndon't",
            "cat,ice cream,T-shirt,R2-D2,don't",
            "cat, ice cream, T-shirt, R2-D2, and don't.",
            "```text\ncat\nice cream\nT-shirt\nR2-D2\ndon't\n```",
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
            "1. cat\t4. ice cream\n2. T-shirt\t5. R2-D2\n3. don't",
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
            "Week 1: cat, ice cream\nWeek 2: T-shirt, R2-D2, don't",
            "Things\n1. cat\n2. ice cream\n3. T-shirt\n4. R2-D2\n5. don't",
            "#,Word\n1,cat\n2,ice cream\n3,T-shirt\n4,R2-D2\n5,don't",
            "Week 1\ncat\nice cream\n\nWeek 2\nT-shirt\nR2-D2\n\nBonus:\ndon't",
            "Word,Level\ncat,easy\nice cream,easy\nT-shirt,hard\nR2-D2,hard\ndon't,easy",
        ],
    );
}

#[test]
fn a_title_may_have_two_lines() {
    assert_all_give("CAT|DOG", &["Pets\nMs Smith\n\ncat\ndog", "Pets\nWord\ncat\ndog"]);
}
