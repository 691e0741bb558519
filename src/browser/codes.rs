//! Finds QR codes in a photo or a video.

use js_sys::JSON;
use rxing::common::HybridBinarizer;
use rxing::multi::MultipleBarcodeReader;
use rxing::qrcode::cpp_port::QrReader;
use rxing::{BarcodeFormat, BinaryBitmap, DecodeHints, Luma8Source};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlVideoElement, ImageBitmap};

use super::files::Unreadable;
use super::{clock, document, window};

/// The longer sides, in pixels, at which a picture is tried. A small or dense code needs detail,
/// and a blurred or speckled one reads better with less.
const PHOTO_SIDES: [u32; 6] = [3_000, 2_000, 1_400, 1_000, 700, 450];
const VIDEO_SIDES: [u32; 3] = [1_280, 1_920, 800];
/// Enlarging helps with a code of two pixels a square, but only so far.
const MOST_ENLARGEMENT: u32 = 4;

/// The text of each code, once.
pub async fn in_photo(file: &File) -> Result<Vec<String>, Unreadable> {
    let opening = window().create_image_bitmap_with_blob(file).map_err(|_| Unreadable)?;
    let photo: ImageBitmap =
        JsFuture::from(opening).await.map_err(|_| Unreadable)?.unchecked_into();
    let (size, mut texts) = ([photo.width(), photo.height()], Vec::new());
    for side in PHOTO_SIDES {
        let found = scaled(size, side, |canvas, [width, height]| {
            canvas.draw_image_with_image_bitmap_and_dw_and_dh(&photo, 0.0, 0.0, width, height)
        });
        for text in found.unwrap_or_default() {
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        clock::breathe().await;
    }
    photo.close();
    Ok(texts)
}

/// Those in the frame that is showing. Each `attempt` in turn looks at another size.
pub fn in_video(video: &HtmlVideoElement, attempt: usize) -> Vec<String> {
    let side = VIDEO_SIDES[attempt % VIDEO_SIDES.len()];
    let found =
        scaled([video.video_width(), video.video_height()], side, |canvas, [width, height]| {
            canvas.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width, height)
        });
    found.unwrap_or_default()
}

fn scaled(
    size: [u32; 2],
    side: u32,
    draw: impl FnOnce(&CanvasRenderingContext2d, [f64; 2]) -> Result<(), JsValue>,
) -> Option<Vec<String>> {
    let longer = Some(size[0].max(size[1])).filter(|&it| side <= MOST_ENLARGEMENT * it)?;
    let [width, height] = size.map(|it| (it * side / longer).max(1));
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let options = JSON::parse(r#"{"willReadFrequently":true}"#).ok()?;
    let context: CanvasRenderingContext2d =
        canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
    draw(&context, [width.into(), height.into()]).ok()?;
    let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data();
    // Green is most of brightness. What is transparent counts as paper.
    let grey = pixels.chunks_exact(4).map(|pixel| pixel[1] | !pixel[3]).collect();
    let mut bitmap =
        BinaryBitmap::new(HybridBinarizer::new(Luma8Source::new(grey, width, height).ok()?));
    let hints = DecodeHints {
        TryHarder: Some(true),
        PossibleFormats: Some([BarcodeFormat::QR_CODE].into()),
        ..DecodeHints::default()
    };
    let codes = QrReader.decode_multiple_with_hints(&mut bitmap, &hints).ok()?;
    Some(codes.iter().map(|code| code.getText().to_owned()).collect())
}
