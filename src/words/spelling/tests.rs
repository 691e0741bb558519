use proptest::test_runner::{Config, RngSeed};
use proptest::{prop_assert, prop_assert_eq, proptest};

use super::{Edit, Headword, Marking, align, blanked, sentence_for};
use crate::words::orthography_tests::{graphemes, orthography};
use crate::words::{Language, Matching};

fn marking(tag: &str, accents: bool, capitals: bool) -> Marking {
    Marking::new(&orthography(tag, Matching::Loose), accents, capitals)
}

fn headword(tag: &str, typed: &str) -> Headword {
    Headword::read(typed, Language::parse(tag).unwrap())
}

#[test]
fn accents_and_capitals_count_as_the_teacher_chose() {
    for (tag, word, written, accents, capitals, is_right) in [
        ("en", "Paris", " paris ", true, false, true),
        ("en", "Paris", "paris", true, true, false),
        ("en", "said", "Said", true, true, false),
        ("en", "don't", "don’t", true, true, true),
        ("en", "don't", "dont", false, false, false),
        ("fr", "été", "ete", true, false, false),
        ("fr", "été", "etè", false, false, true),
        ("fr", "cœur", "coeur", true, false, true),
        ("es", "año", "ano", false, false, false),
        ("es", "cana", "caña", false, false, false),
        ("de", "Bär", "BÄR", false, false, true),
        ("de", "Maße", "Masse", false, false, false),
        ("tr", "ışık", "IŞIK", true, false, true),
        ("tr", "kır", "kir", false, false, false),
        ("el", "ΦΩΣ", "φως", true, false, true),
        ("he", "שָׁלוֹם", "שלום", false, false, true),
        ("hi", "किताब", "कतब", false, false, false),
    ] {
        let accepts = headword(tag, word).accepts(written, &marking(tag, accents, capitals));
        assert_eq!(accepts, is_right, "{word}, {written}");
    }
}

#[test]
fn articles_alternatives_and_brackets_are_kept_apart() {
    for (tag, typed, lead, core, right, wrong) in [
        ("de", "der Hund", "der", "Hund", "Hund|der Hund", "die Hund|der"),
        ("fr", "l'eau", "l'", "eau", "eau|l’eau", "leau"),
        ("en", "sofa / couch", "", "sofa", "sofa|couch|sofa / couch", "sofa couch"),
        ("en", "sofa/couch", "", "sofa", "couch", "so"),
        ("en", "(to) run", "(to)", "run", "run|to run|(to) run", "to"),
        ("fr", "un ami(e)", "un", "ami", "amie|un ami", "une"),
        ("es", "el perro / la perra", "el", "perro", "perra|la perra", "el perra"),
        ("en", "a lot", "", "a lot", "a  lot", "lot|alot"),
        ("en", "km/h", "", "km/h", "km/h", "km"),
        ("es", "el amigo/a", "el", "amigo", "amigo|amiga|el amigo/a", "a|amigoa"),
        ("de", "Lehrer/in", "", "Lehrer", "Lehrer|Lehrerin", "in"),
        ("es", "¿qué?", "", "¿qué?", "qué|¿qué?", "que"),
        ("de", "die", "", "die", "die", ""),
        ("en", "(run)", "", "run", "run", ""),
    ] {
        let (word, marking) = (headword(tag, typed), marking(tag, true, false));
        assert_eq!((&*word.lead, &*word.core), (lead, core));
        assert!(right.split('|').all(|it| word.accepts(it, &marking)), "{typed}");
        assert!(!wrong.split('|').any(|it| word.accepts(it, &marking)), "{typed}");
    }
}

#[test]
fn a_voice_is_given_no_brackets_and_no_word_in_capitals() {
    for (tag, typed, spoken) in
        [("en", "(to) run", "to run"), ("fr", "l'eau", "l'eau"), ("en", "SAID", "said")]
    {
        assert_eq!(headword(tag, typed).spoken(Language::parse(tag).unwrap()), spoken);
    }
}

#[test]
fn a_sentence_is_spoken_whole_and_shown_with_a_blank() {
    for (word, clue, shown, spoken) in [
        (
            "the",
            "The mother fed the baby.",
            "___ mother fed ___ baby.",
            Some("The mother fed the baby."),
        ),
        ("cat", "Two cats scatter.", "Two ___s scatter.", Some("Two cats scatter.")),
        ("calf", "A ___ is a young cow", "A ___ is a young cow", Some("A calf is a young cow")),
        ("猫", "我的猫很小。", "我的___很小。", Some("我的猫很小。")),
        ("cat", "A small pet", "A small pet", None),
        ("run", "He is running.", "He is ___ing.", Some("He is running.")),
        ("hope", "She is hoping.", "She is ___ing.", Some("She is hoping.")),
        ("cry", "The baby cried.", "The baby ___ed.", Some("The baby cried.")),
        ("the", "A small thing.", "A small thing.", None),
        ("cat", "cat food", "___ food", None),
        ("Sofa", "sofa / couch", "sofa / couch", None),
        ("ball", "der Ball", "der Ball", None),
    ] {
        let word = headword("en", word);
        assert_eq!((&*blanked(&word, clue), sentence_for(&word, clue).as_deref()), (shown, spoken));
    }
}

#[test]
fn an_attempt_is_marked_for_what_was_left_out_added_or_swapped() {
    let mark = |edit: Edit| match edit {
        Edit::Kept { written, .. } => written,
        Edit::LeftOut(letter) => format!("(-{letter})"),
        Edit::Added(letter) => format!("(+{letter})"),
        Edit::Replaced { wanted, written } => format!("({written}/{wanted})"),
        Edit::Swapped { written, .. } => format!("<{written}>"),
    };
    for (word, written, marked) in [
        ("receive", "recieve", "rec<ie>ve"),
        ("because", "becuse", "bec(-a)use"),
        ("until", "untill", "until(+l)"),
        ("said", "sed", "s(e/a)(-i)d"),
        ("necessary", "neccesary", "nec(+c)es(-s)ary"),
        ("necessary", "nesesary", "ne(s/c)es(-s)ary"),
        ("ox", "", "(-o)(-x)"),
        ("sofa / couch", "cowch", "co(w/u)ch"),
        ("café", "Cafe", "Caf(e/é)"),
    ] {
        let edits = align(&headword("en", word), written, &marking("en", true, false), graphemes);
        assert_eq!(edits.into_iter().map(mark).collect::<String>(), marked);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_word_is_right_as_its_tiles_have_it_and_any_attempt_is_shown_whole(
        typed in "[a-cé ()/'l]{0,12}[ab][a-cé ()/']{0,12}",
        written in "[a-dé ]{0,12}",
        clue in "[a-cé _]{0,20}",
    ) {
        let (word, marking) = (headword("fr", &typed), marking("fr", true, true));
        prop_assert!(word.accepts(&word.core, &marking) && word.accepts(&typed, &marking));
        prop_assert!(word.core.contains(char::is_alphabetic));
        prop_assert!(blanked(&word, &clue) == clue || blanked(&word, &clue).contains("___"));
        let shown = align(&word, &written, &marking, graphemes).into_iter().map(|edit| match edit {
            Edit::LeftOut(_) => String::new(),
            Edit::Added(written) | Edit::Kept { written, .. } | Edit::Replaced { written, .. } | Edit::Swapped { written, .. } => written,
        });
        prop_assert_eq!(shown.collect::<String>(), written);
    }
}
