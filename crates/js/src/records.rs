//! Reading record files.

use siege_sow_rules::record::{MAX_BYTES, Reader};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::input::{self, Options};
use crate::{Result, refusal};

/// Reads the games of a text in Oware Game Notation, each at the end of its main line. Throws at
/// the first game that is refused, unless `onRefusal` is given.
#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<Vec<Game>> {
    let text = input::text(&text, "text", MAX_BYTES)?;
    let options = Options::new(options, &["onWarning", "onRefusal"])?;
    let (on_warning, on_refusal) = (options.function("onWarning")?, options.function("onRefusal")?);
    let mut games = Vec::new();
    for (number, game) in (1..).zip(Reader::new(&text).map_err(refusal)?) {
        match game {
            Ok(parsed) => {
                if let Some(on_warning) = &on_warning {
                    for warning in parsed.warnings {
                        let message = format!("game {number}, {warning}");
                        on_warning.call1(&JsValue::UNDEFINED, &message.into())?;
                    }
                }
                games.push(parsed.record.into());
            }
            Err(cause) => {
                let error = refusal(format!("game {number}, {cause}"));
                let Some(on_refusal) = &on_refusal else { return Err(error) };
                on_refusal.call1(&JsValue::UNDEFINED, &error)?;
            }
        }
    }
    Ok(games)
}
