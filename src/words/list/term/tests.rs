use proptest::prelude::{ProptestConfig, prop_assert, proptest};
use proptest::test_runner::RngSeed;

use super::weeks;
use crate::words::list::{Entry, Layout, ListError};

fn read(text: &str) -> String {
    let entry = |Entry { word, clue }: &Entry| match clue {
        Some(clue) => format!("{}({clue})", word.as_typed()),
        None => word.as_typed(),
    };
    let parts = weeks(text, &Layout::default()).unwrap().into_iter();
    let part = |it: super::Part| {
        format!("{}: {}", it.name, it.entries.iter().map(entry).collect::<Vec<_>>().join(" "))
    };
    parts.map(part).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_term_is_cut_the_same_however_it_is_laid_out_and_saved() {
    for table in [
        "Week,Word\n1,lamb\n1,thumb\n1,comb\n2,rabbit\n2,kitten\n2,letter",
        "Week,Word\n1.0,lamb\n01,thumb\n１,comb\n2.0,rabbit\n,kitten\n2,letter",
        "Word,Week no.\nlamb,1\nrabbit,2\nthumb,1\nkitten,2\ncomb,1\nletter,2",
        "Spring term,\n,\nWeek,Spelling\nWeek 1,lamb\n,thumb\n,comb\nWeek 2,rabbit\n,kitten\n,letter",
        "Week 1,lamb\nWeek 1,thumb\nWeek 1,comb\nWeek 2,rabbit\nWeek 2,kitten\nWeek 2,letter",
        "Term,Week,Word\nSpring,1,lamb\nSpring,1,thumb\nSpring,1,comb\nSpring,2,rabbit\nSpring,2,kitten\nSpring,2,letter",
        "Week 1,Week 2\nlamb,rabbit\nthumb,kitten\ncomb,letter",
        "Year 3 spellings,,\n,Week 1,Week 2\n1,lamb,rabbit\n2,thumb,kitten\n3,comb,letter",
        "Week,1,2\n,lamb,rabbit\n,thumb,kitten\n,comb,letter",
        "Week 1,lamb,thumb,comb\nWeek 2,rabbit,kitten,letter",
        "Week,Word 1,Word 2,Word 3\n1,lamb,thumb,comb\n2,rabbit,kitten,letter",
        "Week,Rule,Word 1,Word 2,Word 3\n1,Silent b,lamb,thumb,comb\n2,Doubles,rabbit,kitten,letter",
        "Week,Rule,Words,,\n1,Silent b,lamb,thumb,comb\n,,,,\n  \n2,Doubles,rabbit,kitten,letter\n,,,,",
        "Week,Words,,,Notes\n1,lamb,thumb,comb,Revise\n2,rabbit,kitten,letter,",
        "Week\tRule\tWords\n1\tSilent b\tlamb, thumb, comb\n2\tDoubles\trabbit, kitten, letter",
        "Spring term\n\nWeek 1\n\nSilent letters, mostly\n\n1. lamb\n2. thumb\n3. comb\n\nWeek 2\n1. rabbit\n2. kitten\n3. letter",
        "Week 1: lamb, thumb, comb\nWeek 2: rabbit, kitten, letter",
    ] {
        let quoted = |line: &str| format!("\"{}\"", line.replace(',', "\",\""));
        let is_a_table = !table.contains(", ");
        let saved = [
            table.replace(',', "\t"),
            format!("sep=;\r\n{}\r\n", table.replace(',', ";").replace('\n', "\r\n")),
            table.lines().map(quoted).collect::<Vec<_>>().join("\n"),
        ];
        for text in saved.into_iter().filter(|_| is_a_table).chain([table.into()]) {
            assert_eq!(
                read(&text),
                "Week 1: lamb thumb comb; Week 2: rabbit kitten letter",
                "{text:?}"
            );
        }
    }
}

#[test]
fn a_week_may_be_abbreviated() {
    for text in ["Wk,Word\n1,lamb\n1,comb\n2,ox\n2,fox", "Wk 1,Wk 2\nlamb,ox\ncomb,fox"] {
        assert_eq!(read(text), "Wk 1: lamb comb; Wk 2: ox fox");
    }
}

#[test]
fn clues_stay_with_their_words() {
    for text in [
        "Week,Word,Clue\n1,lamb,\"A young sheep, woolly\"\n1,comb,For hair\n2,lamb,Again\n2,ox,",
        "Week 1,Clue,Week 2,Clue\nlamb,\"A young sheep, woolly\",lamb,Again\ncomb,For hair,ox,",
        "Week 1,,Week 2,\nWord,Clue,Word,Clue\nlamb,\"A young sheep, woolly\",lamb,Again\ncomb,For hair,ox,",
    ] {
        assert_eq!(
            read(text),
            "Week 1: lamb(A young sheep, woolly) comb(For hair); Week 2: lamb(Again) ox",
            "{text:?}"
        );
    }
}

#[test]
fn weeks_may_be_dates_or_start_again_on_each_sheet() {
    assert_eq!(
        read("2027-01-04\t2027-01-11\nox\tcat\nelk\t"),
        "2027-01-04: ox elk; 2027-01-11: cat"
    );
    assert_eq!(read("Semana;Palabra\n1;gato\n2;perro"), "Semana 1: gato; Semana 2: perro");
    assert_eq!(
        read("Autumn:\nWeek 1\tWeek 2\nox\tcat\n\nSpring:\nWeek 1\tWeek 2\nelk\tdog\n"),
        "Autumn Week 1: ox; Autumn Week 2: cat; Spring Week 1: elk; Spring Week 2: dog"
    );
}

#[test]
fn a_plain_list_is_no_term() {
    for text in [
        "cat\ndog",
        "Week 3\ncat\ndog",
        "Term,Definition\ncat,A pet\ndog,It barks",
        "week - Seven days\nyear - 52 weeks\nday - 24 hours",
        "week,semana\nyear,año\nday,día",
        "Week,Word\n1,cat\n1,dog",
    ] {
        assert_eq!(read(text), "", "{text:?}");
    }
}

#[test]
fn too_many_weeks_are_refused() {
    let text = (0..300).map(|week| format!("Week {week}\ncat\n")).collect::<Vec<_>>().concat();
    assert_eq!(weeks(&text, &Layout::default()), Err(ListError::TooManyEntries));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_no_weeks_or_several(text in "(Week|Word|Week 1|Week 2|1|é|ox|1/2/3|[,;:\t\n\n\" ]){0,40}") {
        let weeks = weeks(&text, &Layout::default()).unwrap();
        prop_assert!(weeks.len() != 1 && weeks.iter().all(|week| !week.entries.is_empty()));
    }
}
