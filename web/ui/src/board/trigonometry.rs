//! Angles in radians. The browser's functions keep Rust's own, 5 KB, out of the first download.

/// The sine and the cosine.
pub fn sin_cos(angle: f64) -> (f64, f64) {
    if cfg!(target_arch = "wasm32") {
        (js_sys::Math::sin(angle), js_sys::Math::cos(angle))
    } else {
        angle.sin_cos()
    }
}

/// As [`f64::atan2`].
pub fn atan2(y: f64, x: f64) -> f64 {
    if cfg!(target_arch = "wasm32") { js_sys::Math::atan2(y, x) } else { y.atan2(x) }
}
