//! The device's camera, which is on for as long as this is kept.

use js_sys::{JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlVideoElement, MediaStream, MediaStreamConstraints, MediaStreamTrack};

use super::{has, ignore_refusal, window};

/// Wishes, not demands: the camera at the back, and enough detail for a dense code.
const WANTED: &str = r#"{"facingMode":"environment","width":1920,"height":1080}"#;

pub struct Camera(MediaStream);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraError {
    Refused,
    /// There is none, it is in use, or the page came over plain HTTP.
    Missing,
}

impl Camera {
    pub async fn open() -> Result<Self, CameraError> {
        let navigator = window().navigator();
        if !has(&navigator, "mediaDevices") {
            return Err(CameraError::Missing);
        }
        let constraints = MediaStreamConstraints::new();
        constraints.set_video(&JSON::parse(WANTED)?);
        let asking = navigator.media_devices()?.get_user_media_with_constraints(&constraints)?;
        Ok(Self(JsFuture::from(asking).await?.unchecked_into()))
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
        video.play().into_iter().for_each(ignore_refusal);
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.get_tracks().iter().for_each(|it| it.unchecked_into::<MediaStreamTrack>().stop());
    }
}

impl From<JsValue> for CameraError {
    fn from(error: JsValue) -> Self {
        let name = Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        if name.as_deref() == Some("NotAllowedError") { Self::Refused } else { Self::Missing }
    }
}
