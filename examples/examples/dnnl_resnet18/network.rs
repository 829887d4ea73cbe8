//! ResNet-18.

use onednn_sys::{dnnl_pooling_avg_exclude_padding, dnnl_pooling_max};

use super::{
    Result,
    api::Window,
    layers::{Cpu, Filters, Tensor},
    model::Weights,
    picture::SIDE,
};

const CLASSES: usize = 1000;

pub(crate) fn logits(weights: &Weights, pixels: &[f32]) -> Result<Vec<f32>> {
    let (cpu, side) = (Cpu::new()?, SIDE as usize);
    let stem = normalised(weights, "conv1", "bn1", [64, 3, 7, 7], 2)?;
    let x = cpu.convolve(&cpu.tensor(&[1, 3, side, side], pixels)?, &stem, None, true)?;
    let mut x = cpu.pool(&x, dnnl_pooling_max, Window { size: 3, stride: 2, padding: 1 })?;
    for (layer, channels) in (1..).zip([64, 128, 256, 512]) {
        for index in 0..2 {
            x = block(&cpu, weights, &format!("layer{layer}.{index}"), x, channels)?;
        }
    }
    let whole = Window { size: x.shape[2], stride: 1, padding: 0 };
    let x = cpu.pool(&x, dnnl_pooling_avg_exclude_padding, whole)?;
    // On a single pixel, a convolution is the fully connected layer.
    let classifier = Filters {
        shape: [CLASSES, 512, 1, 1],
        values: weights.get("fc.weight", &[CLASSES, 512])?.to_vec(),
        bias: weights.get("fc.bias", &[CLASSES])?.to_vec(),
        stride: 1,
    };
    cpu.values(&cpu.convolve(&x, &classifier, None, false)?)
}

/// Two convolutions, and a shortcut round them.
fn block(cpu: &Cpu, weights: &Weights, name: &str, x: Tensor, channels: usize) -> Result<Tensor> {
    let (inputs, stride) = (x.shape[1], channels / x.shape[1]);
    let filters = |convolution, norm, inputs, size, stride| {
        let (convolution, norm) = (format!("{name}.{convolution}"), format!("{name}.{norm}"));
        normalised(weights, &convolution, &norm, [channels, inputs, size, size], stride)
    };
    let inner = cpu.convolve(&x, &filters("conv1", "bn1", inputs, 3, stride)?, None, true)?;
    let shortcut = match stride {
        1 => x,
        _ => cpu.convolve(
            &x,
            &filters("downsample.0", "downsample.1", inputs, 1, stride)?,
            None,
            false,
        )?,
    };
    cpu.convolve(&inner, &filters("conv2", "bn2", channels, 3, 1)?, Some(shortcut), true)
}

/// A convolution with the batch normalisation that follows it folded in.
fn normalised(
    weights: &Weights,
    convolution: &str,
    norm: &str,
    shape: [usize; 4],
    stride: usize,
) -> Result<Filters> {
    let get = |part| weights.get(&format!("{norm}.{part}"), &shape[..1]);
    let (gain, mean, variance) = (get("weight")?, get("running_mean")?, get("running_var")?);
    let mut values = weights.get(&format!("{convolution}.weight"), &shape)?.to_vec();
    let mut bias = get("bias")?.to_vec();
    for (at, filter) in values.chunks_mut(shape[1..].iter().product()).enumerate() {
        let scale = gain[at] / (variance[at] + 1e-5).sqrt();
        filter.iter_mut().for_each(|value| *value *= scale);
        bias[at] -= mean[at] * scale;
    }
    Ok(Filters { shape, values, bias, stride })
}
