use super::{Achievement, Prize, achievements};
use crate::choice::Choice;
use crate::games::snake::Level;
use crate::games::{ModeSpec, Outcome, hangman, scramble, snake};
use crate::records::{Day, Finished, Ground, History, Mark, Player, PrizePicture, Skin};

static MODES: [&ModeSpec; 17] = {
    use {hangman::modes as h, scramble::modes as w, snake::modes as s};
    [
        &h::CLASSIC,
        &h::STREAK,
        &h::DUEL,
        &h::EVIL,
        &h::REVERSE,
        &h::DAILY,
        &s::CLASSIC,
        &s::ARCADE,
        &s::WRAP,
        &s::LEVELS,
        &s::VERSUS,
        &s::WATCH,
        &s::DAILY,
        &w::CLASSIC,
        &w::RELAXED,
        &w::HUNT,
        &w::DAILY,
    ]
};

fn won(board: &str, score: u32, detail: &str) -> Finished {
    Finished {
        id: String::new(),
        day: Day::EPOCH,
        board: board.into(),
        player: Player::default(),
        score,
        time: 0,
        marks: Vec::new(),
        detail: detail.into(),
        outcome: Outcome::Won,
    }
}

fn lost(board: &str, score: u32, detail: &str) -> Finished {
    Finished { outcome: Outcome::Lost, ..won(board, score, detail) }
}

fn marked(mark: Mark, result: Finished) -> Finished {
    Finished { marks: vec![mark], ..result }
}

fn daily(game: &str, day: u32) -> Finished {
    Finished { day: Day::EPOCH.plus(day), ..won(&format!("{game}?mode=daily"), 150, "") }
}

fn level(number: usize) -> Finished {
    won(&format!("snake?mode=levels&level={number}"), 50, "Length 8")
}

/// Results are given their places as ids.
fn all(results: &[Finished]) -> Vec<Achievement> {
    let numbered =
        |(id, result): (usize, &Finished)| Finished { id: id.to_string(), ..result.clone() };
    achievements(&History(results.iter().enumerate().map(numbered).collect()), &MODES)
}

fn badge(id: &str, results: &[Finished]) -> Achievement {
    all(results).into_iter().find(|it| it.badge.id == id).unwrap()
}

/// For each badge, results of which the last earns it and those before it just fail to.
#[expect(clippy::too_many_lines, reason = "it is one table")]
fn cases() -> Vec<(&'static str, Vec<Finished>)> {
    let (easy, hard) = ("hangman?difficulty=easy", "hangman?difficulty=hard");
    let (streak, evil, reverse) =
        ("hangman?mode=streak", "hangman?mode=evil", "hangman?mode=reverse");
    let (arcade, wrap) = ("snake?mode=arcade&size=tall", "snake?mode=wrap");
    let rival = |strength| format!("snake?mode=versus&rival={strength}");
    let (relaxed, hunt) = ("scramble?mode=relaxed", "scramble?mode=hunt");
    let tough = "scramble?difficulty=hard";
    let ten_modes =
        MODES[..10].iter().map(|it| lost(&format!("{}?mode={}", it.game.id, it.id), 0, ""));
    vec![
        ("first-word", vec![lost(easy, 0, "CAT"), won(reverse, 9, "C__"), won(easy, 90, "CAT")]),
        (
            "three-words",
            vec![marked(Mark::Custom, lost(easy, 9, "2 of 3 words")), daily("hangman", 0)],
        ),
        (
            "flawless",
            vec![
                won(hard, 220, "OX"),
                marked(Mark::Seeded, won(easy, 120, "OX")),
                won(easy, 120, "OX"),
            ],
        ),
        ("close-call", vec![lost(hard, 0, "OX"), won(easy, 70, "OX"), won(hard, 120, "OX")]),
        ("hard-words", [vec![won(easy, 90, "OX")], vec![won(hard, 160, "OX"); 5]].concat()),
        (
            "streak-five",
            vec![lost(streak, 9, "4 of 5 words"), lost(streak, 9, "5 of 6 words · given up")],
        ),
        (
            "streak-fifteen",
            vec![lost(streak, 9, "14 of 15 words"), lost(streak, 9, "15 of 16 words")],
        ),
        ("outwitted", vec![lost(evil, 0, "OX"), marked(Mark::Assisted, won(evil, 30, "OX"))]),
        ("stumped", vec![lost(reverse, 2, "OX"), won(reverse, 7, "O_")]),
        (
            "duellist",
            vec![won(easy, 90, "OX"), marked(Mark::Shared, lost("hangman?mode=duel", 0, "OX"))],
        ),
        (
            "snack",
            vec![
                lost("snake?mode=watch", 9, "Length 99"),
                lost("snake?mode=daily", 60, "🍎🍎🍎💥"),
                lost("snake", 9, "Length 10"),
            ],
        ),
        (
            "feast",
            vec![
                lost("snake", 9, "Length 40"),
                lost(arcade, 9, "Length 24"),
                lost(wrap, 9, "Length 25"),
            ],
        ),
        ("giant", vec![lost(arcade, 9, "Length 59"), lost(arcade, 9, "Length 60")]),
        ("full-board", vec![level(1), lost(arcade, 9, "Length 239"), won(arcade, 9, "Length 240")]),
        ("marathon", vec![lost(arcade, 900, ""), lost("snake", 499, ""), lost("snake", 500, "")]),
        ("globetrotter", vec![lost(arcade, 9, "Length 20"), lost(wrap, 9, "Length 20")]),
        (
            "explorer",
            vec![level(1), level(1), level(2), marked(Mark::Challenge, level(3)), level(9)],
        ),
        ("home-time", (1..=Level::PLAIN).rev().map(level).collect()),
        (
            "rival",
            vec![lost(&rival("easy"), 4, ""), won(&rival(""), 5, ""), won(&rival("easy"), 5, "")],
        ),
        ("champion", vec![won(&rival("normal"), 5, ""), won(&rival("hard"), 5, "")]),
        (
            "unscrambled",
            vec![lost("scramble", 0, "0 of 2 words"), lost("scramble?mode=daily", 9, "⬛🟨⬛")],
        ),
        ("quick", vec![lost(relaxed, 9, "9 of 10 words"), lost("scramble", 9, "8 of 9 words")]),
        ("perfect-ten", vec![lost(relaxed, 9, "9 of 10 words"), won(relaxed, 9, "10 of 10 words")]),
        (
            "hundred-words",
            vec![lost(hunt, 9, "Round 2 · 99 found"), lost(relaxed, 9, "1 of 10 words")],
        ),
        ("tough-tiles", vec![lost(relaxed, 9, "9 of 10 words"), lost(tough, 9, "5 of 6 words")]),
        ("hunter", vec![lost(hunt, 9, "Round 2 · 30 found"), lost(hunt, 9, "Round 3 · 9 found")]),
        (
            "all-rounder",
            vec![lost(easy, 0, ""), lost(hard, 0, ""), lost(wrap, 0, ""), lost(hunt, 0, "")],
        ),
        (
            "full-day",
            vec![daily("hangman", 0), daily("snake", 1), daily("scramble", 1), daily("hangman", 1)],
        ),
        (
            "three-days",
            vec![
                daily("snake", 0),
                daily("snake", 2),
                marked(Mark::Archive, daily("snake", 1)),
                daily("hangman", 1),
            ],
        ),
        ("week", [0, 1, 2, 4, 5, 6, 7, 8, 9, 10].map(|day| daily("snake", day)).into()),
        ("curious", ten_modes.collect()),
        (
            "challenger",
            vec![
                won(easy, 90, "OX"),
                marked(Mark::Challenge, lost("snake?mode=levels&speed=medium", 0, "")),
                marked(Mark::Challenge, lost(wrap, 0, "")),
            ],
        ),
    ]
}

#[test]
fn each_badge_is_earned_by_the_result_that_reaches_its_goal_and_no_other() {
    let ids: Vec<&str> = all(&[]).iter().map(|it| it.badge.id).collect();
    assert_eq!(ids, cases().iter().map(|(id, _)| *id).collect::<Vec<_>>());
    for (id, results) in cases() {
        let last = results.len() - 1;
        let before = badge(id, &results[..last]);
        assert!(before.earned.is_none() && before.progress < before.badge.goal, "{id}");
        let twice_over = badge(id, &[results.clone(), results.clone()].concat());
        assert_eq!(twice_over.earned, Some((last.to_string(), results[last].day)), "{id}");
        assert_eq!(twice_over.progress, twice_over.badge.goal, "{id}");
    }
}

#[test]
fn every_look_but_the_first_is_the_prize_of_one_badge() {
    let prizes: Vec<Prize> = all(&[]).iter().filter_map(|it| it.badge.prize).collect();
    let skins = Skin::ALL[1..].iter().map(|&skin| Prize::Skin(skin));
    let grounds = Ground::ALL[1..].iter().map(|&ground| Prize::Ground(ground));
    let pictures = PrizePicture::ALL[1..].iter().map(|&picture| Prize::Picture(picture));
    let looks: Vec<Prize> = skins.chain(grounds).chain(pictures).collect();
    assert_eq!(prizes.len(), looks.len());
    assert!(looks.iter().all(|look| prizes.contains(look)));
}

#[test]
fn odd_results_from_an_import_count_as_far_as_they_can() {
    let huge = lost("scramble", u32::MAX, "4294967295 of 4294967295 words");
    let results = [won("chess", 1, ""), lost("scramble", 0, "1 of 2 words"), huge];
    assert_eq!(badge("hundred-words", &results).progress, 100);
    assert_eq!(badge("all-rounder", &results).progress, 1);
    let first_day = Finished { day: Day::EPOCH.minus(u32::MAX), ..daily("snake", 0) };
    assert_eq!(badge("week", &[first_day]).progress, 1);
}
