//! Levels that players make: those that are kept, and their links.

use super::token::{Purpose, checksum, seal, unseal};
use super::{Route, Stored, Tape};
use crate::codec::{Counted, FormatError, Limit, Reader, Result, Writer};
use crate::games::Session;
use crate::games::snake::sketch::Sketch;
use crate::games::snake::twists::Twisted;
use crate::games::snake::{Goal, SnakeRules, Speed};

const DIGITS: Limit = Limit(100_000, Counted::Characters);
const LAST_DIGIT: usize = 63;
/// In all the runs of a pack, each of which is played before the pack is shown.
const STEPS: Limit = Limit(200_000, Counted::Steps);

/// A level, and on the same tape the run that clears it, if one is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadeLevel {
    pub name: String,
    pub tape: Tape,
}

/// A level whose tape has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckedLevel {
    pub level: MadeLevel,
    pub sketch: Sketch,
    /// The steps of its run, if that clears it.
    pub cleared_in: Option<u32>,
}

impl MadeLevel {
    pub fn route(&self) -> Route {
        Pack::route(std::slice::from_ref(self))
    }

    /// Trusts nothing but the rules.
    pub fn check(self) -> Result<CheckedLevel> {
        let run = self.tape.play::<Twisted>()?;
        let (sent, field) = (&run.record().deal, run.game().field());
        let sketch = Sketch::of_deal(self.name.clone(), sent);
        let mut drawn = sketch.check().map_err(|_| FormatError::Damaged)?;
        (drawn.plain.seed, drawn.plain.step) = (sent.plain.seed, sent.plain.step);
        let is_cleared =
            matches!(sent.plain.goal, Goal::Apples(apples) if field.meals() >= apples.into());
        let cleared_in = is_cleared.then(|| run.game().snake().beats());
        (drawn == *sent)
            .then_some(CheckedLevel { level: self, sketch, cleared_in })
            .ok_or(FormatError::Damaged)
    }
}

impl CheckedLevel {
    /// The same for one level, whatever run comes with it.
    pub fn id(&self) -> String {
        id_of(&self.sketch)
    }

    /// The tape of its deal alone, at another pace.
    pub fn unplayed(&self, speed: Speed) -> Result<Tape> {
        let mut deal = self.level.tape.play::<Twisted>()?.record().deal.clone();
        deal.plain.step = speed.step();
        Ok(Tape::of(&Session::<Twisted>::new(deal)))
    }
}

pub(super) fn id_of(sketch: &Sketch) -> String {
    checksum(sketch.to_string().bytes()).to_string()
}

/// One level or more, in a link.
pub struct Pack;

impl Pack {
    pub const MOST: usize = 24;

    pub fn route(levels: &[MadeLevel]) -> Route {
        Route::Level(token(levels))
    }

    /// Gives at least one.
    pub fn check(token: &str) -> Result<Vec<CheckedLevel>> {
        let mut steps = 0;
        let check = |level: MadeLevel| {
            steps = STEPS
                .admit(steps + level.tape.play::<Twisted>()?.game().snake().beats() as usize)?;
            level.check()
        };
        parse(token)?.into_iter().map(check).collect()
    }
}

fn token(levels: &[MadeLevel]) -> String {
    let mut writer = Writer::default();
    writer.count(levels.len());
    for MadeLevel { name, tape } in levels {
        writer.text(name);
        writer.count(tape.0.len());
        tape.0.iter().for_each(|&digit| writer.index(digit.into(), LAST_DIGIT));
    }
    seal(Purpose::Levels, &writer.finish())
}

fn parse(token: &str) -> Result<Vec<MadeLevel>> {
    let digits = unseal(Purpose::Levels, token)?;
    let mut reader = Reader::new(&digits);
    let digit = |reader: &mut Reader| {
        reader.index(LAST_DIGIT)?.try_into().map_err(|_| FormatError::Damaged)
    };
    let most = Limit(Pack::MOST.try_into().unwrap_or(u32::MAX), Counted::Levels);
    let levels = reader.list(most, |reader| {
        Ok(MadeLevel { name: reader.text()?, tape: Tape(reader.list(DIGITS, digit)?) })
    })?;
    reader.finish()?;
    Some(levels).filter(|levels| !levels.is_empty()).ok_or(FormatError::Damaged)
}

/// One that is kept, under its [id](CheckedLevel::id).
impl Stored for MadeLevel {
    const KEY: &str = "level:";

    fn from_stored(_id: &str, token: &str) -> Option<Self> {
        parse(token).ok()?.pop()
    }

    fn to_stored(&self) -> String {
        token(std::slice::from_ref(self))
    }
}

/// The player's own last run that cleared the draft.
pub struct OwnRun(pub Tape);

impl Stored for OwnRun {
    const KEY: &str = "level-run";

    fn from_stored(id: &str, text: &str) -> Option<Self> {
        Tape::from_stored(id, text).map(Self)
    }

    fn to_stored(&self) -> String {
        self.0.to_stored()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{ProptestConfig, any, prop, prop_assert, proptest};
    use proptest::test_runner::RngSeed;

    use super::{MadeLevel, Pack, Purpose, seal, token, unseal};
    use crate::codec::FormatError;
    use crate::games::snake::sketch::{Mark, Sketch};
    use crate::games::snake::solver::Solver;
    use crate::games::snake::twists::{Twisted, Twists};
    use crate::games::snake::{Cell, Direction};
    use crate::games::{Random, Session};
    use crate::records::Tape;
    use crate::records::lists::WordList;

    fn proved(sketch: &Sketch) -> MadeLevel {
        let mut solver = Solver::new(sketch.check().unwrap());
        let tape = (0..100_000).find_map(|_| solver.work().map(Tape::of)).unwrap();
        MadeLevel { name: sketch.name.clone(), tape }
    }

    fn twisted() -> Sketch {
        let mut sketch = Sketch::blank("Ñandú <b>".into());
        sketch.terms.twists = Twists::parse("keys,boxes,statues,flip").unwrap();
        sketch
    }

    #[test]
    fn only_a_run_that_clears_a_level_proves_it() {
        let sketch = twisted();
        let mut crash = Session::<Twisted>::new(sketch.check().unwrap());
        let unplayed = MadeLevel { name: sketch.name.clone(), tape: Tape::of(&crash) };
        crash.start();
        (0..20).for_each(|_| _ = crash.step_now(Direction::Up));
        let crashed = MadeLevel { tape: Tape::of(&crash), ..unplayed.clone() };

        let pack = Pack::check(&token(&[proved(&sketch), unplayed, crashed])).unwrap();
        assert_eq!(
            pack.iter().map(|it| it.cleared_in.is_some()).collect::<Vec<_>>(),
            [true, false, false]
        );
        assert!(pack.iter().all(|it| it.sketch == sketch && it.id() == pack[0].id()));
    }

    #[test]
    fn a_pack_past_its_limit_is_refused() {
        let levels = vec![proved(&Sketch::blank("A".into())); Pack::MOST + 1];
        assert_eq!(Pack::check(&token(&levels[1..])).map(|it| it.len()), Ok(Pack::MOST));
        assert_eq!(
            Pack::check(&token(&levels)),
            Err(FormatError::PastLimit(24, "levels in a pack"))
        );
    }

    #[test]
    fn a_busy_level_of_24_by_20_fits_a_code_with_its_run() {
        let (mut sketch, mut random) =
            (Sketch::blank("n".repeat(Sketch::LONGEST_NAME)), Random::new(1));
        sketch.resize(20, 24);
        sketch.apples = Some(40);
        for (row, column) in
            (1..20).step_by(2).flat_map(|row| (1..24).step_by(2).map(move |it| (row, it)))
        {
            sketch.set(
                Cell::new(row, column),
                if random.below(8) > 0 { Mark::Wall } else { Mark::Floor },
            );
        }
        let link = format!("https://example.org/some/school/{}", proved(&sketch).route());
        assert!(link.len() <= WordList::LONGEST_CODE, "{}", link.len());
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_forged_link_never_panics(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_u8), 1..3)) {
            thread_local!(static TOKEN: String = token(&[proved(&twisted())]));
            let mut digits = TOKEN.with(|token| unseal(Purpose::Levels, token)).unwrap();
            for (place, bit) in edits {
                *place.get_mut(&mut digits) ^= 1 << bit;
            }
            for checked in Pack::check(&seal(Purpose::Levels, &digits)).unwrap_or_default() {
                prop_assert!(checked.sketch.check().is_ok());
            }
        }
    }
}
