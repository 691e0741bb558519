//! Fetches the word data.

use crate::words::{FOLDER, PackError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use super::window;

const PATIENCE_MS: u32 = 30_000;

/// Why word data or code did not arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchError {
    Network,
    Status(u16),
    Damaged,
}

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for FetchError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self::Network
    }
}

/// Fetches a pack, trying once more past the cache, which may be what holds a damaged copy.
pub async fn pack<T>(
    name: &str,
    unpack: fn(&str) -> Result<T, PackError>,
) -> Result<T, FetchError> {
    let path = format!("{FOLDER}/{name}.txt");
    let mut result = Err(FetchError::Network);
    for cache in [RequestCache::Default, RequestCache::Reload] {
        result = text(&path, cache)
            .await
            .and_then(|text| unpack(&text).map_err(|_| FetchError::Damaged));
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
