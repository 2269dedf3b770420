//! The annotated games, as data. Their words are in `examples.ftl`.

use siege_sow_rules::{Game, RuleOption, Ruleset, Variant};

pub struct Example {
    option: Option<RuleOption>,
    /// The comment on the starting position.
    introduction: &'static str,
    /// Runs of moves, each with the comment on the position after its last.
    passages: &'static [(&'static str, &'static str)],
}

impl Example {
    /// The whole game, with its cursor at the start.
    pub fn game(&self, variant: Variant) -> Game {
        let plain = Ruleset::new(variant);
        let mut game = Game::new(self.option.map_or(plain, |option| plain.with(option, true)));
        for mv in self.passages.iter().flat_map(|(moves, _)| moves.split(' ')) {
            game.play_text(mv).expect("the tests play every annotated game");
        }
        game.seek(0);
        game
    }

    /// Each comment, with the number of moves played before it.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &'static str)> {
        let later = self.passages.iter().scan(0, |ply, &(moves, comment)| {
            *ply += moves.split(' ').count();
            Some((*ply, comment))
        });
        [(0, self.introduction)].into_iter().chain(later)
    }

    pub fn comment_at(&self, ply: usize) -> Option<&'static str> {
        self.comments().find(|&(at, _)| at == ply).map(|(_, comment)| comment)
    }
}

pub fn of(variant: Variant) -> &'static Example {
    match variant {
        Variant::Ringo => &RINGO,
        Variant::Sowing => &SOWING,
        Variant::Oware => &OWARE,
    }
}

const RINGO: Example = Example {
    option: Some(RuleOption::MustCapture),
    introduction: "example-ringo-start",
    passages: &[
        ("g6-n6", "example-ringo-shelter"),
        ("e1-e2 d6-d5 e2-e3 f6-f5 c1-c2 f5-f4 g1-f1 e6-e5 a1-b1 e5-e4", "example-ringo-offer"),
        ("e3xe4 f4xe4", "example-ringo-trade"),
        ("c2-d2 e4-e3 f1-e1 d5-d4 b1-a1 c6-c5 e1-f1 c5-c4 a1-c1 d4-d3", "example-ringo-again"),
        ("d2xd3 e3xd3", "example-ringo-two-left"),
        ("f1-e1 n6-n5 c1-b1 n5-n4 e1-f1 n4-n3 b1-a1 n3-n2 f1-e1 n2-n1", "example-ringo-gate"),
        ("e1-f1 c4-c3 f1-d1 c3-c2 d1-f1 d3-d2 f1-b1 d2-e2 b1-g1", "example-ringo-mistake"),
        ("n1-o", "example-ringo-bait"),
        ("a1xo-e1 e2xe1-o", "example-ringo-second-bait"),
        ("g1xo-c1 c2xc1-o", "example-ringo-end"),
    ],
};

const SOWING: Example = Example {
    option: None,
    introduction: "example-sowing-start",
    passages: &[
        ("6 C", "example-sowing-opening"),
        ("3 B 4", "example-sowing-first-capture"),
        ("B 2 F", "example-sowing-answer"),
        ("1 A", "example-sowing-long-sowing"),
        ("1 D", "example-sowing-far-ahead"),
        ("1 E 1 A 4s", "example-sowing-split"),
        ("B 4 C 6 A 3 B 5", "example-sowing-harvest"),
        ("B 2 E 1 C 2 D 5 E", "example-sowing-end"),
    ],
};

const OWARE: Example = Example {
    option: None,
    introduction: "example-oware-start",
    passages: &[
        ("F e C b B f", "example-oware-first-capture"),
        ("A c", "example-oware-weak-pits"),
        ("D d C c D", "example-oware-large-pit"),
        ("e B d D f A", "example-oware-waiting"),
        ("e C f D", "example-oware-one-move"),
        ("a", "example-oware-targets"),
        ("F", "example-oware-small-first"),
        ("a E", "example-oware-end"),
    ],
};
