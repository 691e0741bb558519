//! Files that the user saves or chooses.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, HtmlElement, HtmlInputElement, Url};

use super::{document, window};

/// Long enough for any browser to have begun the download.
const URL_LIFE_MS: u32 = 60_000;

#[derive(Clone, Copy, Debug)]
pub struct Unreadable;

/// Offers text as a download. The browser tells the user how that went.
pub fn save(name: &str, media_type: &str, text: &str) {
    save_bytes(name, media_type, text.as_bytes());
}

pub fn save_bytes(name: &str, media_type: &str, bytes: &[u8]) {
    let _ = download(name, media_type, bytes);
}

fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(bytes)),
        &options,
    )?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(URL_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// The files just chosen in an input, which is cleared so that the same can be chosen again.
pub fn chosen(input: &HtmlInputElement) -> Vec<File> {
    let files = (0..).map_while(|place| input.files()?.get(place)).collect();
    input.set_value("");
    files
}

/// Calls back with a file that is dropped anywhere, in place of the browser's opening it.
pub fn on_drop(dropped: impl Fn(File) + Copy + 'static) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let Some(load) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
            if load.types().includes(&"Files".into(), 0) {
                event.prevent_default();
            }
            if let ("drop", Some(file)) = (kind, load.files().and_then(|files| files.get(0))) {
                dropped(file);
            }
        })
    })
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "meant to saturate")]
pub fn size(file: &File) -> usize {
    file.size() as usize
}

pub async fn bytes(file: &File) -> Result<Vec<u8>, Unreadable> {
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// As UTF-8, or as its byte order mark says.
pub async fn text(file: &File) -> Result<String, Unreadable> {
    let reader = web_sys::FileReader::new().map_err(|_| Unreadable)?;
    let ended = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).map_err(|_| Unreadable)?;
    JsFuture::from(ended).await.map_err(|_| Unreadable)?;
    reader.result().ok().and_then(|text| text.as_string()).ok_or(Unreadable)
}
