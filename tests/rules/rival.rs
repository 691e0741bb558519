use recess::games::Random;
use recess::games::snake::rival::{self, Strength};
use recess::games::snake::{self, Body, Direction, Field, Level, Size, Speed};

/// Far more than a round lasts between rivals that eat.
const MOST_STEPS: u32 = 5_000;

/// The field at the end of one round.
fn round(size: Size, strengths: [Strength; 2], seed: u32) -> Field {
    let mut field = Field::new(&snake::versus(size, Speed::Medium, seed), seed);
    let mut random = Random::new(seed);
    while !field.has_crash() && !field.is_full() {
        assert!(field.steps() < MOST_STEPS, "{strengths:?} are going round in circles");
        for (player, strength) in strengths.into_iter().enumerate() {
            let direction = rival::steer(&field, player, strength, &mut random);
            assert_ne!(direction, field.bodies()[player].head().heading.opposite());
            // Going straight on is refused, as it is no turn.
            let _ = field.turn(player, direction);
        }
        field.step();
    }
    field
}

/// The rounds that each of two rivals wins, out of 60, changing sides each time.
fn score(strengths: [Strength; 2]) -> [u32; 2] {
    let mut wins = [0; 2];
    for (seed, side) in (0..60).zip([0, 1].into_iter().cycle()) {
        let field = round(Size::Small, [strengths[side], strengths[1 - side]], seed);
        let crashed: Vec<bool> = field.bodies().iter().map(Body::has_crashed).collect();
        wins[0] += u32::from(!crashed[side] && crashed[1 - side]);
        wins[1] += u32::from(crashed[side] && !crashed[1 - side]);
    }
    wins
}

#[test]
fn each_strength_clearly_beats_the_one_below() {
    for pair in [[Strength::Normal, Strength::Easy], [Strength::Hard, Strength::Normal]] {
        let [stronger, weaker] = score(pair);
        assert!(stronger >= 40 && stronger >= 3 * weaker, "{pair:?}: {stronger} to {weaker}");
    }
}

#[test]
fn the_easy_rival_lasts_a_while_and_then_slips() {
    let length = |seed| round(Size::Medium, [Strength::Normal, Strength::Easy], seed).steps();
    let mut lengths: Vec<u32> = (0..21).map(length).collect();
    lengths.sort_unstable();
    assert!((50..250).contains(&lengths[10]), "{lengths:?}");
}

#[test]
fn the_same_seed_gives_the_same_round() {
    let play = |seed| round(Size::Small, [Strength::Easy, Strength::Hard], seed);
    assert_eq!(play(9), play(9));
    assert_ne!(play(9).steps(), play(10).steps());
}

#[test]
fn it_does_not_peek_at_a_queued_turn() {
    let mut field = Field::new(&snake::versus(Size::Small, Speed::Medium, 1), 1);
    let steer =
        |field: &Field, player| rival::steer(field, player, Strength::Hard, &mut Random::new(1));
    while !field.has_crash() && field.steps() < 200 {
        let unseen = steer(&field, 1);
        let _ = field.turn(0, steer(&field, 0));
        assert_eq!(steer(&field, 1), unseen);
        let _ = field.turn(1, unseen);
        field.step();
    }
}

#[test]
fn it_copes_alone_in_a_maze_and_with_a_snake_that_is_not_there() {
    let mut random = Random::new(1);
    for (level, strength) in
        Level::all().zip([Strength::Normal, Strength::Hard].into_iter().cycle())
    {
        let mut field = Field::new(&snake::level(level.unwrap(), Speed::Medium, 1), 1);
        assert_eq!(rival::steer(&field, 1, strength, &mut random), Direction::Up);
        while field.meals() == 0 {
            let _ = field.turn(0, rival::steer(&field, 0, strength, &mut random));
            field.step();
            assert!(!field.has_crash() && field.steps() < 500);
        }
    }
}
