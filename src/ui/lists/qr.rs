//! A link as a QR code.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::ui::reactive::nothing;

/// The clear border that readers need, in modules.
const QUIET: i32 = 4;

/// Black on white in either theme, since not every camera reads the reverse. A screen has no
/// smudges, so the least error correction, and so the largest squares, is best.
pub fn code(link: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return nothing() };
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET, y + QUIET);
        }
    }
    let side = code.size() + 2 * QUIET;
    let markup = format!(
        "<svg viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>\
         <rect width='{side}' height='{side}' fill='#fff'/><path d='{path}'/></svg>"
    );
    view! { <div class="qr" role="img" aria-label="The link as a QR code" data-testid="qr-code" inner_html=markup></div> }
        .into_any()
}
