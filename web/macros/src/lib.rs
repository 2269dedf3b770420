//! The page's `#[component]` attribute, which `ui::prelude` puts in the place of Yew's.

use proc_macro::TokenStream;
use syn::{ItemFn, parse_macro_input, parse_quote};

/// A Yew function component that is also drawn again by `ui::refresh::everything`. So it follows a
/// change of language or of a setting without asking to.
#[proc_macro_attribute]
pub fn component(_: TokenStream, item: TokenStream) -> TokenStream {
    let mut function = parse_macro_input!(item as ItemFn);
    function.block.stmts.insert(0, parse_quote!(::ui::refresh::use_refresh();));
    quote::quote!(#[::yew::component] #function).into()
}
