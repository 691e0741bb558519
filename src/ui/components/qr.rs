//! A link as a QR code.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use super::dialog::{Dialog, FocusedCloseButton};
use crate::browser::page;
use crate::ui::messages::t;

/// The clear border that readers need, in modules.
const QUIET: i32 = 4;

/// Black on white in either theme, since not every camera reads the reverse.
#[component]
pub fn QrCode(#[prop(into)] link: Signal<String>) -> impl IntoView {
    let drawing = move || {
        let (side, path) = modules(&link.read())?;
        Some(view! {
            <svg viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges">
                <rect width=side height=side fill="#fff" />
                <path d=path />
            </svg>
        })
    };
    view! {
        <div class="qr" role="img" aria-label=t!("handout-code") data-testid="qr-code">
            {drawing}
        </div>
    }
}

/// The same across the whole screen, while it is open.
#[component]
pub fn LargeCode(#[prop(into)] link: Signal<String>, is_open: RwSignal<bool>) -> impl IntoView {
    let shrink = |&is_open: &bool, _: Option<&bool>, _| {
        if !is_open {
            page::set_full_screen(false);
        }
    };
    Effect::watch(move || is_open.get(), shrink, false);
    view! {
        <Dialog id="big-code" label=t!("handout-large-code") is_open>
            <QrCode link />
            <FocusedCloseButton />
        </Dialog>
    }
}

/// The code's side, and the path of its dark modules. A screen has no smudges, so the least error
/// correction, and so the largest squares, is best.
fn modules(link: &str) -> Option<(i32, String)> {
    let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET, y + QUIET);
        }
    }
    Some((code.size() + 2 * QUIET, path))
}
