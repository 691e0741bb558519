//! What the autopilot thinks each kind of step costs. `docs/autopilot.md` says how they were tuned.

/// About a hundred is one plain step.
#[derive(Clone, Copy)]
pub struct Prices {
    pub along_rim: i64,
    /// Back along the route's own earlier part.
    pub beside_route: i64,
    /// Back along the body, which closes a flank: at the neck, half way, and at the tail, which was
    /// about to clear anyway.
    pub beside_body: [i64; 3],
    /// A step into the open lays a flank that later routes must run back along or go round.
    pub into_new_block: i64,
    pub into_new_corner: i64,
    /// What a step costs more in the board's middle than in the middle of its rim.
    pub in_the_middle: i64,
    /// For each step of the mean way to the next apple.
    pub to_next_apple: i64,
    /// For each cell by which the free cells lie about their own middle.
    pub scatter: i64,
}

type Row = [i64; 10];

/// The fields above in their order, for a board that is empty, half full and full.
const ON_A_SMALL_BOARD: [Row; 3] = [[90, 0, -40, 60, 200, 165, 180, 30, 115, 0]; 3];
const ON_A_LARGE_BOARD: [Row; 3] = [
    [115, 80, -10, 70, 155, 180, 155, 55, 100, -300],
    [10, -5, -75, 30, 180, 160, 160, 20, 130, 330],
    [135, -95, 25, 85, 185, 210, 175, -20, 215, -410],
];
const SMALLEST_LARGE_BOARD: usize = 256;

impl Prices {
    pub fn new(length: usize, area: usize) -> Self {
        let [empty, half, full] =
            if area < SMALLEST_LARGE_BOARD { ON_A_SMALL_BOARD } else { ON_A_LARGE_BOARD };
        let price = |field: usize| between([empty[field], half[field], full[field]], length, area);
        Self {
            along_rim: price(0),
            beside_route: price(1),
            beside_body: [price(2), price(3), price(4)],
            into_new_block: price(5),
            into_new_corner: price(6),
            in_the_middle: price(7),
            to_next_apple: price(8),
            scatter: price(9),
        }
    }
}

/// So far along two straight lines, through a first, a middle and a last value.
pub fn between([first, middle, last]: [i64; 3], part: usize, whole: usize) -> i64 {
    let (twice, whole) = (signed(2 * part), signed(whole.max(1)));
    if twice < whole {
        first + (middle - first) * twice / whole
    } else {
        middle + (last - middle) * (twice - whole) / whole
    }
}

pub fn signed(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
