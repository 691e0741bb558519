//! All that was public in the first release, used as an outside program might use it: a line for
//! each function, constant and type. It is compiled by `scripts/check-api`, and never run.
//!
//! If it stops compiling, mend the library. Nothing here may change.
#![allow(dead_code)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

/// Someone else's types, which implement our traits with no more than each asks for.
#[derive(Clone, Copy, Default, PartialEq)]
struct Outsider;
struct Bare;

fn is<T>(_: &T) {}

mod choice_module {
    use recess::choice::{Choice, Menu};
    use super::*;

    fn choice_const_all<It: Choice>() -> &'static [It] { It::ALL }
    fn choice_const_ids<It: Choice>() -> &'static [&'static str] { It::IDS }
    fn choice_const_labels<It: Choice>() -> &'static [&'static str] { It::LABELS }
    fn choice_index<It: Choice>(it: It) -> usize { <It as Choice>::index(it) }
    fn choice_id<It: Choice>(it: It) -> &'static str { <It as Choice>::id(it) }
    fn choice_label<It: Choice>(it: It) -> &'static str { <It as Choice>::label(it) }
    fn choice_from_id<It: Choice>(id: &str) -> Option<It> { <It as Choice>::from_id(id) }
    fn choice_implies<It: Choice>(it: It) -> impl Copy + PartialEq + Default + Send + Sync + 'static { it }
    impl Choice for Outsider { const ALL: &'static [Self] = &[]; const IDS: &'static [&'static str] = &[]; const LABELS: &'static [&'static str] = &[]; fn index(self) -> usize { unreachable!() } }

    fn menu_shape(it: Menu) { let Menu { name, legend, entries, chosen } = it; is::<&'static str>(&name); is::<&'static str>(&legend); is::<Vec<(String, String)>>(&entries); is::<String>(&chosen); }
    fn menu_of<C: Choice>(name: &'static str, legend: &'static str, chosen: C) -> Menu { Menu::of::<C>(name, legend, chosen) }
    fn menu_traits() where Menu: Send + Sync + Clone + Debug + PartialEq + Eq {}
}

mod games_module {
    use recess::games::{Arrangement, Countdown, Ease, Game, Millis, Outcome, Pace, Phase, Playback, Random, Record, Seen, Session, Stock, Stretch, reshuffle};
    use recess::choice;
    use recess::games::hangman;
    use recess::games::snake;
    use recess::words;
    use super::*;

    fn arrangement_alias(it: Arrangement) -> Vec<usize> { it }

    fn countdown_seconds(it: Countdown) -> u32 { Countdown::seconds(it) }
    fn countdown_price(it: Countdown, seconds: u32) -> u32 { Countdown::price(it, seconds) }
    fn countdown_full_seconds(it: Countdown) -> u32 { Countdown::full_seconds(it) }
    fn countdown_is_out(it: Countdown) -> bool { Countdown::is_out(it) }
    fn countdown_traits() where Countdown: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn ease_shape(it: Ease) { match it { Ease::ByMove => {} Ease::Stretched(part0) => { is::<Stretch>(&part0); } } }
    fn ease_traits() where Ease: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn game_type_deal<It: Game>(it: It::Deal) -> impl Clone { it }
    fn game_type_move<It: Game>(it: It::Move) -> impl Clone { it }
    fn game_const_waits_for_start<It: Game>() -> bool { It::WAITS_FOR_START }
    fn game_new<It: Game>(deal: It::Deal) -> It { <It as Game>::new(deal) }
    fn game_ease<It: Game>(it: &mut It, ease: Ease) -> bool { <It as Game>::ease(it, ease) }
    fn game_play<It: Game>(it: &mut It, played: &It::Move) -> Result<It::Event, It::Refusal> { <It as Game>::play(it, played) }
    fn game_advance<It: Game>(it: &mut It, passed: Millis) -> bool { <It as Game>::advance(it, passed) }
    fn game_pace<It: Game>(it: &It) -> Option<Pace> { <It as Game>::pace(it) }
    fn game_score<It: Game>(it: &It) -> u32 { <It as Game>::score(it) }
    fn game_outcome<It: Game>(it: &It) -> Option<Outcome> { <It as Game>::outcome(it) }
    impl Game for Bare { type Deal = Outsider; type Move = Outsider; type Event = Bare; type Refusal = Bare; fn new(_: Self::Deal) -> Self { unreachable!() } fn play(&mut self, _: &Self::Move) -> Result<Self::Event, Self::Refusal> { unreachable!() } fn score(&self) -> u32 { unreachable!() } fn outcome(&self) -> Option<Outcome> { unreachable!() } }
    fn millis_alias(it: Millis) -> u32 { it }

    fn outcome_shape(it: Outcome) { match it { Outcome::Won | Outcome::Lost => {} } }
    fn outcome_id(it: Outcome) -> &'static str { Outcome::id(it) }
    fn outcome_traits() where Outcome: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn pace_shape(it: Pace) { let Pace { tick, .. } = it; is::<Millis>(&tick); }
    fn pace_traits() where Pace: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn phase_shape(it: Phase) { match it { Phase::Ready | Phase::Playing | Phase::Paused | Phase::Over => {} } }
    fn phase_traits() where Phase: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn playback_new<G: Game>(record: &Record<G>) -> Playback<G> { Playback::<G>::new(record) }
    fn playback_length<G: Game>(it: &Playback<G>) -> Millis { Playback::<G>::length(it) }
    fn playback_opening<G: Game>(it: &Playback<G>) -> Session<G> { Playback::<G>::opening(it) }
    fn playback_seek<G: Game>(it: &Playback<G>, session: &mut Session<G>, moment: Millis) -> Option<G::Event> { Playback::<G>::seek(it, session, moment) }
    fn playback_traits() where Playback<hangman::Hangman>: Send + Sync {}

    fn random_new(seed: u32) -> Random { Random::new(seed) }
    fn random_seed_of(text: impl Iterator<Item = char>) -> u32 { Random::seed_of(text) }
    fn random_seed(it: &mut Random) -> u32 { Random::seed(it) }
    fn random_below(it: &mut Random, limit: u32) -> u32 { Random::below(it, limit) }
    fn random_index(it: &mut Random, length: usize) -> usize { Random::index(it, length) }
    fn random_pick<T: Copy>(it: &mut Random, items: &[T]) -> Option<T> { Random::pick::<T>(it, items) }
    fn random_shuffle<T>(it: &mut Random, items: &mut [T]) { Random::shuffle::<T>(it, items) }
    fn random_traits() where Random: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn record_shape<G: Game>(it: Record<G>) { let Record { deal, ease, moves, elapsed } = it; is::<G::Deal>(&deal); is::<Option<Ease>>(&ease); is::<Vec<(Millis, G::Move)>>(&moves); is::<Millis>(&elapsed); }
    fn record_traits() where Record<hangman::Hangman>: Send + Sync {}

    fn seen_parse(text: &str) -> Seen { Seen::parse(text) }
    fn seen_add(it: &mut Seen, word: &words::Word) { Seen::add(it, word) }
    fn seen_traits() where Seen: Send + Sync + Clone + Debug + Default + PartialEq + Eq + Display {}

    fn session_new<G: Game>(deal: G::Deal) -> Session<G> { Session::<G>::new(deal) }
    fn session_eased<G: Game>(deal: G::Deal, ease: Option<Ease>) -> Session<G> { Session::<G>::eased(deal, ease) }
    fn session_replay<G: Game>(record: &Record<G>) -> Session<G> { Session::<G>::replay(record) }
    fn session_game<G: Game>(it: &Session<G>) -> &G { Session::<G>::game(it) }
    fn session_record<G: Game>(it: &Session<G>) -> &Record<G> { Session::<G>::record(it) }
    fn session_phase<G: Game>(it: &Session<G>) -> Phase { Session::<G>::phase(it) }
    fn session_count_in<G: Game>(it: &Session<G>) -> Millis { Session::<G>::count_in(it) }
    fn session_running_pace<G: Game>(it: &Session<G>) -> Option<Pace> { Session::<G>::running_pace(it) }
    fn session_is_by_move<G: Game>(it: &Session<G>) -> bool { Session::<G>::is_by_move(it) }
    fn session_start<G: Game>(it: &mut Session<G>) { Session::<G>::start(it) }
    fn session_start_with_count_in<G: Game>(it: &mut Session<G>) { Session::<G>::start_with_count_in(it) }
    fn session_pause<G: Game>(it: &mut Session<G>) { Session::<G>::pause(it) }
    fn session_interrupt<G: Game>(it: &mut Session<G>) { Session::<G>::interrupt(it) }
    fn session_resume<G: Game>(it: &mut Session<G>) { Session::<G>::resume(it) }
    fn session_tick<G: Game>(it: &mut Session<G>, passed: Millis) -> bool { Session::<G>::tick(it, passed) }
    fn session_think<G: Game>(it: &mut Session<G>, passed: Millis) { Session::<G>::think(it, passed) }
    fn session_play<G: Game>(it: &mut Session<G>, played: G::Move) -> Option<Result<G::Event, G::Refusal>> { Session::<G>::play(it, played) }
    fn session_step(it: &mut Session<snake::Snake>, direction: snake::Direction) -> Option<Result<(), snake::Refusal>> { Session::<snake::Snake>::step(it, direction) }
    fn session_traits() where Session<hangman::Hangman>: Send + Sync {}

    fn stock_shape<'a>(it: Stock<'a>) { let Stock { answers, category, seen } = it; is::<&'a words::Answers>(&answers); is::<Option<words::Category>>(&category); is::<&'a Seen>(&seen); }
    fn stock_traits() where Stock<'static>: Send + Sync + Clone + Copy + Debug {}

    fn stretch_shape(it: Stretch) { match it { Stretch::Usual | Stretch::Double | Stretch::Triple | Stretch::Fivefold | Stretch::Tenfold | Stretch::Endless => {} } }
    fn stretch_times(it: Stretch) -> Option<u32> { Stretch::times(it) }
    fn stretch_traits() where Stretch: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}
    fn call_reshuffle(word: &words::Word, order: &[usize], is_free: &dyn Fn(usize) -> bool, lexicon: &words::Lexicon, random: &mut Random) -> Arrangement { reshuffle(word, order, is_free, lexicon, random) }
}

mod games_hangman_module {
    use recess::games::hangman::{Allowance, Deal, Duel, Event, Hangman, Mode, Move, Pattern, Places, Puzzle, Refusal, Round, classic, daily, evasive, given, streak};
    use recess::choice;
    use recess::games;
    use recess::records;
    use recess::words;
    use super::*;

    fn allowance_get(it: Allowance) -> u8 { Allowance::get(it) }
    fn allowance_traits() where Allowance: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Default + choice::Choice {}

    fn deal_shape(it: Deal) { let Deal { allowance, sudden_death, is_evil, time_limit, .. } = it; is::<Allowance>(&allowance); is::<bool>(&sudden_death); is::<bool>(&is_evil); is::<Option<games::Millis>>(&time_limit); }
    fn deal_of_word(word: impl Into<Puzzle>) -> Deal { Deal::of_word(word) }
    fn deal_with_allowance(it: Deal, allowance: Allowance) -> Deal { Deal::with_allowance(it, allowance) }
    fn deal_puzzles(it: &Deal) -> &[Puzzle] { Deal::puzzles(it) }
    fn deal_words(it: &Deal) -> impl ExactSizeIterator<Item = &words::Word> { Deal::words(it) }
    fn deal_traits() where Deal: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn duel_setter(it: Duel) -> usize { Duel::setter(it) }
    fn duel_guesser(it: Duel) -> usize { Duel::guesser(it) }
    fn duel_points(it: Duel) -> [u32; 2] { Duel::points(it) }
    fn duel_after(it: Duel, outcome: games::Outcome) -> Duel { Duel::after(it, outcome) }
    fn duel_traits() where Duel: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn event_shape(it: Event) { match it { Event::Clue | Event::NextWord => {} Event::Hit(part0, part1) => { is::<words::Letter>(&part0); is::<usize>(&part1); } Event::Miss(part0) => { is::<words::Letter>(&part0); } } }
    fn event_traits() where Event: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn hangman_deal(it: &Hangman) -> &Deal { Hangman::deal(it) }
    fn hangman_alphabet(it: &Hangman) -> &words::Alphabet { Hangman::alphabet(it) }
    fn hangman_round(it: &Hangman) -> &Round { Hangman::round(it) }
    fn hangman_word_number(it: &Hangman) -> usize { Hangman::word_number(it) }
    fn hangman_words_won(it: &Hangman) -> usize { Hangman::words_won(it) }
    fn hangman_rounds(it: &Hangman) -> impl Iterator<Item = &Round> { Hangman::rounds(it) }
    fn hangman_traits() where Hangman: Send + Sync + Clone + Debug + PartialEq + Eq + games::Game<Deal = Deal, Move = Move, Event = Event, Refusal = Refusal> + records::Summary {}

    fn mode_shape(it: Mode) { match it { Mode::Classic | Mode::Streak | Mode::Duel | Mode::Evil | Mode::Reverse | Mode::Daily => {} } }
    fn mode_traits() where Mode: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn move_shape(it: Move) { match it { Move::BuyClue | Move::NextWord => {} Move::Guess(part0) => { is::<words::Letter>(&part0); } Move::Dodge(part0, part1) => { is::<words::Letter>(&part0); is::<words::Word>(&part1); } } }
    fn move_traits() where Move: Send + Sync + Clone + Debug + PartialEq + Eq {}

    const _: std::ops::RangeInclusive<usize> = Pattern::LENGTHS;
    fn pattern_blank(length: usize) -> Option<Pattern> { Pattern::blank(length) }
    fn pattern_with(it: Pattern, letter: words::Letter, places: Places) -> Pattern { Pattern::with(it, letter, places) }
    fn pattern_shown(it: Pattern) -> impl ExactSizeIterator<Item = Option<words::Letter>> { Pattern::shown(it) }
    fn pattern_blanks(it: Pattern) -> Places { Pattern::blanks(it) }
    fn pattern_fits(it: &Pattern, spelling: &str) -> bool { Pattern::fits(it, spelling) }
    fn pattern_traits() where Pattern: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord {}

    fn places_shape(it: Places) { let Places(part0) = it; is::<u16>(&part0); }
    const _: Places = Places::NONE;
    fn places_of(letter: words::Letter, spelling: &str) -> Places { Places::of(letter, spelling) }
    fn places_contains(it: Places, place: usize) -> bool { Places::contains(it, place) }
    fn places_toggled(it: Places, place: usize) -> Places { Places::toggled(it, place) }
    fn places_count(it: Places) -> usize { Places::count(it) }
    fn places_traits() where Places: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn puzzle_shape(it: Puzzle) { let Puzzle { word, difficulty, category, clue } = it; is::<words::Word>(&word); is::<words::Difficulty>(&difficulty); is::<Option<words::Category>>(&category); is::<Option<String>>(&clue); }
    fn puzzle_traits() where Puzzle: Send + Sync + Clone + Debug + PartialEq + Eq + From<words::Word> {}

    fn refusal_shape(it: Refusal) { match it { Refusal::ClueTaken | Refusal::LastGuess | Refusal::Finished | Refusal::Contradiction | Refusal::Unfinished => {} Refusal::Repeated(part0) => { is::<words::Letter>(&part0); } Refusal::OtherAlphabet(part0) => { is::<words::Letter>(&part0); } } }
    fn refusal_traits() where Refusal: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn round_clue_on_offer(it: &Round) -> Result<(), Refusal> { Round::clue_on_offer(it) }
    fn round_puzzle(it: &Round) -> &Puzzle { Round::puzzle(it) }
    fn round_countdown(it: &Round) -> Option<games::Countdown> { Round::countdown(it) }
    fn round_has_clue(it: &Round) -> bool { Round::has_clue(it) }
    fn round_guesses(it: &Round) -> &[words::Letter] { Round::guesses(it) }
    fn round_verdict(it: &Round, letter: words::Letter) -> Option<bool> { Round::verdict(it, letter) }
    fn round_bad_guesses(it: &Round) -> u8 { Round::bad_guesses(it) }
    fn round_guesses_left(it: &Round) -> u8 { Round::guesses_left(it) }
    fn round_shows(it: &Round, tile: &words::Tile) -> bool { Round::shows(it, tile) }
    fn round_word_so_far(it: &Round) -> String { Round::word_so_far(it) }
    fn round_outcome(it: &Round) -> Option<games::Outcome> { Round::outcome(it) }
    fn round_score(it: &Round) -> u32 { Round::score(it) }
    fn round_traits() where Round: Send + Sync + Clone + Debug + PartialEq + Eq {}
    fn call_classic(stock: games::Stock<'_>, difficulty: words::Difficulty, seed: u32) -> Option<Deal> { classic(stock, difficulty, seed) }
    fn call_daily(pool: &words::DailyPool, day: u32) -> Option<Deal> { daily(pool, day) }
    fn call_evasive(answers: &words::Answers, difficulty: words::Difficulty, seed: u32) -> Option<Deal> { evasive(answers, difficulty, seed) }
    fn call_given(words: &[words::Word], mode: Mode) -> Option<Deal> { given(words, mode) }
    fn call_streak(stock: games::Stock<'_>, seed: u32) -> Option<Deal> { streak(stock, seed) }
}

mod games_hangman_coach_module {
    use recess::games::hangman::coach::{Action, Chance, Coach, Guess, Played, Review, Step, Unreviewable};
    use recess::games::hangman;
    use recess::games::hangman::solver;
    use recess::words;
    use super::*;

    fn action_shape(it: Action) { match it { Action::Clue => {} Action::Guess(part0) => { is::<words::Letter>(&part0); } } }
    fn action_traits() where Action: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn chance_shape(it: Chance) { let Chance { letter, holders, possible } = it; is::<words::Letter>(&letter); is::<usize>(&holders); is::<usize>(&possible); }
    fn chance_percent(it: Chance) -> usize { Chance::percent(it) }
    fn chance_traits() where Chance: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn coach_new<'a>(played: Played<'_>, answers: &'a words::Answers, dictionary: Option<&'a words::Lexicon>) -> Result<Coach<'a>, Unreviewable> { Coach::<'a>::new(played, answers, dictionary) }
    fn coach_traits() where Coach<'static>: Send + Sync + Clone + Debug + solver::Task<Output = Review<'static>> {}

    fn guess_shape<'a>(it: Guess<'a>) { let Guess { played, best, is_hit, examples } = it; is::<Chance>(&played); is::<Chance>(&best); is::<bool>(&is_hit); is::<Vec<&'a str>>(&examples); }
    fn guess_traits() where Guess<'static>: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn played_shape<'a>(it: Played<'a>) { let Played { word, category, allowance, actions } = it; is::<&'a words::Word>(&word); is::<Option<words::Category>>(&category); is::<hangman::Allowance>(&allowance); is::<&'a [Action]>(&actions); }
    fn played_traits() where Played<'static>: Send + Sync + Clone + Copy + Debug {}

    fn review_shape<'a>(it: Review<'a>) { let Review { source, steps, skill, luck } = it; is::<solver::Source>(&source); is::<Vec<Step<'a>>>(&steps); is::<usize>(&skill); is::<usize>(&luck); }
    fn review_traits() where Review<'static>: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn step_shape<'a>(it: Step<'a>) { match it { Step::Clue => {} Step::Guess(part0) => { is::<Guess<'a>>(&part0); } } }
    fn step_traits() where Step<'static>: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn unreviewable_shape(it: Unreviewable) { match it { Unreviewable::NotPlainEnglish | Unreviewable::NeedsDictionary | Unreviewable::Unknown | Unreviewable::NoGuesses => {} _ => {} } }
    fn unreviewable_traits() where Unreviewable: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}
}

mod games_hangman_evil_module {
    use recess::games::hangman::evil::{Turn, answer, dodge, first_word, review};
    use recess::games;
    use recess::games::hangman;
    use recess::words;
    use super::*;

    fn turn_shape(it: Turn) { let Turn { guess, is_hit, dropped, held, before, after } = it; is::<words::Letter>(&guess); is::<bool>(&is_hit); is::<Option<words::Word>>(&dropped); is::<words::Word>(&held); is::<usize>(&before); is::<usize>(&after); }
    fn turn_traits() where Turn: Send + Sync + Clone + Debug + PartialEq + Eq {}
    fn call_answer(game: &hangman::Hangman, guess: words::Letter, answers: &words::Answers) -> hangman::Move { answer(game, guess, answers) }
    fn call_dodge(answers: &words::Answers, word: &words::Word, tried: &[words::Letter], guess: words::Letter, random: &mut games::Random) -> Option<words::Word> { dodge(answers, word, tried, guess, random) }
    fn call_first_word(answers: &words::Answers, length: usize, random: &mut games::Random) -> Option<words::Word> { first_word(answers, length, random) }
    fn call_review(answers: &words::Answers, first: &words::Word, guesses: &[(words::Letter, Option<words::Word>)]) -> Vec<Turn> { review(answers, first, guesses) }
}

mod games_hangman_solver_module {
    use recess::games::hangman::solver::{Guesser, Source, Task, fewest_losses, greedy_misses};
    use recess::games::hangman;
    use recess::words;
    use super::*;

    fn guesser_new<'a>(pattern: hangman::Pattern, spellings: &[&'a str], lives: u8) -> Option<Guesser<'a>> { Guesser::<'a>::new(pattern, spellings, lives) }
    fn guesser_traits() where Guesser<'static>: Send + Sync + Clone + Debug + Task<Output = words::Letter> {}

    fn source_shape(it: Source) { match it { Source::Answers | Source::Dictionary => {} Source::Category(part0) => { is::<words::Category>(&part0); } } }
    fn source_traits() where Source: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn task_work<It: Task>(it: &mut It) -> Option<It::Output> { <It as Task>::work(it) }
    fn task_finish<It: Task>(it: It) -> It::Output where It: Sized { <It as Task>::finish(it) }
    impl Task for Bare { type Output = Bare; fn work(&mut self) -> Option<Self::Output> { unreachable!() } }
    fn task_object(_: &dyn Task<Output = ()>) {}
    fn call_fewest_losses(pattern: hangman::Pattern, spellings: &[&str], lives: u8) -> usize { fewest_losses(pattern, spellings, lives) }
    fn call_greedy_misses<'a>(words: &[&'a str]) -> std::collections::BTreeMap<&'a str, u32> { greedy_misses(words) }
}

mod games_hunt_module {
    use recess::games::hunt::{Clock, Deal, Event, Hunt, Move, PoorRack, Rack, Refusal, Tray, drawn, given};
    use recess::choice;
    use recess::games;
    use recess::records;
    use recess::words;
    use super::*;

    fn clock_shape(it: Clock) { match it { Clock::Timed | Clock::Untimed => {} } }
    fn clock_traits() where Clock: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn deal_racks(it: &Deal) -> &[Rack] { Deal::racks(it) }
    fn deal_traits() where Deal: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn event_shape(it: Event) { match it { Event::RoundEnded | Event::NextRound => {} Event::Found { points, is_bonus, opens_next } => { is::<u32>(&points); is::<bool>(&is_bonus); is::<bool>(&opens_next); } } }
    fn event_traits() where Event: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn hunt_deal(it: &Hunt) -> &Deal { Hunt::deal(it) }
    fn hunt_round_number(it: &Hunt) -> usize { Hunt::round_number(it) }
    fn hunt_rack(it: &Hunt) -> &Rack { Hunt::rack(it) }
    fn hunt_found(it: &Hunt) -> &[String] { Hunt::found(it) }
    fn hunt_rounds(it: &Hunt) -> impl Iterator<Item = (&Rack, &[String])> { Hunt::rounds(it) }
    fn hunt_has_full_word(it: &Hunt) -> bool { Hunt::has_full_word(it) }
    fn hunt_is_round_over(it: &Hunt) -> bool { Hunt::is_round_over(it) }
    fn hunt_countdown(it: &Hunt) -> Option<games::Countdown> { Hunt::countdown(it) }
    fn hunt_traits() where Hunt: Send + Sync + Clone + Debug + PartialEq + Eq + games::Game<Deal = Deal, Move = Move, Event = Event, Refusal = Refusal> + records::Summary {}

    fn move_shape(it: Move) { match it { Move::EndRound | Move::NextRound => {} Move::Submit(part0) => { is::<String>(&part0); } Move::Bonus(part0) => { is::<String>(&part0); } } }
    fn move_traits() where Move: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn poor_rack_traits() where PoorRack: Send + Sync + Clone + Debug + PartialEq + Eq + Error + Display {}

    fn rack_shape(it: Rack) { let Rack { word, common, .. } = it; is::<words::Word>(&word); is::<Vec<String>>(&common); }
    fn rack_traits() where Rack: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn refusal_shape(it: Refusal) { match it { Refusal::TooShort | Refusal::OtherTiles | Refusal::Repeated | Refusal::NotCommon | Refusal::RoundOver | Refusal::RoundUnfinished => {} } }
    fn refusal_traits() where Refusal: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn tray_new(rack: &Rack) -> Tray { Tray::new(rack) }
    fn tray_tiles(it: &Tray) -> impl Iterator<Item = (usize, &words::Tile)> { Tray::tiles(it) }
    fn tray_is_picked(it: &Tray, tile: usize) -> bool { Tray::is_picked(it, tile) }
    fn tray_pick(it: &mut Tray, tile: usize) -> bool { Tray::pick(it, tile) }
    fn tray_pick_letter(it: &mut Tray, letter: words::Letter) -> bool { Tray::pick_letter(it, letter) }
    fn tray_put_back(it: &mut Tray) -> bool { Tray::put_back(it) }
    fn tray_word(it: &Tray) -> String { Tray::word(it) }
    fn tray_take_word(it: &mut Tray) -> String { Tray::take_word(it) }
    fn tray_shuffle(it: &mut Tray, lexicon: &words::Lexicon, random: &mut games::Random) { Tray::shuffle(it, lexicon, random) }
    fn tray_traits() where Tray: Send + Sync + Clone + Debug + PartialEq + Eq {}
    fn call_drawn(stock: games::Stock<'_>, difficulty: words::Difficulty, clock: Clock, seed: u32) -> Option<Deal> { drawn(stock, difficulty, clock, seed) }
    fn call_given(words: &[words::Word], answers: &words::Answers, lexicon: &words::Lexicon, clock: Clock, seed: u32) -> Result<Option<Deal>, PoorRack> { given(words, answers, lexicon, clock, seed) }
}

mod games_reverse_module {
    use recess::games::reverse::{Deal, Disagreement, Event, Knowledge, Move, Refusal, Reply, Reverse, Slip, Stuck, Thinking, Thought};
    use recess::games;
    use recess::games::hangman;
    use recess::games::hangman::solver;
    use recess::records;
    use recess::words;
    use super::*;

    fn deal_shape(it: Deal) { let Deal { allowance } = it; is::<hangman::Allowance>(&allowance); }
    fn deal_traits() where Deal: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn disagreement_shape(it: Disagreement) { match it { Disagreement::NotPlainEnglish => {} Disagreement::Length { said, typed } => { is::<usize>(&said); is::<usize>(&typed); } Disagreement::Slips(part0) => { is::<Vec<Slip>>(&part0); } } }
    fn disagreement_traits() where Disagreement: Send + Sync + Clone + Debug + PartialEq + Eq + Error + Display {}

    fn event_shape(it: Event) { match it { Event::Length(part0) => { is::<u8>(&part0); } Event::Asked(part0) => { is::<words::Letter>(&part0); } Event::Hit(part0, part1) => { is::<words::Letter>(&part0); is::<usize>(&part1); } Event::Miss(part0) => { is::<words::Letter>(&part0); } Event::Undone(part0) => { is::<words::Letter>(&part0); } } }
    fn event_traits() where Event: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn knowledge_shape(it: Knowledge) { match it { Knowledge::Spelling => {} Knowledge::Answers(part0) => { is::<usize>(&part0); } Knowledge::Dictionary(part0) => { is::<usize>(&part0); } } }
    fn knowledge_traits() where Knowledge: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn move_shape(it: Move) { match it { Move::Undo => {} Move::Length(part0) => { is::<u8>(&part0); } Move::Guess(part0) => { is::<words::Letter>(&part0); } Move::Answer(part0) => { is::<hangman::Places>(&part0); } } }
    fn move_traits() where Move: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn refusal_shape(it: Refusal) { match it { Refusal::BadLength | Refusal::OutOfTurn | Refusal::NotBlank | Refusal::NothingToUndo | Refusal::Finished => {} Refusal::BadLetter(part0) => { is::<words::Letter>(&part0); } } }
    fn refusal_traits() where Refusal: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn reply_shape(it: Reply) { let Reply { letter, .. } = it; is::<words::Letter>(&letter); }
    fn reply_traits() where Reply: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn reverse_check(it: &Reverse, word: &words::Word) -> Result<(), Disagreement> { Reverse::check(it, word) }
    fn reverse_deal(it: &Reverse) -> Deal { Reverse::deal(it) }
    fn reverse_pattern(it: &Reverse) -> Option<hangman::Pattern> { Reverse::pattern(it) }
    fn reverse_replies(it: &Reverse) -> &[Reply] { Reverse::replies(it) }
    fn reverse_asking(it: &Reverse) -> Option<words::Letter> { Reverse::asking(it) }
    fn reverse_awaits_guess(it: &Reverse) -> bool { Reverse::awaits_guess(it) }
    fn reverse_bad_guesses(it: &Reverse) -> u8 { Reverse::bad_guesses(it) }
    fn reverse_guesses_left(it: &Reverse) -> u8 { Reverse::guesses_left(it) }
    fn reverse_traits() where Reverse: Send + Sync + Clone + Debug + PartialEq + Eq + games::Game<Deal = Deal, Move = Move, Event = Event, Refusal = Refusal> + records::Summary {}

    fn slip_shape(it: Slip) { let Slip { letter, marked, actual } = it; is::<words::Letter>(&letter); is::<hangman::Places>(&marked); is::<hangman::Places>(&actual); }
    fn slip_traits() where Slip: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn stuck_shape(it: Stuck) { match it { Stuck::OutOfTurn | Stuck::NeedsDictionary => {} } }
    fn stuck_traits() where Stuck: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn thinking_new<'a>(game: &Reverse, answers: &'a words::Answers, dictionary: Option<&'a words::Lexicon>) -> Result<Thinking<'a>, Stuck> { Thinking::<'a>::new(game, answers, dictionary) }
    fn thinking_traits() where Thinking<'static>: Send + Sync + Clone + Debug + solver::Task<Output = Thought<'static>> {}

    fn thought_shape<'a>(it: Thought<'a>) { let Thought { letter, knowledge, examples } = it; is::<words::Letter>(&letter); is::<Knowledge>(&knowledge); is::<Vec<&'a str>>(&examples); }
    fn thought_traits() where Thought<'static>: Send + Sync + Clone + Debug + PartialEq + Eq {}
}

mod games_scramble_module {
    use recess::games::scramble::{Attempt, Deal, Event, Mode, Move, Puzzle, Refusal, Scramble, Slot, daily, drawn, given};
    use recess::choice;
    use recess::games;
    use recess::records;
    use recess::words;
    use super::*;

    fn attempt_puzzle(it: &Attempt) -> &Puzzle { Attempt::puzzle(it) }
    fn attempt_order(it: &Attempt) -> &[usize] { Attempt::order(it) }
    fn attempt_slots(it: &Attempt) -> &[Slot] { Attempt::slots(it) }
    fn attempt_cursor(it: &Attempt) -> Option<usize> { Attempt::cursor(it) }
    fn attempt_shown(it: &Attempt, slot: usize) -> Option<&words::Tile> { Attempt::shown(it, slot) }
    fn attempt_is_free(it: &Attempt, tile: usize) -> bool { Attempt::is_free(it, tile) }
    fn attempt_wrong_letters(it: &Attempt) -> Vec<words::Letter> { Attempt::wrong_letters(it) }
    fn attempt_has_clue(it: &Attempt) -> bool { Attempt::has_clue(it) }
    fn attempt_time(it: &Attempt) -> games::Millis { Attempt::time(it) }
    fn attempt_charged(it: &Attempt) -> games::Millis { Attempt::charged(it) }
    fn attempt_is_timed_out(it: &Attempt) -> bool { Attempt::is_timed_out(it) }
    fn attempt_can_hint(it: &Attempt) -> bool { Attempt::can_hint(it) }
    fn attempt_solution(it: &Attempt) -> Option<&words::Word> { Attempt::solution(it) }
    fn attempt_traits() where Attempt: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn deal_shape(it: Deal) { let Deal { is_timed_by_word, .. } = it; is::<bool>(&is_timed_by_word); }
    fn deal_puzzles(it: &Deal) -> &[Puzzle] { Deal::puzzles(it) }
    fn deal_traits() where Deal: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn event_shape(it: Event) { match it { Event::Solved | Event::Clue | Event::Shuffled | Event::Skipped => {} Event::Placed(part0, part1) => { is::<words::Letter>(&part0); is::<u32>(&part1); } Event::Wrong(part0) => { is::<words::Letter>(&part0); } Event::TookBack(part0) => { is::<words::Letter>(&part0); } Event::Hinted(part0, part1) => { is::<words::Letter>(&part0); is::<usize>(&part1); } } }
    fn event_traits() where Event: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn mode_shape(it: Mode) { match it { Mode::Classic | Mode::Relaxed | Mode::Hunt | Mode::Daily => {} } }
    fn mode_traits() where Mode: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn move_shape(it: Move) { match it { Move::Backspace | Move::Hint | Move::BuyClue | Move::Skip => {} Move::Type(part0) => { is::<words::Letter>(&part0); } Move::Tap(part0) => { is::<usize>(&part0); } Move::Shuffle(part0) => { is::<games::Arrangement>(&part0); } } }
    fn move_traits() where Move: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn puzzle_shape(it: Puzzle) { let Puzzle { word, anagrams, order, category } = it; is::<words::Word>(&word); is::<Vec<words::Word>>(&anagrams); is::<games::Arrangement>(&order); is::<Option<words::Category>>(&category); }
    fn puzzle_traits() where Puzzle: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn refusal_shape(it: Refusal) { match it { Refusal::NothingTyped | Refusal::LastLetter | Refusal::ClueTaken | Refusal::NoSuchTile => {} Refusal::Repeated(part0) => { is::<words::Letter>(&part0); } } }
    fn refusal_traits() where Refusal: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    const _: u32 = Scramble::MISTAKE_SECONDS;
    const _: u32 = Scramble::HELP_SECONDS;
    const _: u32 = Scramble::HELP_POINTS;
    fn scramble_deal(it: &Scramble) -> &Deal { Scramble::deal(it) }
    fn scramble_attempts(it: &Scramble) -> &[Attempt] { Scramble::attempts(it) }
    fn scramble_attempt(it: &Scramble) -> &Attempt { Scramble::attempt(it) }
    fn scramble_last_finished(it: &Scramble) -> Option<&Attempt> { Scramble::last_finished(it) }
    fn scramble_words_solved(it: &Scramble) -> usize { Scramble::words_solved(it) }
    fn scramble_countdown(it: &Scramble) -> Option<games::Countdown> { Scramble::countdown(it) }
    fn scramble_points(it: &Scramble, attempt: &Attempt) -> u32 { Scramble::points(it, attempt) }
    fn scramble_traits() where Scramble: Send + Sync + Clone + Debug + PartialEq + Eq + games::Game<Deal = Deal, Move = Move, Event = Event, Refusal = Refusal> + records::Summary {}

    fn slot_shape(it: Slot) { match it { Slot::Fixed | Slot::Empty => {} Slot::Typed { tile, points } => { is::<usize>(&tile); is::<u32>(&points); } Slot::Hinted(part0) => { is::<usize>(&part0); } } }
    fn slot_traits() where Slot: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}
    fn call_daily(pool: &words::DailyPool, day: u32) -> Option<Deal> { daily(pool, day) }
    fn call_drawn(stock: games::Stock<'_>, mode: Mode, difficulty: words::Difficulty, seed: u32) -> Option<Deal> { drawn(stock, mode, difficulty, seed) }
    fn call_given(words: &[words::Word], lexicon: &words::Lexicon, mode: Mode, difficulty: words::Difficulty, seed: u32) -> Option<Deal> { given(words, lexicon, mode, difficulty, seed) }
}

mod games_snake_module {
    use recess::games::snake::{Apple, Autopilot, Board, Body, Cell, Deal, Diet, Direction, Driver, Field, Goal, Level, LevelError, Mode, Obstacle, Outlook, Refusal, Segment, Size, Snake, Speed, Start, Turn, arcade, classic, daily, level, versus, watch, wrap};
    use recess::choice;
    use recess::games;
    use recess::linked_list;
    use recess::records;
    use recess::words;
    use super::*;

    fn apple_shape(it: Apple) { let Apple { cell, is_golden, born, life } = it; is::<Cell>(&cell); is::<bool>(&is_golden); is::<u32>(&born); is::<Option<u32>>(&life); }
    fn apple_points(it: Apple) -> u32 { Apple::points(it) }
    fn apple_traits() where Apple: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn autopilot_new(board: &Board) -> Autopilot { Autopilot::new(board) }
    fn autopilot_steer(it: &mut Autopilot, field: &Field) -> Direction { Autopilot::steer(it, field) }
    fn autopilot_steer_body(it: &mut Autopilot, body: &[Cell], apple: Cell) -> Option<Direction> { Autopilot::steer_body(it, body, apple) }
    fn autopilot_path(it: &Autopilot) -> impl Iterator<Item = Cell> { Autopilot::path(it) }
    fn autopilot_traits() where Autopilot: Send + Sync + Clone + Debug {}

    fn board_shape(it: Board) { let Board { portals, wraps, .. } = it; is::<Vec<[Cell; 2]>>(&portals); is::<bool>(&wraps); }
    fn board_new(rows: u8, columns: u8) -> Board { Board::new(rows, columns) }
    fn board_rows(it: &Board) -> u8 { Board::rows(it) }
    fn board_columns(it: &Board) -> u8 { Board::columns(it) }
    fn board_cells(it: &Board) -> impl Iterator<Item = Cell> + use<> { Board::cells(it) }
    fn board_build_wall(it: &mut Board, cell: Cell) { Board::build_wall(it, cell) }
    fn board_is_wall(it: &Board, cell: Cell) -> bool { Board::is_wall(it, cell) }
    fn board_is_floor(it: &Board, cell: Cell) -> bool { Board::is_floor(it, cell) }
    fn board_ahead(it: &Board, cell: Cell, direction: Direction) -> Option<Cell> { Board::ahead(it, cell, direction) }
    fn board_distance(it: &Board, from: Cell, to: Cell) -> Option<u32> { Board::distance(it, from, to) }
    fn board_traits() where Board: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn body_segments(it: &Body) -> &linked_list::LinkedList<Segment> { Body::segments(it) }
    fn body_head(it: &Body) -> Segment { Body::head(it) }
    fn body_vacated(it: &Body) -> Option<Segment> { Body::vacated(it) }
    fn body_next_heading(it: &Body) -> Direction { Body::next_heading(it) }
    fn body_has_crashed(it: &Body) -> bool { Body::has_crashed(it) }
    fn body_traits() where Body: Send + Sync + Clone + Debug + PartialEq {}

    fn cell_shape(it: Cell) { let Cell { row, column } = it; is::<u8>(&row); is::<u8>(&column); }
    const fn cell_new(row: u8, column: u8) -> Cell { Cell::new(row, column) }
    fn cell_beside(it: Cell, direction: Direction) -> Cell { Cell::beside(it, direction) }
    fn cell_traits() where Cell: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash + Display {}

    fn deal_shape(it: Deal) { let Deal { board, starts, step, diet, goal, seed } = it; is::<Board>(&board); is::<Vec<Start>>(&starts); is::<games::Millis>(&step); is::<Diet>(&diet); is::<Goal>(&goal); is::<u32>(&seed); }
    fn deal_traits() where Deal: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn diet_shape(it: Diet) { match it { Diet::Classic { grow_every } => { is::<u8>(&grow_every); } Diet::Arcade { has_golden } => { is::<bool>(&has_golden); } } }
    fn diet_traits() where Diet: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn direction_shape(it: Direction) { match it { Direction::Up | Direction::Right | Direction::Down | Direction::Left => {} } }
    const _: [Direction; 4] = Direction::ALL;
    fn direction_opposite(it: Direction) -> Direction { Direction::opposite(it) }
    fn direction_offset(it: Direction) -> (i8, i8) { Direction::offset(it) }
    fn direction_traits() where Direction: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash {}

    fn driver_new(player: usize) -> Driver { Driver::new(player) }
    fn driver_tick(it: &mut Driver, session: &mut games::Session<Snake>, passed: games::Millis, speed: u32, steer: &mut dyn FnMut(&Field) -> Direction) -> bool { Driver::tick(it, session, passed, speed, steer) }
    fn driver_traits() where Driver: Send + Sync {}

    fn field_new(deal: &Deal, seed: u32) -> Field { Field::new(deal, seed) }
    fn field_board(it: &Field) -> &Board { Field::board(it) }
    fn field_bodies(it: &Field) -> &[Body] { Field::bodies(it) }
    fn field_apples(it: &Field) -> &[Apple] { Field::apples(it) }
    fn field_apple(it: &Field) -> Option<Apple> { Field::apple(it) }
    fn field_just_eaten(it: &Field) -> &[Apple] { Field::just_eaten(it) }
    fn field_steps(it: &Field) -> u32 { Field::steps(it) }
    fn field_meals(it: &Field) -> u32 { Field::meals(it) }
    fn field_is_occupied(it: &Field, cell: Cell) -> bool { Field::is_occupied(it, cell) }
    fn field_is_full(it: &Field) -> bool { Field::is_full(it) }
    fn field_has_crash(it: &Field) -> bool { Field::has_crash(it) }
    fn field_turn(it: &mut Field, player: usize, direction: Direction) -> Result<(), Refusal> { Field::turn(it, player, direction) }
    fn field_step(it: &mut Field) { Field::step(it) }
    fn field_outlook(it: &Field, direction: Direction) -> Outlook { Field::outlook(it, direction) }
    fn field_traits() where Field: Send + Sync + Clone + Debug + PartialEq {}

    fn goal_shape(it: Goal) { match it { Goal::FillBoard => {} Goal::Apples(part0) => { is::<u16>(&part0); } Goal::Rounds(part0) => { is::<u8>(&part0); } } }
    fn goal_traits() where Goal: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn level_shape(it: Level) { let Level { name, board, start, .. } = it; is::<&'static str>(&name); is::<Board>(&board); is::<Start>(&start); }
    fn level_all() -> impl Iterator<Item = Result<Level, LevelError>> { Level::all() }
    fn level_numbered(number: usize) -> Option<Level> { Level::numbered(number) }
    const _: usize = Level::COUNT;
    fn level_parse(text: &'static str) -> Result<Level, LevelError> { Level::parse(text) }
    fn level_traits() where Level: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn level_error_shape(it: LevelError) { match it { LevelError::Header | LevelError::Map | LevelError::Portal | LevelError::Start => {} _ => {} } }
    fn level_error_traits() where LevelError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn mode_shape(it: Mode) { match it { Mode::Classic | Mode::Arcade | Mode::Wrap | Mode::Levels | Mode::Versus | Mode::Watch | Mode::Daily => {} } }
    fn mode_traits() where Mode: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn obstacle_shape(it: Obstacle) { match it { Obstacle::Edge | Obstacle::Wall | Obstacle::OwnBody | Obstacle::Rival => {} } }
    fn obstacle_traits() where Obstacle: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn outlook_shape(it: Outlook) { let Outlook { clear, leap, obstacle } = it; is::<u32>(&clear); is::<Option<u32>>(&leap); is::<Obstacle>(&obstacle); }
    fn outlook_traits() where Outlook: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn refusal_shape(it: Refusal) { match it { Refusal::NotATurn | Refusal::TooManyTurns | Refusal::NoSuchSnake => {} } }
    fn refusal_traits() where Refusal: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn segment_shape(it: Segment) { let Segment { cell, heading } = it; is::<Cell>(&cell); is::<Direction>(&heading); }
    fn segment_traits() where Segment: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn size_shape(it: Size) { match it { Size::Small | Size::Medium | Size::Large => {} } }
    fn size_traits() where Size: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn snake_beats(it: &Snake) -> u32 { Snake::beats(it) }
    fn snake_deal(it: &Snake) -> &Deal { Snake::deal(it) }
    fn snake_field(it: &Snake) -> &Field { Snake::field(it) }
    fn snake_stepped_at(it: &Snake) -> games::Millis { Snake::stepped_at(it) }
    fn snake_round(it: &Snake) -> u32 { Snake::round(it) }
    fn snake_rounds_won(it: &Snake) -> &[u8] { Snake::rounds_won(it) }
    fn snake_survivor(it: &Snake) -> Option<usize> { Snake::survivor(it) }
    fn snake_count_in(it: &Snake) -> games::Millis { Snake::count_in(it) }
    fn snake_star_limits(it: &Snake) -> [u32; 2] { Snake::star_limits(it) }
    fn snake_stars(it: &Snake) -> Option<u8> { Snake::stars(it) }
    fn snake_traits() where Snake: Send + Sync + Clone + Debug + PartialEq + games::Game<Deal = Deal, Move = Turn, Event = (), Refusal = Refusal> + records::Summary {}

    fn speed_shape(it: Speed) { match it { Speed::Slowest | Speed::Slow | Speed::Medium | Speed::Fast | Speed::Fastest => {} } }
    fn speed_traits() where Speed: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice + From<words::Difficulty> {}

    fn start_shape(it: Start) { let Start { head, heading, length } = it; is::<Cell>(&head); is::<Direction>(&heading); is::<u16>(&length); }
    fn start_traits() where Start: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn turn_shape(it: Turn) { let Turn { player, direction } = it; is::<usize>(&player); is::<Direction>(&direction); }
    fn turn_traits() where Turn: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}
    fn call_arcade(size: Size, speed: Speed, seed: u32) -> Deal { arcade(size, speed, seed) }
    fn call_classic(difficulty: words::Difficulty, seed: u32) -> Deal { classic(difficulty, seed) }
    fn call_daily(day: u32) -> Deal { daily(day) }
    fn call_level(level_: Level, speed: Speed, seed: u32) -> Deal { level(level_, speed, seed) }
    fn call_versus(size: Size, speed: Speed, seed: u32) -> Deal { versus(size, speed, seed) }
    fn call_watch(size: Size, speed: Speed, seed: u32) -> Deal { watch(size, speed, seed) }
    fn call_wrap(size: Size, speed: Speed, seed: u32) -> Deal { wrap(size, speed, seed) }
}

mod games_snake_rival_module {
    use recess::games::snake::rival::{Strength, steer};
    use recess::choice;
    use recess::games;
    use recess::games::snake;
    use super::*;

    fn strength_shape(it: Strength) { match it { Strength::Easy | Strength::Normal | Strength::Hard => {} } }
    fn strength_traits() where Strength: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}
    fn call_steer(field: &snake::Field, player: usize, strength: Strength, random: &mut games::Random) -> snake::Direction { steer(field, player, strength, random) }
}

mod linked_list_module {
    use recess::linked_list::{LinkedList};
    use super::*;

    fn linked_list_push_head<T>(it: &mut LinkedList<T>, value: T) { LinkedList::<T>::push_head(it, value) }
    fn linked_list_pop_tail<T>(it: &mut LinkedList<T>) -> Option<T> { LinkedList::<T>::pop_tail(it) }
    fn linked_list_head<T>(it: &LinkedList<T>) -> Option<&T> { LinkedList::<T>::head(it) }
    fn linked_list_tail<T>(it: &LinkedList<T>) -> Option<&T> { LinkedList::<T>::tail(it) }
    fn linked_list_len<T>(it: &LinkedList<T>) -> usize { LinkedList::<T>::len(it) }
    fn linked_list_is_empty<T>(it: &LinkedList<T>) -> bool { LinkedList::<T>::is_empty(it) }
    fn linked_list_iter<T>(it: &LinkedList<T>) -> impl Iterator<Item = &T> { LinkedList::<T>::iter(it) }
    fn linked_list_find<T>(it: &LinkedList<T>, wanted: &T) -> Option<usize> where T: PartialEq { LinkedList::<T>::find(it, wanted) }
    fn linked_list_traits() where LinkedList<u8>: Send + Sync + Clone + Debug + Default + PartialEq {}
}

mod records_module {
    use recess::records::{Address, AddressError, Backend, Challenge, Claim, Day, Finished, FormatError, History, Link, Mark, Mode, Moment, Motion, Occasion, Picture, Player, Reach, Saved, Settings, Setup, Source, Standing, Store, StoreError, Streak, Summary, Switch, Tally, Tape, Taped, Target, Theme};
    use recess::choice;
    use recess::games;
    use recess::games::hangman;
    use recess::games::hunt;
    use recess::games::scramble;
    use recess::games::snake;
    use recess::games::snake::rival;
    use recess::records::lists;
    use recess::words;
    use super::*;

    fn address_shape(it: Address) { match it { Address::Home | Address::Daily | Address::Stats | Address::Lists | Address::Results | Address::LinkedList | Address::Settings => {} Address::Game(part0) => { is::<Setup>(&part0); } Address::Linked(part0, part1) => { is::<Link>(&part0); is::<String>(&part1); } } }
    fn address_parse(fragment: &str, compose: fn(&str) -> String) -> Result<Address, AddressError> { Address::parse(fragment, compose) }
    fn address_screen(it: &Address) -> &'static str { Address::screen(it) }
    fn address_title(it: &Address) -> &'static str { Address::title(it) }
    fn address_traits() where Address: Send + Sync + Clone + Debug + PartialEq + Eq + Display {}

    fn address_error_shape(it: AddressError) { match it { AddressError::UnknownPage(part0) => { is::<String>(&part0); } AddressError::BadValue { name, value, expected } => { is::<String>(&name); is::<String>(&value); is::<String>(&expected); } AddressError::BadWord(part0, part1) => { is::<String>(&part0); is::<words::WordError>(&part1); } AddressError::Unreadable(part0) => { is::<String>(&part0); } _ => {} } }
    fn address_error_traits() where AddressError: Send + Sync + Clone + Debug + PartialEq + Eq + Error + Display {}

    fn backend_get<It: Backend>(it: &It, key: &str) -> Option<String> { <It as Backend>::get(it, key) }
    fn backend_set<It: Backend>(it: &It, key: &str, value: &str) -> Result<(), StoreError> { <It as Backend>::set(it, key, value) }
    fn backend_hold<It: Backend>(it: &It, key: &str, value: &str) { <It as Backend>::hold(it, key, value) }
    fn backend_remove<It: Backend>(it: &It, key: &str) { <It as Backend>::remove(it, key) }
    fn backend_keys<It: Backend>(it: &It, prefix: &str) -> Vec<String> { <It as Backend>::keys(it, prefix) }
    fn backend_get_all<It: Backend>(it: &It, keys: &[String]) -> Option<Vec<String>> { <It as Backend>::get_all(it, keys) }
    impl Backend for Bare { fn get(&self, _: &str) -> Option<String> { unreachable!() } fn set(&self, _: &str, _: &str) -> Result<(), StoreError> { unreachable!() } fn hold(&self, _: &str, _: &str) { unreachable!() } fn remove(&self, _: &str) { unreachable!() } fn keys(&self, _: &str) -> Vec<String> { unreachable!() } }
    fn backend_object(_: &dyn Backend) {}

    fn challenge_shape(it: Challenge) { let Challenge { board, sender, claim, tape } = it; is::<Setup>(&board); is::<Player>(&sender); is::<Claim>(&claim); is::<Tape>(&tape); }
    fn challenge_link(it: Challenge, base: &str, deal_alone: &Tape, score: u32) -> String { Challenge::link(it, base, deal_alone, score) }
    fn challenge_address(it: &Challenge) -> Address { Challenge::address(it) }
    fn challenge_parse(token: &str) -> Result<Challenge, FormatError> { Challenge::parse(token) }
    fn challenge_play<G: Taped>(it: &Challenge) -> Result<(games::Session<G>, Option<Target>), FormatError> { Challenge::play::<G>(it) }
    fn challenge_taken_up_at(it: Challenge, address: Address) -> Occasion { Challenge::taken_up_at(it, address) }
    fn challenge_traits() where Challenge: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn claim_shape(it: Claim) { match it { Claim::Replay | Claim::NoScore => {} Claim::Unchecked(part0) => { is::<u32>(&part0); } } }
    fn claim_traits() where Claim: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    const _: Day = Day::EPOCH;
    fn day_new(year: u32, month: u32, day: u32) -> Option<Day> { Day::new(year, month, day) }
    fn day_parse(text: &str) -> Option<Day> { Day::parse(text) }
    fn day_number(it: Day) -> u32 { Day::number(it) }
    fn day_parts(it: Day) -> [u32; 3] { Day::parts(it) }
    fn day_weekday(it: Day) -> u32 { Day::weekday(it) }
    fn day_plus(it: Day, days: u32) -> Day { Day::plus(it, days) }
    fn day_minus(it: Day, days: u32) -> Day { Day::minus(it, days) }
    fn day_first_of_month(it: Day) -> Day { Day::first_of_month(it) }
    fn day_traits() where Day: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Display {}

    fn finished_shape(it: Finished) { let Finished { id, day, board, player, score, time, marks, detail, outcome } = it; is::<String>(&id); is::<Day>(&day); is::<String>(&board); is::<Player>(&player); is::<u32>(&score); is::<games::Millis>(&time); is::<Vec<Mark>>(&marks); is::<String>(&detail); is::<games::Outcome>(&outcome); }
    fn finished_of<G: Summary>(session: &games::Session<G>, occasion: &Occasion, began: Day) -> Finished { Finished::of::<G>(session, occasion, began) }
    fn finished_keep(it: &mut Finished, store: Store<'_>, occasion: &Occasion, tape: &Tape, now: Moment, luck: u32) { Finished::keep(it, store, occasion, tape, now, luck) }
    fn finished_forget(it: &Finished, store: Store<'_>) { Finished::forget(it, store) }
    fn finished_load(store: Store<'_>, id: &str) -> Option<Finished> { Finished::load(store, id) }
    fn finished_save(it: &Finished, store: Store<'_>) -> Result<(), StoreError> { Finished::save(it, store) }
    fn finished_tape(it: &Finished, store: Store<'_>) -> Option<Tape> { Finished::tape(it, store) }
    fn finished_is_ordinary(it: &Finished) -> bool { Finished::is_ordinary(it) }
    fn finished_is_fair(it: &Finished) -> bool { Finished::is_fair(it) }
    fn finished_traits() where Finished: Send + Sync + Clone + Debug + PartialEq + Eq + Display {}

    fn format_error_shape(it: FormatError) { match it { FormatError::CutShort | FormatError::Damaged | FormatError::Newer => {} FormatError::PastLimit(part0, part1) => { is::<u32>(&part0); is::<&'static str>(&part1); } _ => {} } }
    fn format_error_traits() where FormatError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn history_shape(it: History) { let History(part0) = it; is::<Vec<Finished>>(&part0); }
    fn history_to_csv(it: &History) -> String { History::to_csv(it) }
    fn history_load(store: Store<'_>) -> History { History::load(store) }
    fn history_players(it: &History) -> Vec<&Player> { History::players(it) }
    fn history_on_board<'it>(it: &'it History, board: &str) -> Vec<&'it Finished> { History::on_board(it, board) }
    fn history_ranking<'it>(it: &'it History, board: &str) -> Vec<&'it Finished> { History::ranking(it, board) }
    fn history_bests(it: &History) -> Vec<&Finished> { History::bests(it) }
    fn history_standing(it: &History, result: &Finished) -> Option<Standing> { History::standing(it, result) }
    fn history_is_assisted_best(it: &History, result: &Finished) -> bool { History::is_assisted_best(it, result) }
    fn history_daily_streak(it: &History, daily: Mode, today: Day) -> Streak { History::daily_streak(it, daily, today) }
    fn history_traits() where History: Send + Sync + Clone + Debug + Default + PartialEq + Eq {}

    fn link_shape(it: Link) { match it { Link::Challenge | Link::Replay | Link::Race | Link::List | Link::Report | Link::Worksheet | Link::Projector => {} } }
    fn link_traits() where Link: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn mark_shape(it: Mark) { match it { Mark::Assisted | Mark::Seeded | Mark::Custom | Mark::Challenge | Mark::Archive | Mark::Shared => {} } }
    fn mark_traits() where Mark: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn mode_shape(it: Mode) { match it { Mode::Hangman(part0) => { is::<hangman::Mode>(&part0); } Mode::Scramble(part0) => { is::<scramble::Mode>(&part0); } Mode::Snake(part0) => { is::<snake::Mode>(&part0); } } }
    const _: [Mode; 3] = Mode::DAILIES;
    fn mode_is_daily(it: Mode) -> bool { Mode::is_daily(it) }
    fn mode_classic(it: Mode) -> Mode { Mode::classic(it) }
    fn mode_has_ghosts(it: Mode) -> bool { Mode::has_ghosts(it) }
    fn mode_is_played_to_win(it: Mode) -> bool { Mode::is_played_to_win(it) }
    fn mode_game_id(it: Mode) -> &'static str { Mode::game_id(it) }
    fn mode_game_label(it: Mode) -> &'static str { Mode::game_label(it) }
    fn mode_label(it: Mode) -> &'static str { Mode::label(it) }
    fn mode_traits() where Mode: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn moment_shape(it: Moment) { let Moment { day, millis } = it; is::<Day>(&day); is::<u64>(&millis); }
    fn moment_id(it: Moment, luck: u32) -> String { Moment::id(it, luck) }
    fn moment_traits() where Moment: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn motion_shape(it: Motion) { match it { Motion::System | Motion::Full | Motion::Reduced => {} } }
    fn motion_traits() where Motion: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn occasion_shape(it: Occasion) { let Occasion { address, setup, source } = it; is::<Address>(&address); is::<Setup>(&setup); is::<Source>(&source); }
    fn occasion_daily(mode: Mode, day: Day) -> Occasion { Occasion::daily(mode, day) }
    fn occasion_current_daily(mode: Mode, store: Store<'_>, now: Moment) -> Occasion { Occasion::current_daily(mode, store, now) }
    fn occasion_puzzle_day(it: &Occasion) -> Option<Day> { Occasion::puzzle_day(it) }
    fn occasion_lesson(it: &Occasion) -> Option<&lists::Lesson> { Occasion::lesson(it) }
    fn occasion_is_resumable(it: &Occasion) -> bool { Occasion::is_resumable(it) }
    fn occasion_has_fixed_deal(it: &Occasion) -> bool { Occasion::has_fixed_deal(it) }
    fn occasion_slot(it: &Occasion) -> String { Occasion::slot(it) }
    fn occasion_traits() where Occasion: Send + Sync + Clone + Debug + PartialEq + Eq + From<Setup> {}

    fn picture_shape(it: Picture) { match it { Picture::Gallows | Picture::Balloons | Picture::Snowman => {} } }
    fn picture_traits() where Picture: Send + Sync + From<lists::Gentle> + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    const _: usize = Player::LONGEST;
    fn player_new(text: &str) -> Player { Player::new(text) }
    fn player_current(store: Store<'_>) -> Player { Player::current(store) }
    fn player_make_current(it: &Player, store: Store<'_>) -> Result<(), StoreError> { Player::make_current(it, store) }
    fn player_or<'a>(it: &'a Player, nameless: &'a str) -> &'a str { Player::or(it, nameless) }
    fn player_traits() where Player: Send + Sync + Clone + Debug + Default + PartialEq + Eq + PartialOrd + Ord {}

    fn reach_shape(it: Reach) { match it { Reach::Screen | Reach::Focus => {} } }
    fn reach_traits() where Reach: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn saved_shape(it: Saved) { let Saved { began, result } = it; is::<Moment>(&began); is::<Option<String>>(&result); }
    fn saved_load(store: Store<'_>, occasion: &Occasion) -> Option<Saved> { Saved::load(store, occasion) }
    fn saved_resume<G: Taped>(store: Store<'_>, occasion: &Occasion) -> Option<(Saved, games::Session<G>)> { Saved::resume::<G>(store, occasion) }
    fn saved_save(it: &Saved, store: Store<'_>, occasion: &Occasion, tape: &Tape) -> Result<(), StoreError> { Saved::save(it, store, occasion, tape) }
    fn saved_is_finished(store: Store<'_>, occasion: &Occasion) -> bool { Saved::is_finished(store, occasion) }
    fn saved_discard(store: Store<'_>, occasion: &Occasion) { Saved::discard(store, occasion) }
    fn saved_traits() where Saved: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn settings_shape(it: Settings) { let Settings { theme, sound, motion, picture, allowance, keys, pad, stretch, by_move, letters } = it; is::<Theme>(&theme); is::<Switch>(&sound); is::<Motion>(&motion); is::<Picture>(&picture); is::<hangman::Allowance>(&allowance); is::<words::KeyLayout>(&keys); is::<Switch>(&pad); is::<games::Stretch>(&stretch); is::<Switch>(&by_move); is::<Reach>(&letters); }
    fn settings_menus(it: Settings) -> Vec<choice::Menu> { Settings::menus(it) }
    fn settings_set(it: &mut Settings, name: &str, id: &str) -> Option<()> { Settings::set(it, name, id) }
    fn settings_load(store: Store<'_>) -> Settings { Settings::load(store) }
    fn settings_ease(it: Settings, setup: &Setup) -> Option<games::Ease> { Settings::ease(it, setup) }
    fn settings_choose(it: &mut Settings, name: &str, id: &str, store: Store<'_>) -> Result<(), StoreError> { Settings::choose(it, name, id, store) }
    fn settings_traits() where Settings: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn setup_shape(it: Setup) { let Setup { mode, difficulty, category, clock, size, speed, level, rival, date, seed, words } = it; is::<Mode>(&mode); is::<Option<words::Difficulty>>(&difficulty); is::<Option<words::Category>>(&category); is::<Option<hunt::Clock>>(&clock); is::<Option<snake::Size>>(&size); is::<Option<snake::Speed>>(&speed); is::<Option<usize>>(&level); is::<Option<rival::Strength>>(&rival); is::<Option<Day>>(&date); is::<Option<u32>>(&seed); is::<Vec<words::Word>>(&words); }
    fn setup_path(it: &Setup) -> String { Setup::path(it) }
    fn setup_from_path(path: &str) -> Option<Setup> { Setup::from_path(path) }
    fn setup_set(it: &mut Setup, name: &str, value: &str) -> Result<(), AddressError> { Setup::set(it, name, value) }
    fn setup_new(mode: Mode) -> Setup { Setup::new(mode) }
    fn setup_afresh(it: &Setup) -> Setup { Setup::afresh(it) }
    fn setup_board(it: &Setup) -> Setup { Setup::board(it) }
    fn setup_takes_category(it: &Setup) -> bool { Setup::takes_category(it) }
    fn setup_has_two_players(it: &Setup) -> bool { Setup::has_two_players(it) }
    fn setup_can_wait(it: &Setup) -> bool { Setup::can_wait(it) }
    fn setup_untimed(it: Setup) -> Setup { Setup::untimed(it) }
    fn setup_label(it: &Setup) -> String { Setup::label(it) }
    fn setup_snake_speed(it: &Setup) -> snake::Speed { Setup::snake_speed(it) }
    fn setup_traits() where Setup: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn source_shape(it: Source) { match it { Source::Dealer => {} Source::Challenge(part0) => { is::<std::sync::Arc<Challenge>>(&part0); } Source::Lesson(part0) => { is::<std::sync::Arc<lists::Lesson>>(&part0); } } }
    fn source_traits() where Source: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn standing_shape(it: Standing) { let Standing { rank, of, is_personal_best } = it; is::<usize>(&rank); is::<usize>(&of); is::<bool>(&is_personal_best); }
    fn standing_traits() where Standing: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn store_shape<'a>(it: Store<'a>) { let Store(part0) = it; is::<&'a dyn Backend>(&part0); }
    fn store_read<T>(it: Store<'_>, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> { Store::<'_>::read::<T>(it, name, parse) }
    fn store_write(it: Store<'_>, name: &str, payload: &str) -> Result<(), StoreError> { Store::<'_>::write(it, name, payload) }
    fn store_remove(it: Store<'_>, name: &str) { Store::<'_>::remove(it, name) }
    fn store_erase(it: Store<'_>) { Store::<'_>::erase(it) }
    fn store_traits() where Store<'static>: Clone + Copy {}

    fn store_error_shape(it: StoreError) { match it { StoreError::Full | StoreError::Newer => {} _ => {} } }
    fn store_error_traits() where StoreError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn streak_shape(it: Streak) { let Streak { current, best } = it; is::<u32>(&current); is::<u32>(&best); }
    fn streak_of_days(days: Vec<Day>, today: Day) -> Streak { Streak::of_days(days, today) }
    fn streak_traits() where Streak: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn summary_detail<It: Summary>(it: &It) -> String { <It as Summary>::detail(it) }
    fn summary_squares<It: Summary>(session: &games::Session<It>) -> String { <It as Summary>::squares(session) }
    fn summary_is_assisted<It: Summary>(it: &It) -> bool { <It as Summary>::is_assisted(it) }
    fn summary_implies<It: Summary>(it: It) -> impl Taped { it }

    fn switch_shape(it: Switch) { match it { Switch::Off | Switch::On => {} } }
    fn switch_traits() where Switch: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn tally_shape(it: Tally) { let Tally { played, wins, .. } = it; is::<u32>(&played); is::<Streak>(&wins); }
    fn tally_of(results: &[&Finished]) -> Tally { Tally::of(results) }
    fn tally_average(it: Tally) -> u64 { Tally::average(it) }
    fn tally_win_rate(it: Tally) -> u64 { Tally::win_rate(it) }
    fn tally_traits() where Tally: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn tape_of<G: Taped>(session: &games::Session<G>) -> Tape { Tape::of::<G>(session) }
    fn tape_play<G: Taped>(it: &Tape) -> Result<games::Session<G>, FormatError> { Tape::play::<G>(it) }
    fn tape_traits() where Tape: Send + Sync + Clone + Debug + PartialEq + Eq {}


    fn target_shape(it: Target) { let Target { sender, score, is_checked, is_eased } = it; is::<Player>(&sender); is::<u32>(&score); is::<bool>(&is_checked); is::<bool>(&is_eased); }
    fn target_traits() where Target: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn theme_shape(it: Theme) { match it { Theme::System | Theme::Light | Theme::Dark => {} } }
    fn theme_traits() where Theme: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}
}

mod records_export_module {
    use recess::records::export::{ASKED_TO_PERSIST, ImportError, Imported, admit, merge, write};
    use recess::records;
    use super::*;

    const _: &str = ASKED_TO_PERSIST;

    fn import_error_shape(it: ImportError) { match it { ImportError::NotAnExport | ImportError::NoRoom => {} ImportError::Format(part0) => { is::<records::FormatError>(&part0); } _ => {} } }
    fn import_error_traits() where ImportError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display + From<records::FormatError> {}

    fn imported_shape(it: Imported) { let Imported { results, others, replays_left_out } = it; is::<usize>(&results); is::<usize>(&others); is::<usize>(&replays_left_out); }
    fn imported_traits() where Imported: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}
    fn call_admit(bytes: usize) -> Result<(), ImportError> { admit(bytes) }
    fn call_merge(store: records::Store<'_>, file: &str) -> Result<Imported, ImportError> { merge(store, file) }
    fn call_write(store: records::Store<'_>) -> String { write(store) }
}

mod records_lists_module {
    use recess::records::lists::{Accents, Anagrams, ClueTerms, Gentle, Gradebook, Lesson, ListGame, Order, Pupil, Report, Sheet, Terms, Unread, WordClock, WordList, WordMark};
    use recess::choice;
    use recess::games;
    use recess::games::hangman;
    use recess::games::scramble;
    use recess::records;
    use recess::words;
    use recess::words::list;
    use super::*;

    fn accents_shape(it: Accents) { match it { Accents::Forgiven | Accents::Matched => {} } }
    fn accents_traits() where Accents: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn anagrams_shape(it: Anagrams) { match it { Anagrams::Count | Anagrams::Refused => {} } }
    fn anagrams_traits() where Anagrams: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn clue_terms_shape(it: ClueTerms) { match it { ClueTerms::Shown | ClueTerms::Bought | ClueTerms::LeftOut => {} } }
    fn clue_terms_traits() where ClueTerms: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn gentle_shape(it: Gentle) { match it { Gentle::Balloons | Gentle::Snowman | Gentle::Gallows => {} } }
    fn gentle_traits() where Gentle: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn gradebook_shape(it: Gradebook) { let Gradebook { sheets, unread } = it; is::<Vec<Sheet>>(&sheets); is::<Vec<Unread>>(&unread); }
    fn gradebook_read(text: &str) -> Gradebook { Gradebook::read(text) }
    fn gradebook_traits() where Gradebook: Send + Sync + Clone + Debug + Default + PartialEq + Eq {}

    fn lesson_shape(it: Lesson) { let Lesson { list, teams, .. } = it; is::<WordList>(&list); is::<Option<usize>>(&teams); }
    fn lesson_new(list: WordList, teams: Option<usize>) -> Lesson { Lesson::new(list, teams) }
    fn lesson_held_at(it: Lesson, address: records::Address) -> records::Occasion { Lesson::held_at(it, address) }
    fn lesson_clue<'it>(it: &'it Lesson, word: &words::Word) -> Option<&'it str> { Lesson::clue(it, word) }
    fn lesson_sells_clues(it: &Lesson) -> bool { Lesson::sells_clues(it) }
    fn lesson_practice(it: &Lesson, words: &[&words::Word]) -> WordList { Lesson::practice(it, words) }
    fn lesson_hangman(it: &Lesson, seed: u32) -> Option<hangman::Deal> { Lesson::hangman(it, seed) }
    fn lesson_scramble(it: &Lesson, lexicon: &words::Lexicon, seed: u32) -> Option<scramble::Deal> { Lesson::scramble(it, lexicon, seed) }
    fn lesson_traits() where Lesson: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn list_game_shape(it: ListGame) { match it { ListGame::Hangman | ListGame::Scramble => {} } }
    fn list_game_traits() where ListGame: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn order_shape(it: Order) { match it { Order::AsListed | Order::Shuffled => {} } }
    fn order_traits() where Order: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn pupil_shape(it: Pupil) { let Pupil { name, score, marks, is_eased } = it; is::<records::Player>(&name); is::<u32>(&score); is::<Vec<WordMark>>(&marks); is::<bool>(&is_eased); }
    fn pupil_right(it: &Pupil) -> usize { Pupil::right(it) }
    fn pupil_traits() where Pupil: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn report_shape(it: Report) { let Report { list, game, pupil, tape } = it; is::<String>(&list); is::<ListGame>(&game); is::<records::Player>(&pupil); is::<records::Tape>(&tape); }
    fn report_address(it: &Report) -> records::Address { Report::address(it) }
    fn report_parse(token: &str) -> Result<Report, records::FormatError> { Report::parse(token) }
    fn report_check(it: &Report) -> Result<Pupil, records::FormatError> { Report::check(it) }
    fn report_traits() where Report: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn sheet_shape(it: Sheet) { let Sheet { list, game, words, pupils } = it; is::<String>(&list); is::<ListGame>(&game); is::<Vec<String>>(&words); is::<Vec<Pupil>>(&pupils); }
    fn sheet_right(it: &Sheet, column: usize) -> usize { Sheet::right(it, column) }
    fn sheet_to_csv(it: &Sheet) -> String { Sheet::to_csv(it) }
    fn sheet_traits() where Sheet: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn terms_shape(it: Terms) { let Terms { game, clock, picture, clues, order, anagrams, accents } = it; is::<ListGame>(&game); is::<WordClock>(&clock); is::<Gentle>(&picture); is::<ClueTerms>(&clues); is::<Order>(&order); is::<Anagrams>(&anagrams); is::<Accents>(&accents); }
    fn terms_menus(it: Terms) -> Vec<choice::Menu> { Terms::menus(it) }
    fn terms_set(it: &mut Terms, name: &str, id: &str) -> Option<()> { Terms::set(it, name, id) }
    fn terms_traits() where Terms: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq {}

    fn unread_shape(it: Unread) { let Unread { line, cause } = it; is::<usize>(&line); is::<records::FormatError>(&cause); }
    fn unread_traits() where Unread: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn word_clock_shape(it: WordClock) { match it { WordClock::Untimed | WordClock::Short | WordClock::Medium | WordClock::Long => {} } }
    fn word_clock_limit(it: WordClock) -> Option<games::Millis> { WordClock::limit(it) }
    fn word_clock_traits() where WordClock: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn word_list_shape(it: WordList) { let WordList { name, entries, terms } = it; is::<String>(&name); is::<Vec<list::Entry>>(&entries); is::<Terms>(&terms); }
    const _: usize = WordList::LONGEST_NAME;
    const _: usize = WordList::LONGEST_SMALL_CODE;
    const _: usize = WordList::LONGEST_CODE;
    const _: usize = WordList::LONGEST_LINK;
    fn word_list_load_all(store: records::Store<'_>) -> Vec<(String, WordList)> { WordList::load_all(store) }
    fn word_list_load(store: records::Store<'_>, id: &str) -> Option<WordList> { WordList::load(store, id) }
    fn word_list_save(it: &WordList, store: records::Store<'_>, id: &str) -> Result<(), records::StoreError> { WordList::save(it, store, id) }
    fn word_list_delete(store: records::Store<'_>, id: &str) { WordList::delete(store, id) }
    fn word_list_has_clues(it: &WordList) -> bool { WordList::has_clues(it) }
    fn word_list_shares_a_word_with(it: &WordList, entries: &[list::Entry]) -> bool { WordList::shares_a_word_with(it, entries) }
    fn word_list_address(it: &WordList) -> records::Address { WordList::address(it) }
    fn word_list_to_file(it: &WordList) -> String { WordList::to_file(it) }
    fn word_list_address_in(file: &[u8]) -> Option<records::Address> { WordList::address_in(file) }
    fn word_list_parse(token: &str) -> Result<WordList, records::FormatError> { WordList::parse(token) }
    fn word_list_traits() where WordList: Send + Sync + Clone + Debug + Default + PartialEq + Eq {}

    fn word_mark_shape(it: WordMark) { let WordMark { word, is_right, slips } = it; is::<words::Word>(&word); is::<bool>(&is_right); is::<usize>(&slips); }
    fn word_mark_traits() where WordMark: Send + Sync + Clone + Debug + PartialEq + Eq + From<&'static hangman::Round> + From<&'static scramble::Attempt> {}
}

mod words_module {
    use recess::words::{Alphabet, Answer, Answers, Category, Clues, DailyPool, Difficulty, FOLDER, KeyLayout, Letter, Lexicon, Matching, Pack, PackError, Tile, Word, WordError};
    use recess::choice;
    use super::*;

    fn alphabet_rows(it: &Alphabet, word: &Word, layout: KeyLayout) -> Vec<Vec<Letter>> { Alphabet::rows(it, word, layout) }
    fn alphabet_traits() where Alphabet: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn answer_shape(it: Answer) { let Answer { category, hangman, scramble, .. } = it; is::<Option<Category>>(&category); is::<Difficulty>(&hangman); is::<Difficulty>(&scramble); }
    fn answer_spelling(it: &Answer) -> &str { Answer::spelling(it) }
    fn answer_is_name(it: &Answer) -> bool { Answer::is_name(it) }
    fn answer_word(it: &Answer) -> Word { Answer::word(it) }
    fn answer_traits() where Answer: Send + Sync + Debug + PartialEq + Eq {}

    fn answers_all(it: &Answers) -> &[Answer] { Answers::all(it) }
    fn answers_find<'it>(it: &'it Answers, word: &Word) -> Option<&'it Answer> { Answers::find(it, word) }
    fn answers_lexicon(it: &Answers) -> &Lexicon { Answers::lexicon(it) }
    fn answers_traits() where Answers: Send + Sync + Debug + Pack {}

    const _: Category = Category::NAMES;
    fn category_all() -> impl Iterator<Item = Category> { Category::all() }
    fn category_from_id(id: &str) -> Option<Category> { Category::from_id(id) }
    fn category_id(it: Category) -> &'static str { Category::id(it) }
    fn category_label(it: Category) -> String { Category::label(it) }
    fn category_traits() where Category: Send + Sync + Clone + Copy + Debug + PartialEq + Eq {}

    fn clues_may_show(it: &Clues, word: &Word) -> bool { Clues::may_show(it, word) }
    fn clues_of<'it>(it: &'it Clues, word: &Word) -> Option<&'it str> { Clues::of(it, word) }
    fn clues_traits() where Clues: Send + Sync + Debug + Pack {}

    fn daily_pool_traits() where DailyPool: Send + Sync + Debug + Pack {}

    fn difficulty_shape(it: Difficulty) { match it { Difficulty::Easy | Difficulty::Normal | Difficulty::Hard => {} } }
    fn difficulty_traits() where Difficulty: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}
    const _: &str = FOLDER;

    fn key_layout_shape(it: KeyLayout) { match it { KeyLayout::Qwerty | KeyLayout::Azerty | KeyLayout::Qwertz | KeyLayout::Alphabetical => {} } }
    fn key_layout_traits() where KeyLayout: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn letter_new(character: char) -> Option<Letter> { Letter::new(character) }
    fn letter_as_char(it: Letter) -> char { Letter::as_char(it) }
    fn letter_traits() where Letter: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Display {}

    fn lexicon_accepts(it: &Lexicon, spelling: &str) -> bool { Lexicon::accepts(it, spelling) }
    fn lexicon_is_offensive(it: &Lexicon, spelling: &str) -> bool { Lexicon::is_offensive(it, spelling) }
    fn lexicon_anagrams(it: &Lexicon, word: &Word) -> Vec<Word> { Lexicon::anagrams(it, word) }
    fn lexicon_traits() where Lexicon: Send + Sync + Debug + Pack {}

    fn matching_shape(it: Matching) { match it { Matching::Loose | Matching::Exact | Matching::Turkish => {} } }
    fn matching_letter(it: Matching, character: char) -> Option<Letter> { Matching::letter(it, character) }
    fn matching_traits() where Matching: Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + choice::Choice {}

    fn pack_unpack<It: Pack>(text: &str) -> Result<It, PackError> { <It as Pack>::unpack(text) }
    impl Pack for Bare { fn unpack(_: &str) -> Result<Self, PackError> { unreachable!() } }

    fn pack_error_traits() where PackError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn tile_face(it: &Tile) -> &str { Tile::face(it) }
    fn tile_letter(it: &Tile) -> Option<Letter> { Tile::letter(it) }
    fn tile_traits() where Tile: Send + Sync + Clone + Debug + PartialEq + Eq {}

    fn word_parse(text: &str) -> Result<Word, WordError> { Word::parse(text) }
    fn word_matching(it: &Word) -> Matching { Word::matching(it) }
    fn word_tiles(it: &Word) -> &[Tile] { Word::tiles(it) }
    fn word_letters(it: &Word) -> impl Iterator<Item = Letter> + '_ { Word::letters(it) }
    fn word_dictionary_form(it: &Word) -> Option<String> { Word::dictionary_form(it) }
    fn word_traits() where Word: Send + Sync + Clone + Debug + PartialEq + Eq + Display {}

    fn word_error_shape(it: WordError) { match it { WordError::NoLetters | WordError::TooLong => {} _ => {} } }
    fn word_error_traits() where WordError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}
}

mod words_list_module {
    use recess::words::list::{Entry, LARGEST_FILE, LONGEST_CLUE, Layout, ListError, MOST_ENTRIES, Reading, Reason, Skipped, decode, read, write};
    use recess::choice;
    use recess::words;
    use super::*;

    fn entry_shape(it: Entry) { let Entry { word, clue } = it; is::<words::Word>(&word); is::<Option<String>>(&clue); }
    fn entry_traits() where Entry: Send + Sync + Clone + Debug + PartialEq + Eq {}
    const _: usize = LARGEST_FILE;
    const _: usize = LONGEST_CLUE;

    fn layout_choose(it: &mut Layout, name: &str, id: &str) { Layout::choose(it, name, id) }
    fn layout_traits() where Layout: Send + Sync + Clone + Debug + Default + PartialEq + Eq {}

    fn list_error_shape(it: ListError) { match it { ListError::TooLarge | ListError::TooManyEntries | ListError::Document | ListError::NotText | ListError::UnknownEncoding => {} _ => {} } }
    fn list_error_traits() where ListError: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}
    const _: usize = MOST_ENTRIES;

    fn reading_shape(it: Reading) { let Reading { entries, title, skipped, questions } = it; is::<Vec<Entry>>(&entries); is::<Option<String>>(&title); is::<Vec<Skipped>>(&skipped); is::<Vec<choice::Menu>>(&questions); }
    fn reading_traits() where Reading: Send + Sync + Clone + Debug + Default + PartialEq + Eq {}

    fn reason_shape(it: Reason) { match it { Reason::Title | Reason::Heading | Reason::NoWord | Reason::LongClue | Reason::LostLetter => {} Reason::Repeats(part0) => { is::<usize>(&part0); } Reason::Unplayable(part0) => { is::<words::WordError>(&part0); } _ => {} } }
    fn reason_traits() where Reason: Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Error + Display {}

    fn skipped_shape(it: Skipped) { let Skipped { line, text, reason } = it; is::<usize>(&line); is::<String>(&text); is::<Reason>(&reason); }
    fn skipped_traits() where Skipped: Send + Sync + Clone + Debug + PartialEq + Eq {}
    fn call_decode(bytes: &[u8]) -> Result<String, ListError> { decode(bytes) }
    fn call_read(text: &str, layout: Layout) -> Result<Reading, ListError> { read(text, layout) }
    fn call_write(entries: &[Entry]) -> String { write(entries) }
}
