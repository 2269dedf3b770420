//! The parts of an address that are not about its game: where it came from, and where Back leads.

use crate::arrival::Source;

/// The page's own links have one part near their start and another at their very end, so that a
/// link with only the first is known to be cut short.
pub(super) const VIA: &str = "via";
pub(super) const LAST: &str = "ok";

/// One part of a query, for the parts that only a single screen reads.
pub fn field(query: &str, name: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes())
        .find(|(key, _)| key == name)
        .map(|(_, value)| value.into())
}

/// An address as it is given to someone else.
pub fn for_sharing(address: &str) -> String {
    format!("{}&{LAST}=1", address.replacen('?', &format!("?{VIA}=share&"), 1))
}

/// An address as it stands in the address bar, from where it may be shared too.
pub fn for_address_bar(address: &str) -> String {
    format!("{}&{LAST}=1", address.replacen('&', &format!("&{VIA}=bar&"), 1))
}

/// An address that is marked as coming from the same kind of place as `query`.
pub fn marked_like(query: &str, address: String) -> String {
    match source(query) {
        Source::Share => for_sharing(&address),
        Source::AddressBar => for_address_bar(&address),
        Source::History(_) | Source::Copy(_) | Source::Other => address,
    }
}

pub fn source(query: &str) -> Source {
    match field(query, VIA).as_deref() {
        Some("share") => Source::Share,
        Some("bar") => Source::AddressBar,
        _ => Source::Other,
    }
}

/// A part to add to an address, so that its screen's Back button leads to `address`.
pub fn back_to(address: &str) -> String {
    part("back", address)
}

/// One part of a query, with its value escaped.
pub fn part(name: &str, value: &str) -> String {
    format!("{name}={}", form_urlencoded::byte_serialize(value.as_bytes()).collect::<String>())
}

/// The address that [`back_to`] put into a query. It can only be one of this page's.
pub fn way_back(query: &str) -> Option<String> {
    field(query, "back").filter(|address| address.starts_with("#/"))
}
