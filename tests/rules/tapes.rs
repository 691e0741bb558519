use proptest::prelude::*;
use recess::games::hangman::{self, Hangman};
use recess::games::snake::{self, Deal, Diet, Direction, Size, Snake, Speed};
use recess::games::{Game, Phase, Playback, Record, Session};
use recess::records::{
    Address, Challenge, Claim, FormatError, Link, Player, Saved, Setup, Store, Tape, Taped,
};
use recess::words::Difficulty;

use crate::memory_storage::{self, MemoryStorage, noon, occasion};
use crate::support::{head, seeded, started, steps, turn, word};
use crate::{forge, players};

const BASE: &str = "https://somebody.github.io/recess-for-year-four/";

fn challenge<G: Taped>(path: &str, session: &Session<G>) -> Challenge {
    let (board, sender) = (Setup::from_path(path).unwrap().board(), Player::new("Maximiliane"));
    Challenge { board, sender, claim: Claim::Replay, tape: Tape::of(session) }
}

fn token(link: &str) -> String {
    match Address::parse(&link[link.find('#').unwrap()..], str::to_owned) {
        Ok(Address::Linked(Link::Challenge, token)) => token,
        other => panic!("{other:?}"),
    }
}

fn any_token(seed: u32) -> String {
    let challenge = match seed % 4 {
        0 => challenge("hangman", &players::hangman(seed / 4, 30)),
        1 => challenge("scramble", &players::scramble(seed / 4 * 2 + 1, 30)),
        2 => challenge("scramble?mode=hunt", &players::hunt(seed / 4, 30)),
        _ => challenge("snake", &players::snake(seed / 4, 30)),
    };
    token(&challenge.address().to_string())
}

fn round_trip<G: Taped>(session: &Session<G>) -> Session<G> {
    Tape::of(session).play().unwrap()
}

/// Snake's tape keeps only the beats, but a word game's keeps the time too.
fn state<G: Game + Clone>(session: &Session<G>) -> (G, u32) {
    (session.game().clone(), session.record().elapsed)
}

/// All that a step depends on. Turns that were still waiting are not kept.
fn position(game: &Snake) -> impl PartialEq + std::fmt::Debug {
    let field = game.field();
    let bodies: Vec<_> = field.bodies().iter().map(snake::Body::segments).collect();
    (bodies, field.apples(), game.rounds_won(), game.score(), game.outcome(), game.stars())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_word_game_comes_back_exactly(seed: u32, moves in 0..300u32) {
        let session = players::hangman(seed, moves);
        prop_assert_eq!(state(&round_trip(&session)), state(&session));
        let session = players::scramble(seed, moves);
        prop_assert_eq!(state(&round_trip(&session)), state(&session));
        let session = players::hunt(seed, moves);
        prop_assert_eq!(state(&round_trip(&session)), state(&session));
    }

    #[test]
    fn a_replay_shows_the_same_game_however_it_is_scrubbed(seed: u32, detour in 0..60_000u32) {
        let session = players::scramble(seed, 80);
        let playback = Playback::new(session.record());
        let (mut straight, mut scrubbed) = (playback.opening(), playback.opening());
        playback.seek(&mut straight, playback.length() / 2);
        for moment in [detour, playback.length(), playback.length() / 2] {
            playback.seek(&mut scrubbed, moment);
        }
        prop_assert_eq!(scrubbed.game(), straight.game());
        playback.seek(&mut scrubbed, playback.length());
        prop_assert_eq!(scrubbed.game().score(), session.game().score());
    }

    #[test]
    fn a_link_cut_anywhere_says_so_and_one_altered_anywhere_is_refused(seed: u32, salt in 1..64u8) {
        let token = any_token(seed);
        for place in (0..token.len()).step_by(usize::from(salt)).chain([token.len() - 1]) {
            prop_assert_eq!(Challenge::parse(&token[..place]), Err(FormatError::CutShort));
            let mut altered = token.clone().into_bytes();
            altered[place] ^= salt;
            prop_assert!(Challenge::parse(&String::from_utf8_lossy(&altered)).is_err());
        }
    }

    #[test]
    fn nothing_behind_a_true_checksum_panics(seed: u32, changes: [(prop::sample::Index, u8); 32]) {
        let digits = forge::digits(&any_token(seed));
        prop_assert!(forge::open_challenge(&forge::token(forge::CHALLENGE, &digits)));
        for (place, digit) in changes {
            let mut altered = digits.clone();
            *place.get_mut(&mut altered) = digit;
            forge::open_challenge(&forge::token(forge::CHALLENGE, &altered));
            let cut = &digits[..place.index(digits.len())];
            prop_assert!(!forge::open_challenge(&forge::token(forge::CHALLENGE, cut)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn snake_comes_back_step_for_step(seed: u32, moves in 0..200u32) {
        let session = players::snake(seed, moves);
        let again = round_trip(&session);
        prop_assert_eq!(position(again.game()), position(session.game()));
    }
}

/// Classic at its fastest, turning on every step, and growing slowly enough to live.
fn long_game(minutes: u32) -> Session<Snake> {
    use Direction::{Down, Left, Right, Up};
    let mut deal = snake::classic(Difficulty::Hard, 1);
    deal.diet = Diet::Classic { grow_every: 255 };
    let deal = Deal { starts: vec![snake::Start { length: 1, ..deal.starts[0] }], ..deal };
    let mut session = started::<Snake>(deal);
    // A ring of stairs, wide enough for all that the snake will grow.
    let ring = [[Down, Left], [Up, Left], [Up, Right], [Down, Right]].map(|side| side.repeat(4));
    let mut ring = ring.concat().into_iter().cycle();
    while session.record().elapsed < minutes * 60_000 {
        turn(&mut session, ring.next().unwrap());
        steps(&mut session, 1);
        assert_eq!(session.phase(), Phase::Playing, "at {}", head(&session));
    }
    steps(&mut session, 60);
    session
}

#[test]
fn five_minutes_of_snake_fit_a_link_even_turning_on_every_step() {
    let session = long_game(5);
    assert!(session.record().moves.len() >= 5_000);
    let link = challenge("snake?difficulty=hard", &session).link(BASE, &Tape::of(&session), 0);
    assert!(link.len() <= 2_000, "{}", link.len());
    let (_, target) = Challenge::parse(&token(&link)).unwrap().play::<Snake>().unwrap();
    assert_eq!(target.map(|it| (it.score, it.is_checked)), Some((session.game().score(), true)));
}

#[test]
fn a_longer_game_goes_as_its_deal_and_an_unchecked_score() {
    let session = long_game(7);
    let deal = Tape::of(&Session::<Snake>::new(session.record().deal.clone()));
    let link = challenge("snake", &session).link(BASE, &deal, session.game().score());
    assert!(link.len() < 400, "{}", link.len());
    let (theirs, target) = Challenge::parse(&token(&link)).unwrap().play::<Snake>().unwrap();
    assert_eq!(theirs.game().deal(), session.game().deal());
    assert_eq!(target.map(|it| (it.score, it.is_checked)), Some((session.game().score(), false)));
}

/// Were they not masked, these would be alike but for the last letter and the checksum.
#[test]
fn a_link_hides_its_answer() {
    let [one, other] = ["giraffe", "giraffa"].map(|answer| {
        let session = Session::<Hangman>::new(hangman::Deal::of_word(word(answer)));
        token(&challenge("hangman", &session).address().to_string())
    });
    let alike = one.bytes().zip(other.bytes()).filter(|(one, other)| one == other).count();
    assert!(alike < one.len() / 4, "{one} is too like {other}");
}

#[test]
fn a_link_survives_punctuation() {
    let sent = challenge("hangman", &memory_storage::hangman("cxat"));
    let link = sent.address().to_string();
    for ending in ["", ".", ")", ").", "!", "%22", "?utm_source=chat"] {
        assert_eq!(Challenge::parse(&token(&format!("{link}{ending}"))).as_ref(), Ok(&sent));
    }
    assert_eq!(sent.play::<Hangman>().unwrap().1.unwrap().score, 165);
}

#[test]
fn a_link_that_cannot_be_played_names_its_cause() {
    let sent = challenge("hangman", &memory_storage::hangman("cat"));
    let good = token(&sent.address().to_string());
    assert_eq!(Challenge::parse(&good.replacen('1', "2", 1)), Err(FormatError::Newer));
    assert_eq!(Challenge::parse("1.____"), Err(FormatError::PastLimit(4_000_000, "characters")));
    assert_eq!(sent.play::<Snake>().err(), Some(FormatError::Damaged));
    let unfinished = challenge("hangman", &memory_storage::hangman("ca"));
    assert_eq!(unfinished.play::<Hangman>().err(), Some(FormatError::Damaged));
}

#[test]
fn a_short_tape_cannot_ask_for_endless_steps_or_words() {
    let record = Record::<Snake> {
        ease: None,
        deal: snake::wrap(Size::Small, Speed::Fastest, 1),
        moves: vec![],
        elapsed: 70 * 200_001,
    };
    let tape = Tape::of(&Session::replay(&record));
    assert_eq!(tape.play::<Snake>().err(), Some(FormatError::PastLimit(200_000, "steps")));

    let crowd = hangman::given(&vec![word("a"); 5_001], hangman::Mode::Classic).unwrap();
    let tape = Tape::of(&Session::<Hangman>::new(crowd));
    assert_eq!(tape.play::<Hangman>().err(), Some(FormatError::PastLimit(5_000, "words")));
}

#[test]
fn a_saved_game_is_resumed_only_by_an_address_that_means_it() {
    let storage = MemoryStorage::default();
    let saved = Saved { began: noon(0), result: None };
    saved
        .save(Store(&storage), &occasion("hangman"), &Tape::of(&memory_storage::hangman("cx")))
        .unwrap();
    let resume = |path| Saved::resume::<Hangman>(Store(&storage), &occasion(path));

    let (again, session) = resume("hangman?difficulty=normal&speed=fast").unwrap();
    assert_eq!((again, session.game().round().word_so_far()), (saved, "C _ _ ".into()));
    for other in
        ["hangman?seed=1", "hangman?words=cat", "hangman?difficulty=hard", "hangman?mode=streak"]
    {
        assert!(resume(other).is_none(), "{other}");
    }
}
