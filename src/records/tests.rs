//! A made-up game goes through the records, none of which has heard of it.

use super::store::MemoryStorage;
use super::{
    ChallengeLink, Claim, Day, Expected, Finished, GameSetup, History, Launch, Mark, Moment,
    Player, Route, RouteError, SavedGame, Store, Tape,
};
use crate::codec::{self, Counted, FormatError, Reader, Writer};
use crate::games::options::DIFFICULTY;
use crate::games::tape::{Codec, MOVES, read_timed, write_timed};
use crate::games::{
    Game, GameSpec, ModeSpec, OptionSpec, Outcome, Session, Summary, Values, hangman,
};
use crate::words::WordError;

static GAME: GameSpec = GameSpec::new("claps", &[&HANDS, &DIFFICULTY, &SONG]);
static HANDS: OptionSpec =
    OptionSpec { default: |_| Some("2"), ..OptionSpec::new("hands", Values::NumberUpTo(4)) };
static SONG: OptionSpec = OptionSpec::new("song", Values::OneOf(&["reel", "jig"]));
static CLASSIC: ModeSpec = ModeSpec {
    ranked_by: &[&DIFFICULTY, &HANDS],
    unranked: &[&SONG],
    ..ModeSpec::new(&GAME, "classic")
};
static DAILY: ModeSpec = ModeSpec { is_daily: true, ..ModeSpec::new(&GAME, "daily") };
static MODES: [&ModeSpec; 3] = [&hangman::modes::CLASSIC, &DAILY, &CLASSIC];

const NOW: Moment = Moment { day: Day::EPOCH, millis: 3_723_000 };

/// Won by clapping as often as the deal says.
struct Claps {
    wanted: u32,
    made: u32,
}

impl Game for Claps {
    type Deal = u32;
    type Move = ();
    type Event = ();
    type Refusal = ();

    const WAITS_FOR_START: bool = false;

    fn new(wanted: u32) -> Self {
        Self { wanted, made: 0 }
    }

    fn play(&mut self, (): &()) -> Result<(), ()> {
        self.made += 1;
        Ok(())
    }

    fn score(&self) -> u32 {
        self.made
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.made == self.wanted).then_some(Outcome::Won)
    }
}

impl Codec for Claps {
    const TAG: u32 = 99;

    fn write_deal(wanted: &u32, writer: &mut Writer) {
        writer.number(*wanted, 2);
    }

    fn read_deal(reader: &mut Reader) -> codec::Result<u32> {
        reader.number(2)
    }

    fn write_play(session: &Session<Self>, writer: &mut Writer) {
        write_timed(session, writer, |(), _| {});
    }

    fn read_play(session: &mut Session<Self>, reader: &mut Reader) -> codec::Result<()> {
        read_timed(session, reader, MOVES, |_| Ok(()))
    }
}

impl Summary for Claps {
    fn detail(&self) -> String {
        self.made.to_string()
    }
}

fn clapped(made: u32, wanted: u32) -> Session<Claps> {
    let mut session = Session::new(wanted);
    for _ in 0..made {
        session.play(());
    }
    session
}

fn parse(fragment: &str) -> Result<Route, RouteError> {
    Route::parse(fragment, &MODES, str::to_owned)
}

fn setup(path: &str) -> GameSetup {
    GameSetup::from_path(path, &MODES).unwrap()
}

#[test]
fn its_address_board_and_slot_follow_from_its_spec() {
    let asked = setup("Claps?seed=5&song=JIG&hands=03&utm_source=chat");
    assert_eq!(asked.path(), "claps?hands=3&song=jig&seed=5");
    assert_eq!(asked.board().path(), "claps?hands=3&difficulty=normal");
    assert_eq!(asked.clone().without(&HANDS).board().path(), "claps?hands=2&difficulty=normal");
    assert_eq!(asked.afresh(), GameSetup::new(&CLASSIC).with(&SONG, "jig").with(&HANDS, "3"));
    assert_eq!(
        Launch::from(asked.clone()).slot(),
        "game:claps?hands=3&difficulty=normal&song=jig&seed=5"
    );
    assert_eq!(asked.afresh().in_mode(&DAILY).board().path(), "claps?mode=daily");
}

#[test]
fn it_is_saved_resumed_recorded_and_replayed() {
    let storage = MemoryStorage::default();
    let (store, launch) = (Store(&storage), Launch::from(setup("claps")));
    let saved = SavedGame { began: NOW, result: None, tape: Tape::of(&clapped(2, 3)) };
    saved.save(store, &launch).unwrap();
    let (_, mut session) = SavedGame::resume::<Claps>(store, &launch).unwrap();
    session.play(());

    let mut result = Finished::new(&session, &launch, NOW.day);
    result.record(store, &launch, &Tape::of(&session), NOW, 7);
    assert_eq!(SavedGame::load(store, &launch), None);
    assert_eq!(History::load(store).ranking("claps?hands=2&difficulty=normal"), [&result]);
    assert_eq!(result.tape(store).unwrap().play::<Claps>().unwrap().game().score(), 3);
    assert_eq!(result.ended_utc(), "1970-01-01 01:02:03");
}

#[test]
fn its_daily_keeps_its_ending_and_makes_a_streak() {
    let storage = MemoryStorage::default();
    let (store, launch, won) =
        (Store(&storage), Launch::daily(&GameSetup::new(&DAILY), NOW.day), clapped(1, 1));
    Finished::new(&won, &launch, NOW.day).record(store, &launch, &Tape::of(&won), NOW, 7);
    assert!(SavedGame::is_finished(store, &launch));
    assert_eq!(History::load(store).streak_of_dailies(&GameSetup::new(&DAILY), NOW.day).current, 1);
}

#[test]
fn it_is_sent_as_a_challenge_that_a_release_without_it_calls_newer() {
    let (sender, tape) = (Player::new("Ada"), Tape::of(&clapped(3, 3)));
    let sent = ChallengeLink { board: setup("claps").board(), sender, claim: Claim::Replay, tape };
    let Ok(Route::Challenge(token)) = parse(&sent.route().to_string()) else { panic!() };
    assert_eq!(ChallengeLink::parse(&token, &MODES[..1]), Err(FormatError::Newer));

    let received = ChallengeLink::parse(&token, &MODES).unwrap();
    assert_eq!(received.play::<Claps>().unwrap().1.unwrap().score, 3);
    let launch = Launch::of_challenge(received, sent.route());
    assert_eq!(Finished::new(&clapped(3, 3), &launch, NOW.day).marks, [Mark::Challenge]);
}

#[test]
fn a_limit_that_it_passes_can_be_told_from_the_others() {
    let played = Tape::of(&clapped(MOVES.0 + 1, 0x00FF_FFFF)).play::<Claps>();
    let Err(FormatError::PastLimit(_, noun)) = played else { panic!() };
    assert_eq!(Counted::named(noun), Some(Counted::Moves));
}

#[test]
fn every_route_is_read_from_what_it_writes() {
    for (route, fragment) in [
        (Route::Home, "#/"),
        (Route::Game(GameSetup::new(&DAILY)), "#/claps?mode=daily"),
        (Route::Daily, "#/daily"),
        (Route::Stats, "#/stats"),
        (Route::Lists, "#/lists"),
        (Route::Results, "#/results"),
        (Route::LinkedList, "#/linked-list"),
        (Route::Settings, "#/settings"),
        (Route::Challenge("1.aB".into()), "#/challenge/1.aB"),
        (Route::Replay("7-1".into()), "#/replay/7-1"),
        (Route::Race("7-1".into()), "#/race/7-1"),
        (Route::List("1.aB".into()), "#/list/1.aB"),
        (Route::Report("1.aB".into()), "#/result/1.aB"),
        (Route::Worksheet("7-1".into()), "#/worksheet/7-1"),
        (Route::Projector("7-1/3".into()), "#/projector/7-1/3"),
    ] {
        assert_eq!((route.to_string().as_str(), parse(fragment)), (fragment, Ok(route)));
    }
}

#[test]
fn a_bad_address_says_what_was_expected() {
    for (name, value, expected) in [
        ("mode", "duel", Expected::OneOf(vec!["daily", "classic"])),
        ("song", "", Expected::OneOf(vec!["reel", "jig"])),
        ("hands", "5", Expected::NumberUpTo(4)),
        ("date", "today", Expected::Date),
        ("seed", "-1", Expected::Seed),
        ("words", "", Expected::WordsUpTo(1_000)),
    ] {
        let error = RouteError::BadValue { name: name.into(), value: value.into(), expected };
        assert_eq!(parse(&format!("#/claps?{name}={value}")), Err(error));
    }
    for (fragment, error) in [
        ("#/snake", RouteError::UnknownPage("snake".into())),
        ("#/stats/more", RouteError::UnknownPage("stats/more".into())),
        ("#/claps?words=123", RouteError::BadWord("123".into(), WordError::NoLetters)),
        ("#/claps?song=%C3", RouteError::Unreadable("song".into())),
    ] {
        assert_eq!(parse(fragment), Err(error));
    }
}

#[test]
fn another_game_s_option_is_checked_and_kept_but_changes_nothing() {
    assert!(parse("#/hangman?hands=5").is_err());
    let asked = setup("hangman?hands=3");
    assert_eq!(asked.path(), "hangman?hands=3");
    assert_eq!(Launch::from(asked).slot(), Launch::from(setup("hangman")).slot());
}

#[test]
fn any_address_gives_up_a_parameter() {
    for fragment in ["#/?ui=en-XA", "#/list/1.aB?a=1&ui=en%2DXA.", "#/nowhere?ui=fr&ui=en-XA"] {
        assert_eq!(Route::parameter(fragment, "ui").as_deref(), Some("en-XA"), "{fragment}");
    }
    assert_eq!(Route::parameter("#/stats?gui=1", "ui"), None);
}
