//! Fetches the word data.

use recess::words::{FOLDER, PackError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use super::window;

const PATIENCE_MS: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FetchError {
    #[error("the connection failed")]
    Network,
    #[error("the server answered with error {0}")]
    Status(u16),
    #[error(transparent)]
    Damaged(#[from] PackError),
}

/// Fetches a pack, trying once more past the cache, which may be what holds a damaged copy.
pub async fn pack<T>(
    name: String,
    unpack: fn(&str) -> Result<T, PackError>,
) -> Result<T, FetchError> {
    let path = format!("{FOLDER}/{name}.txt");
    let mut result = Err(FetchError::Network);
    for cache in [RequestCache::Default, RequestCache::Reload] {
        result = text(&path, cache).await.and_then(|text| Ok(unpack(&text)?));
        if result.is_ok() {
            break;
        }
    }
    result
}

async fn text(path: &str, cache: RequestCache) -> Result<String, FetchError> {
    let request = RequestInit::new();
    request.set_cache(cache);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let reply = JsFuture::from(window().fetch_with_str_and_init(path, &request)).await;
    let response: Response = reply.map_err(|_| FetchError::Network)?.unchecked_into();
    if !response.ok() {
        return Err(FetchError::Status(response.status()));
    }
    let body = JsFuture::from(response.text().map_err(|_| FetchError::Network)?).await;
    body.ok().and_then(|body| body.as_string()).ok_or(FetchError::Network)
}
