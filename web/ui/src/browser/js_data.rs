//! Reads plain JavaScript data into Rust types.
//!
//! `serde_wasm_bindgen::from_value` does the same, but its error messages can quote a float, and
//! the code for that alone would add about 8 KB to the first download. The page shows none of them.

use std::fmt::{self, Display};

use js_sys::{Array, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::{JsCast, JsValue};

/// `None` if the value does not have the type's shape.
pub fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    T::deserialize(Data(value)).ok()
}

struct Data(JsValue);

#[derive(Debug)]
struct WrongShape;

impl Display for WrongShape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("wrong shape")
    }
}

impl std::error::Error for WrongShape {}

impl de::Error for WrongShape {
    fn custom<T>(_message: T) -> Self {
        WrongShape
    }
}

impl Data {
    fn fields<'de>(self) -> MapDeserializer<'de, impl Iterator<Item = (Data, Data)>, WrongShape> {
        let entries =
            if self.0.is_object() { Object::entries(self.0.unchecked_ref()) } else { Array::new() };
        MapDeserializer::new(entries.into_iter().map(|entry| {
            let entry: Array = entry.unchecked_into();
            (Data(entry.get(0)), Data(entry.get(1)))
        }))
    }
}

impl IntoDeserializer<'_, WrongShape> for Data {
    type Deserializer = Data;

    fn into_deserializer(self) -> Data {
        self
    }
}

impl<'de> Deserializer<'de> for Data {
    type Error = WrongShape;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        if let Some(flag) = self.0.as_bool() {
            visitor.visit_bool(flag)
        } else if let Some(number) = self.0.as_f64() {
            let whole = number as i64;
            if whole as f64 == number {
                visitor.visit_i64(whole)
            } else {
                visitor.visit_f64(number)
            }
        } else if let Some(text) = self.0.as_string() {
            visitor.visit_string(text)
        } else if self.0.is_array() {
            let items = self.0.unchecked_into::<Array>().into_iter();
            visitor.visit_seq(SeqDeserializer::new(items.map(Data)))
        } else {
            Err(WrongShape)
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        _fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        self.deserialize_map(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_map(self.fields())
    }

    /// A variant is its name, or an object with its name as the only key.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &str,
        _variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        match self.0.as_string() {
            Some(name) => visitor.visit_enum(name.into_deserializer()),
            None => visitor.visit_enum(MapAccessDeserializer::new(self.fields())),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        visitor: V,
    ) -> Result<V::Value, WrongShape> {
        visitor.visit_newtype_struct(self)
    }

    /// A field that the type lacks is not copied: it may be a record of megabytes.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct identifier
    }
}
