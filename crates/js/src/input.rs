//! Checks on what JavaScript passes in. Arguments arrive as bare values, because the conversions
//! of `wasm-bindgen` trust their types: they would turn NaN into 0, and fail obscurely on a
//! number given for a string.

use std::ops::RangeInclusive;

use js_sys::{Function, JsString, RangeError, Reflect, TypeError};
use wasm_bindgen::prelude::*;

use crate::Result;

/// Longer than any ruleset, position or move, and short enough to quote in a message.
const LONGEST_WORD: usize = 200;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn stringify(primitive: &JsValue) -> String;
}

pub fn type_error(message: &str) -> JsValue {
    TypeError::new(message).into()
}

/// Names a value without running any code of its own.
fn describe(value: &JsValue) -> String {
    if value.is_null_or_undefined() || value.as_f64().is_some() || value.as_bool().is_some() {
        stringify(value)
    } else if value.is_object() {
        "an object".to_owned()
    } else {
        format!("a {}", stringify(&value.js_typeof()))
    }
}

fn mismatch(value: &JsValue, name: &str, expected: &str) -> String {
    format!("{name} must be {expected}, not {}", describe(value))
}

/// A string, measured before it is copied into WebAssembly's memory.
pub fn text(value: &JsValue, name: &str, longest: usize) -> Result<String> {
    match value.dyn_ref::<JsString>() {
        None => Err(type_error(&mismatch(value, name, "a string"))),
        Some(text) if text.length() as usize > longest => {
            Err(RangeError::new(&format!("{name} must have at most {longest} characters")).into())
        }
        Some(text) => Ok(text.into()),
    }
}

/// A name, or something in the notation.
pub fn word(value: &JsValue, name: &str) -> Result<String> {
    text(value, name, LONGEST_WORD)
}

/// The meaning of one of a few words.
pub fn choice<T: Copy>(value: &JsValue, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let given = word(value, name)?;
    choices.iter().find(|choice| choice.0 == given).map(|choice| choice.1).ok_or_else(|| {
        let known: Vec<_> = choices.iter().map(|choice| format!("{:?}", choice.0)).collect();
        RangeError::new(&format!("{name} must be {}, not {given:?}", known.join(" or "))).into()
    })
}

/// An object of named arguments. Unlike `serde-wasm-bindgen`, it notices a misspelt one.
pub struct Options(JsValue);

impl Options {
    pub fn new(value: JsValue, known: &[&str]) -> Result<Options> {
        let value = given(value).unwrap_or_else(|| js_sys::Object::new().into());
        if !value.is_object() {
            return Err(type_error(&mismatch(&value, "options", "an object")));
        }
        let mut names = Reflect::own_keys(&value)?.into_iter().filter_map(|key| key.as_string());
        match names.find(|name| !known.contains(&name.as_str())) {
            Some(name) => {
                Err(type_error(&format!("unknown option {name:?}: expected {}", known.join(", "))))
            }
            None => Ok(Options(value)),
        }
    }

    pub fn integer(&self, name: &str, range: RangeInclusive<u32>) -> Result<Option<u32>> {
        let Some(value) = self.get(name)? else { return Ok(None) };
        let expected = format!("an integer from {} to {}", range.start(), range.end());
        let message = || mismatch(&value, name, &expected);
        let number = value.as_f64().ok_or_else(|| type_error(&message()))?;
        let integer = number as u32;
        if f64::from(integer) != number || !range.contains(&integer) {
            return Err(RangeError::new(&message()).into());
        }
        Ok(Some(integer))
    }

    pub fn function(&self, name: &str) -> Result<Option<Function>> {
        let refuse = |value| type_error(&mismatch(&value, name, "a function"));
        self.get(name)?.map(|value| value.dyn_into().map_err(refuse)).transpose()
    }

    fn get(&self, name: &str) -> Result<Option<JsValue>> {
        Ok(given(Reflect::get(&self.0, &name.into())?))
    }
}

/// An optional argument, unless it was left out.
pub fn given(value: JsValue) -> Option<JsValue> {
    (!value.is_undefined()).then_some(value)
}
