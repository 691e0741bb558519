//! What only looks like a number, a separator or a heading is kept.

use super::assert_read;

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
        ("seven - 7\neight - 8", "SEVEN=7|EIGHT=8"),
        ("Word\tClue\nseven\t7", "SEVEN=7"),
        (
            "break a leg - good luck\npiece of cake - easy",
            "BREAK A LEG=good luck|PIECE OF CAKE=easy",
        ),
        ("root (n.) - part of a plant", "ROOT (N.)=part of a plant"),
        ("der Hund, die Katze, das Pferd", "DER HUND|DIE KATZE|DAS PFERD"),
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
        (
            "cat, small, with soft fur\nox, big, with two horns",
            "CAT=small, with soft fur|OX=big, with two horns",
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
        ("Hund\nWort\nKatze", "HUND|WORT|KATZE"),
        ("big,small\nfront,back", "BIG=small|FRONT=back"),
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
