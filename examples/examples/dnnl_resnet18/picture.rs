//! Preprocesses a picture into the form that the model was trained on.

use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, imageops::FilterType};

use super::Result;

pub(super) const SIDE: u32 = 224;
/// The shorter side is scaled to this length, and then the centre is cropped.
const SCALED_SIDE: u32 = 235;
const MEAN: [f32; 3] = [0.485, 0.456, 0.406];
const DEVIATION: [f32; 3] = [0.229, 0.224, 0.225];

/// Returns the picture's red, green and blue planes.
pub(crate) fn read(path: &Path) -> Result<Vec<f32>> {
    let picture =
        upright(path).map_err(|error| format!("can't read {}: {error}", path.display()))?;
    let side = picture.width().min(picture.height());
    let square =
        picture.crop_imm((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    let margin = (SCALED_SIDE - SIDE).div_ceil(2);
    let scaled = square.resize_exact(SCALED_SIDE, SCALED_SIDE, FilterType::CatmullRom);
    let pixels = scaled.crop_imm(margin, margin, SIDE, SIDE).into_rgb32f();
    let plane = |at: usize| pixels.pixels().map(move |it| (it[at] - MEAN[at]) / DEVIATION[at]);
    Ok((0..3).flat_map(plane).collect())
}

/// Decodes the picture, and applies the orientation that the camera recorded.
fn upright(path: &Path) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
