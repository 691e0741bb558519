//! However they are written, words with clues give the same list.

use super::assert_all_give;

const CLUES: &str = "CAT=a small, furry pet|T-SHIRT=a top: short - not long|DOG=it barks";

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
            "W (C)",
            "1. **W** - C",
            "* **W:** C",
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
fn untidy_tables() {
    assert_all_give(
        "CAT=a small pet|ELEPHANT=it has a trunk",
        &[
            "cat\t\t\ta small pet\n\telephant\tit has a trunk",
            "Week 1,cat,a small pet\nWeek 2,elephant,it has a trunk",
            "1,cat,noun,a small pet,2024-01-05\n2,elephant,noun,it has a trunk,2024-01-12",
            "Teacher:,Ms Smith\n\nWord,Clue\ncat,a small pet\nelephant,it has a trunk",
            "| Word | Clue |\n|---|:--|\n| **cat** | a small pet |\n| elephant | it has a trunk |",
            "Question,Answer\na small pet,cat\nit has a trunk,elephant",
        ],
    );
}
