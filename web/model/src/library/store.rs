//! What the library needs from storage. The page has IndexedDB behind it, and the tests a map.
#![allow(async_fn_in_trait, reason = "the page has one thread")]

use serde_json::Value;

/// Storage is blocked, full or broken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unavailable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    Games,
    Deleted,
}

pub trait Store {
    async fn begin(&self, shelf: Shelf) -> Result<impl Transaction, Unavailable>;
}

/// Whatever is read in a transaction cannot change before the transaction ends.
pub trait Transaction {
    /// Every key, by its value's `updated`, latest first. Values too damaged to have one come
    /// before all others, where they are noticed.
    async fn keys(&self) -> Result<Vec<String>, Unavailable>;
    async fn get(&self, key: &str) -> Result<Option<Value>, Unavailable>;
    /// Every key and value, in no order.
    async fn all(&self) -> Result<impl Iterator<Item = (String, Value)>, Unavailable>;
    /// The `record` of every value that has one, in no order. It is much quicker than `all`.
    async fn records(&self) -> Result<impl Iterator<Item = String>, Unavailable>;
    async fn put(&self, key: &str, value: &Value) -> Result<(), Unavailable>;
    async fn remove(&self, key: &str) -> Result<(), Unavailable>;
    /// A full disk shows only here.
    async fn commit(self) -> Result<(), Unavailable>;
}
