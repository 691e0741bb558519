//! Starts the page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    recess::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Recess runs in a browser. Start it with scripts/play or `trunk serve`.");
}
