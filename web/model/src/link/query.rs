//! What follows the `?` of an address.

use std::fmt::{self, Display};

/// The page's own links have one part near their start and another at their very end, so that a
/// link with only the first is known to be cut short.
pub(super) const VIA: &str = "via";
pub(super) const LAST: &str = "ok";

/// How a link left the page that wrote it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    /// "Send link" or "Copy link".
    Share,
    /// The address bar, from where it may be shared too.
    AddressBar,
}

impl Via {
    pub(super) fn parse(text: &str) -> Option<Via> {
        [Via::Share, Via::AddressBar].into_iter().find(|via| via.name() == text)
    }

    fn name(self) -> &'static str {
        match self {
            Via::Share => "share",
            Via::AddressBar => "bar",
        }
    }
}

/// A query that is being written.
#[derive(Default)]
pub(crate) struct Query(pub Vec<String>);

impl Query {
    /// Adds a number or a piece of notation, which needs no escaping.
    pub fn add(&mut self, name: &str, value: impl Display) {
        self.0.push(format!("{name}={value}"));
    }

    pub fn add_text(&mut self, name: &str, text: &str) {
        self.add(name, form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>());
    }

    /// Adds the marks of the page's own links. Nothing may be added after them.
    pub fn marked(mut self, via: Option<Via>) -> Query {
        if let Some(via) = via {
            // The address bar reads better with the rules first.
            let place = usize::from(via == Via::AddressBar);
            self.0.insert(place, format!("{VIA}={}", via.name()));
            self.add(LAST, 1);
        }
        self
    }
}

impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("&"))
    }
}

/// The value of one part of a query.
pub(crate) fn field(query: &str, name: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes())
        .find(|(key, _)| key == name)
        .map(|(_, value)| value.into())
}
