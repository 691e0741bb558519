//! The clipboard and the share sheet, either of which may be missing or refused.

use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::{has, window};

/// Says whether the text really is on the clipboard.
pub async fn copy(text: &str) -> bool {
    let navigator = window().navigator();
    has(&navigator, "clipboard")
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

pub fn has_sheet() -> bool {
    has(&window().navigator(), "share")
}

/// Opens the share sheet, and says whether the text went anywhere.
pub async fn send(text: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    JsFuture::from(window().navigator().share_with_data(&data)).await.is_ok()
}
