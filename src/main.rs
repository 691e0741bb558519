//! Starts the page.

/// It is a third the size of the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {
    #[cfg(target_arch = "wasm32")]
    recess::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Recess runs in a browser. Start it with scripts/play or `trunk serve`.");
}
