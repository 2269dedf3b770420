//! The `Game` class: a record whose cursor stays at the end of its main line.

use js_sys::{Map, Object};
use siege_sow_rules::record::{MAX_BYTES, Record};
use siege_sow_rules::{EarlyEnd, Ruleset};
use wasm_bindgen::prelude::*;

use crate::outcome::{Outcome, side, side_name};
use crate::{Result, input, refusal, search, spell};

const DERIVED_TAGS: [&str; 5] = ["Variant", "Options", "FEN", "Result", "Termination"];

/// A game of Ringo, the sowing game or Oware. A method that throws leaves it as it was.
#[wasm_bindgen]
pub struct Game {
    record: Record,
}

impl From<Record> for Game {
    fn from(record: Record) -> Game {
        Game { record }
    }
}

#[wasm_bindgen]
impl Game {
    /// Starts a game such as `"oware"` or `"ringo,must-capture"`, from the usual start or from
    /// a position in the notation.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] position: JsValue,
    ) -> Result<Game> {
        let rules: Ruleset = input::word(&rules, "rules")?.parse().map_err(refusal)?;
        let game = match input::given(position) {
            None => siege_sow_rules::Game::new(rules),
            Some(position) => {
                let position = input::word(&position, "position")?;
                siege_sow_rules::Game::from_position(rules, &position)
                    .map_err(|cause| refusal(format!("invalid position {position:?}: {cause}")))?
            }
        };
        Ok(Record { game, tags: Vec::new() }.into())
    }

    /// The game's name and its options, joined by commas.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> String {
        self.record.game.rules().to_string()
    }

    /// The position that the game started from.
    #[wasm_bindgen(getter)]
    pub fn start(&self) -> String {
        self.record.game.start().to_string()
    }

    /// The position now.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> String {
        self.record.game.position().to_string()
    }

    /// The side to move.
    #[wasm_bindgen(getter, unchecked_return_type = "Side")]
    pub fn turn(&self) -> String {
        side_name(self.record.game.position().side_to_move()).to_owned()
    }

    /// The moves played so far.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<String> {
        spell(self.record.game.moves())
    }

    /// The moves that `play` accepts, sorted. Empty once the game is over.
    #[wasm_bindgen(getter = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        let mut moves = spell(self.record.game.legal_moves());
        moves.sort();
        moves
    }

    /// How the game ended, if it is over.
    #[wasm_bindgen(getter, unchecked_return_type = "Outcome | undefined")]
    pub fn outcome(&self) -> Result<JsValue> {
        Ok(serde_wasm_bindgen::to_value(&self.record.game.outcome().map(Outcome::from))?)
    }

    /// Plays a move, or throws an error that names the rule it breaks.
    pub fn play(
        &mut self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "string")] mv: JsValue,
    ) -> Result<()> {
        let mv = input::word(&mv, "move")?;
        let played = self.record.game.play_text(&mv);
        played.map_err(|cause| refusal(format!("move {mv:?} is refused: {cause}")))
    }

    /// Takes back an early end, or else the last move with its variations. False at the start.
    pub fn undo(&mut self) -> bool {
        let game = &mut self.record.game;
        if game.early_end().is_some() {
            game.resume();
            return true;
        }
        let has_moved = game.back().is_some();
        game.cut();
        has_moved
    }

    /// Ends the game by this side's resignation. Throws if that side would not then lose.
    pub fn resign(
        &mut self,
        #[wasm_bindgen(js_name = "side", unchecked_param_type = "Side")] name: JsValue,
    ) -> Result<()> {
        self.end_early(EarlyEnd::Resignation(side(&name)?))
    }

    /// Ends the game because this side has run out of time.
    #[wasm_bindgen(js_name = timeOut)]
    pub fn time_out(
        &mut self,
        #[wasm_bindgen(js_name = "side", unchecked_param_type = "Side")] name: JsValue,
    ) -> Result<()> {
        self.end_early(EarlyEnd::Timeout(side(&name)?))
    }

    /// Ends the game by agreement: a draw in Ringo, and otherwise each side keeps its own row.
    #[wasm_bindgen(js_name = agreeToStop)]
    pub fn agree_to_stop(&mut self) -> Result<()> {
        self.end_early(EarlyEnd::Agreement)
    }

    /// Asks the engine for a move, without playing it. Blocks until the search ends, and throws
    /// if the game is over.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn search(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SearchOptions")] options: JsValue,
    ) -> Result<JsValue> {
        Ok(serde_wasm_bindgen::to_value(&search::run(&self.record.game, options)?)?)
    }

    /// A copy of the record's tags, with those that follow from the game, such as `Result`.
    #[wasm_bindgen(getter, unchecked_return_type = "Readonly<Record<string, string>>")]
    pub fn tags(&self) -> Result<Object> {
        let tags = Map::new();
        for (name, value) in self.record.all_tags() {
            if !tags.has(&name.into()) {
                tags.set(&name.into(), &value.into());
            }
        }
        Object::from_entries(&tags)
    }

    /// Sets a tag, such as `South` or `Event`. Throws for one that follows from the game. In a
    /// name, anything but ASCII letters, digits, `_` and `-` is written as `_`.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] value: JsValue,
    ) -> Result<()> {
        let (name, value) = (input::word(&name, "name")?, input::text(&value, "value", MAX_BYTES)?);
        if DERIVED_TAGS.iter().any(|derived| derived.eq_ignore_ascii_case(&name)) {
            return Err(refusal(format!("tag {name:?} follows from the game, and cannot be set")));
        }
        self.record.set_tag(&name, value);
        Ok(())
    }

    /// The game in Oware Game Notation, with any comments and variations that it was read with.
    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self) -> String {
        self.record.to_string()
    }

    fn end_early(&mut self, end: EarlyEnd) -> Result<()> {
        self.record.game.end_early(end).map_err(refusal)
    }
}
