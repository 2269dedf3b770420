use crate::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

/// Black on white in either theme, since not all scanners read the reverse. Empty if the text is
/// too long for a QR code.
pub fn qr_code(text: &str, label: String) -> Html {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return Html::default() };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let outline: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let side = code.size() + 2 * MARGIN;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={label} shape-rendering="crispEdges">
            <rect width="100%" height="100%" fill="#fff" />
            <path d={outline} fill="#000" />
        </svg>
    }
}
