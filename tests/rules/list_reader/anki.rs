//! Anki's plain-text exports.

use recess::words::list::Reason;

use super::{answered, assert_all_give, assert_read, read};

const NOTES: [(&str, &str); 4] = [
    ("tide", "The <i>daily</i> rise of the sea"),
    ("<b>reef</b>", "Sharp,&nbsp;shallow rock"),
    ("dune", "A hill of sand<br>behind a beach"),
    ("gull[sound:gull.mp3]", "A noisy bird [sound:cry 2.mp3]"),
];
const ENTRIES: &str = "TIDE=The daily rise of the sea|REEF=Sharp, shallow rock|\
    DUNE=A hill of sand behind a beach|GULL=A noisy bird";

fn export(preamble: &str, form: &str) -> String {
    let ids = ["k3$Vx9,aQ!", "#7/p:Rr;e~", "1)Tz_04sLm", "\"Bq|2\"\"c+=D\""];
    let note = |((front, back), id)| {
        form.replace("{front}", front).replace("{back}", back).replace("{id}", id) + "\n"
    };
    preamble.to_owned() + &NOTES.into_iter().zip(ids).map(note).collect::<String>()
}

#[test]
fn the_opening_lines_say_where_the_fields_are() {
    let plain = export("#separator:tab\n#html:true\n", "{front}\t{back}");
    let with_ids = export(
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n\
         #tags column:6\n",
        "{id}\tBasic\tPlaces::Coast\t{front}\t{back}\tsea year4",
    );
    for text in [&plain, &with_ids] {
        assert_all_give(
            ENTRIES,
            &[text, &text.replace('\n', "\r\n"), &format!("\u{FEFF}\n{text}")],
        );
        let reading = read(text);
        assert_eq!((reading.title, reading.skipped), (None, vec![]));
    }
    assert_all_give(
        ENTRIES,
        &[
            &export("#separator:Pipe\n", "{front}|{back}"),
            &export("#separator:;\n#tags:sea\n", "{front};\"{back}\""),
            &export("#separator:Space\n", "{front} \"{back}\""),
            &export("#html:true\n", "{front}\t{back}"),
            &export("#separator:tab\n#columns:Meaning\tNotes\tWord\n", "{back}\tnew\t{front}"),
            &export("#separator:tab\nFront\tBack\n", "{front}\t{back}"),
            &format!("```text\n{with_ids}```"),
            &format!("The coast\n\n{with_ids}"),
            // Saved again by a spreadsheet.
            &export("#separator:tab,,\n\"#tags column:1\",,\n", "sea,{front},\"{back}\""),
        ],
    );
}

#[test]
fn a_field_is_read_as_its_card_shows_it() {
    for (field, clue) in [
        ("caf&eacute; &amp; bar&#33; &#x263A; &amp;lt;", "café & bar! ☺ &lt;"),
        ("it&rsquo;s &lt;b&gt;", "it's <b>"),
        ("1 < 2 > 0, R&D, x<y", "1 < 2 > 0, R&D, x<y"),
        ("<div>one</div><DIV>two</DIV>th<u>re</u>e<br />four", "one two three four"),
        ("\"<span style=\"\"color: red\"\">a\nb</span><img src=\"\"c.png\"\">\"", "a b"),
        ("<style>.card { top: 0 }</style><!-- new -->text[anki:play:a:0]", "text"),
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫"),
    ] {
        assert_read([(&*format!("#html:true\nox\t{field}"), &*format!("OX={clue}"))]);
    }
    assert_read([
        ("#html:false\nbold\t<b> &amp; [sound:b.mp3]", "BOLD=<b> &amp;"),
        ("#html:true\nox\t<img src=ox.png>\nyak\thairy", "OX|YAK=hairy"),
        ("#html:true\nA {{c1::calf::young}} is a {{c2::cow}}.\t", "CALF=A ___ is a cow."),
        ("#separator:tab\nyes, please\nno, thanks", "YES, PLEASE|NO, THANKS"),
        ("#separator:tab\nweek 1\tWoche 1\nword\tWort", "WEEK 1=Woche 1|WORD=Wort"),
    ]);
}

#[test]
fn the_deck_is_the_title_and_lines_keep_their_numbers() {
    let reading = read(
        "#separator:tab\n#deck:Year 4::Coast\n# check these\ntide\tsea\ntide\tagain\nreef\trock\ndune\tsand",
    );
    assert_eq!(reading.title.as_deref(), Some("Coast"));
    assert_eq!(
        reading.skipped.iter().map(|skip| (skip.line, skip.reason)).collect::<Vec<_>>(),
        [(2, Reason::Title), (3, Reason::Note), (5, Reason::Repeats(4))]
    );
}

#[test]
fn the_back_of_a_card_can_be_the_word() {
    let text = "#separator:tab\n#deck column:1\nA\thorse\tdas Pferd\nB\tmouse\tdie Maus";
    assert_eq!(answered(text, "words", "1"), "DAS PFERD=horse|DIE MAUS=mouse");
}

#[test]
fn a_markdown_heading_is_not_from_anki() {
    assert_read([("# Tags: autumn\nleaf - it falls", "LEAF=it falls")]);
}
