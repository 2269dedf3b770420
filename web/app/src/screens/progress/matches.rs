//! The results of matches between the levels. `docs/contributing/strength.md` gives the commands,
//! which must be run again when a level's play changes.

/// A level, its opponent, the points that it scored, and the games played.
pub type Match = (u8, u8, f64, u16);

/// Under `ringo,must-capture`, with the first level attacking.
pub const RINGO: &[Match] = &[
    (1, 1, 151.0, 200),
    (1, 2, 8.0, 200),
    (2, 1, 184.0, 200),
    (2, 2, 41.0, 200),
    (2, 3, 11.0, 200),
    (3, 2, 119.0, 200),
    (3, 3, 68.0, 200),
    (3, 4, 4.0, 200),
    (4, 3, 114.0, 200),
    (4, 4, 32.0, 200),
    (4, 5, 8.0, 200),
    (5, 4, 96.0, 200),
    (5, 5, 33.0, 200),
    (5, 6, 7.0, 200),
    (6, 5, 91.0, 200),
    (6, 6, 33.0, 200),
    (6, 7, 0.0, 50),
    (7, 6, 22.5, 50),
];

pub const SOWING: &[Match] = &[
    (2, 1, 279.5, 400),
    (3, 2, 294.5, 400),
    (4, 3, 303.0, 400),
    (5, 4, 293.0, 400),
    (6, 5, 323.0, 400),
    (7, 6, 309.0, 400),
    (8, 7, 10.0, 10),
];

pub const OWARE: &[Match] = &[
    (2, 1, 154.5, 200),
    (3, 2, 182.0, 200),
    (4, 3, 198.0, 200),
    (5, 4, 196.0, 200),
    (6, 5, 191.0, 200),
    (7, 6, 17.5, 20),
    (8, 7, 13.5, 20),
];
