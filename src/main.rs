//! The page: Leptos components in `ui`, over the thin adapters in `browser`.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
fn main() {
    // A panic goes on to trap, and `boot.js` answers the trap with a message and a reload button.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Recess runs in a browser. Start it with scripts/play or `trunk serve`.");
}
