//! The weights and the classes' names, from Hugging Face's hub or a file.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use hf_hub::{
    HFClientSync,
    progress::{DownloadEvent, ProgressEvent, ProgressHandler},
};
use indicatif::{ProgressBar, ProgressStyle};
use safetensors::{Dtype, SafeTensors};

use super::Result;

pub(crate) fn download_weights() -> Result<PathBuf> {
    download("timm", "resnet18.a1_in1k", "model.safetensors")
}

/// Downloads the class names from another model with the same 1,000 classes, since timm's repository
/// lacks them.
pub(super) fn download_names() -> Result<HashMap<usize, String>> {
    let config = fs::read(download("microsoft", "resnet-50", "config.json")?)?;
    let mut config: serde_json::Value = serde_json::from_slice(&config)?;
    Ok(serde_json::from_value(config["id2label"].take())?)
}

/// Returns the file's path in the hub's cache. Only the first run needs the network.
fn download(owner: &str, name: &str, file: &str) -> Result<PathBuf> {
    let repository = HFClientSync::new()?.model(owner, name);
    if let Ok(cached) = repository.download_file().filename(file).local_files_only(true).send() {
        return Ok(cached);
    }
    let style = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}")?;
    let bar = ProgressBar::no_length().with_style(style).with_message(file.to_owned());
    let path = repository.download_file().filename(file).progress(Bar(bar.clone())).send();
    bar.finish_and_clear();
    path.map_err(|error| {
        format!("can't download {owner}/{name}: {error}\nGive a copy with --weights.").into()
    })
}

struct Bar(ProgressBar);

impl ProgressHandler for Bar {
    fn on_progress(&self, event: &ProgressEvent) {
        let ProgressEvent::Download(event) = event else { return };
        match event {
            DownloadEvent::Start { total_bytes, .. } => self.0.set_length(*total_bytes),
            DownloadEvent::Progress { files } => {
                files.iter().for_each(|file| self.0.set_position(file.bytes_completed));
            }
            DownloadEvent::AggregateProgress { bytes_completed, .. } => {
                self.0.set_position(*bytes_completed);
            }
            DownloadEvent::Complete => {}
        }
    }
}

pub(crate) struct Weights(HashMap<String, (Vec<usize>, Vec<f32>)>);

impl Weights {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let unreadable =
            |error: &dyn std::error::Error| format!("can't read {}: {error}", path.display());
        let bytes = fs::read(path).map_err(|error| unreadable(&error))?;
        let file = SafeTensors::deserialize(&bytes).map_err(|error| unreadable(&error))?;
        let floats =
            file.iter().filter(|(_, it)| it.dtype() == Dtype::F32).map(|(name, tensor)| {
                let values = tensor.data().as_chunks().0.iter().copied().map(f32::from_le_bytes);
                (name.to_owned(), (tensor.shape().to_vec(), values.collect()))
            });
        Ok(Self(floats.collect()))
    }

    pub(super) fn get(&self, name: &str, shape: &[usize]) -> Result<&[f32]> {
        let found = self.0.get(name).filter(|(own, _)| own == shape).map(|(_, values)| &values[..]);
        found.ok_or_else(|| {
            format!("the weights aren't ResNet-18's: no {name} of {shape:?} floats").into()
        })
    }
}
