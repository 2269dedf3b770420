//! Which plural form a number takes: `one`, `few`, `other` and so on.

#[cfg(target_arch = "wasm32")]
pub use browser::PluralRules;
#[cfg(not(target_arch = "wasm32"))]
pub use english::PluralRules;

/// The browser knows every language's rules, so the page carries none.
#[cfg(target_arch = "wasm32")]
mod browser {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        pub type PluralRules;

        #[wasm_bindgen(constructor)]
        pub fn of(language: &str) -> PluralRules;
        /// JavaScript reads the text as a number. What is not a number is `other`.
        #[wasm_bindgen(method, js_name = select)]
        pub fn category(rules: &PluralRules, number: &str) -> String;
    }
}

/// For the tests that run outside a browser.
#[cfg(not(target_arch = "wasm32"))]
mod english {
    pub struct PluralRules;

    impl PluralRules {
        pub fn of(_language: &str) -> Self {
            Self
        }

        pub fn category(&self, number: &str) -> &str {
            if number == "1" { "one" } else { "other" }
        }
    }
}
