//! Fetches the word data, and the site's other files.

use std::cell::RefCell;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestCache, RequestInit, Response};

use super::{ignore_refusal, window};
use crate::words::{FOLDER, PackError};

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

thread_local! {
    /// The packs that were sent for ahead, each with its reply until that is taken.
    static AHEAD: RefCell<Vec<(String, Option<Promise>)>> = const { RefCell::new(Vec::new()) };
}

/// Sends for a pack, once, while the code that will read it is still on its way.
pub fn ahead(name: &str) {
    AHEAD.with_borrow_mut(|ahead| {
        if ahead.iter().all(|(known, _)| known != name) {
            let reply = send_for(name, RequestCache::Default);
            ignore_refusal(reply.clone());
            ahead.push((name.into(), Some(reply)));
        }
    });
}

/// Fetches a pack, trying once more past the cache, which may be what holds a damaged copy.
pub async fn pack<T>(
    name: &str,
    unpack: &dyn Fn(&str) -> Result<T, PackError>,
) -> Result<T, FetchError> {
    let mut result = Err(FetchError::Network);
    for cache in [RequestCache::Default, RequestCache::Reload] {
        result =
            text(name, cache).await.and_then(|text| unpack(&text).map_err(|_| FetchError::Damaged));
        if result.is_ok() {
            break;
        }
    }
    result
}

/// Any of the site's files, by its path. It is sent for at once.
pub fn file(path: &str) -> impl Future<Output = Result<Vec<u8>, FetchError>> + use<> {
    let reply = send_for_file(path, RequestCache::Default);
    ignore_refusal(reply.clone());
    async move {
        let body = answered(reply).await?.array_buffer().map_err(|_| FetchError::Network)?;
        Ok(Uint8Array::new(&JsFuture::from(body).await.map_err(|_| FetchError::Network)?).to_vec())
    }
}

fn send_for(name: &str, cache: RequestCache) -> Promise {
    send_for_file(&format!("{FOLDER}/{name}.txt"), cache)
}

fn send_for_file(path: &str, cache: RequestCache) -> Promise {
    let request = RequestInit::new();
    request.set_cache(cache);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    window().fetch_with_str_and_init(path, &request)
}

async fn text(name: &str, cache: RequestCache) -> Result<String, FetchError> {
    let early = AHEAD.with_borrow_mut(|ahead| ahead.iter_mut().find(|it| it.0 == name)?.1.take());
    let response = answered(early.unwrap_or_else(|| send_for(name, cache))).await?;
    let body = JsFuture::from(response.text().map_err(|_| FetchError::Network)?).await;
    body.ok().and_then(|body| body.as_string()).ok_or(FetchError::Network)
}

async fn answered(reply: Promise) -> Result<Response, FetchError> {
    let reply = JsFuture::from(reply).await;
    let response: Response = reply.map_err(|_| FetchError::Network)?.unchecked_into();
    if response.ok() { Ok(response) } else { Err(FetchError::Status(response.status())) }
}
