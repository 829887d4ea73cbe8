//! Creates a oneDNN CPU engine, runs a convolution with a fused ReLU on it, and checks the result
//! against plain Rust. It works with oneDNN 2.x and 3.x, and needs nothing but `onednn_sys`.

use std::{
    error::Error,
    ffi::{CStr, c_int},
    process::ExitCode,
    ptr,
};

use onednn_sys::*;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Batch, channels, height, width.
const SOURCE: [usize; 4] = [2, 3, 13, 11];
/// Output channels, input channels, height, width.
const WEIGHTS: [usize; 4] = [8, 3, 3, 3];
const STRIDE: usize = 2;
const PADDING: usize = 1;
const OUTPUT: [usize; 4] = [
    SOURCE[0],
    WEIGHTS[0],
    (SOURCE[2] + 2 * PADDING - WEIGHTS[2]) / STRIDE + 1,
    (SOURCE[3] + 2 * PADDING - WEIGHTS[3]) / STRIDE + 1,
];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

pub(crate) fn run() -> Result<()> {
    println!("{}", load()?);
    println!("bindings for {SDK_VERSION}");

    // SAFETY: the output pointer is valid, and `dnnl_engine_destroy` is the matching destructor.
    let engine =
        unsafe { Owned::new(dnnl_engine_destroy, |it| dnnl_engine_create(it, dnnl_cpu, 0))? };
    // SAFETY: both calls return static data.
    let runtime = unsafe { CStr::from_ptr(dnnl_runtime2str((*dnnl_version()).cpu_runtime)) };
    println!("CPU engine created, runtime {}", runtime.to_string_lossy());

    let (source, weights, bias) =
        (numbers(&SOURCE, 7), numbers(&WEIGHTS, 11), numbers(&WEIGHTS[..1], 5));
    let output = convolve(&engine, &source, &weights, &bias)?;
    let expected = convolve_in_rust(&source, &weights, &bias);

    let is_close = |(a, b): (&f32, &f32)| (a - b).abs() < 1e-4;
    if let Some(at) = output.iter().zip(&expected).position(|pair| !is_close(pair)) {
        return Err(format!("value {at} is {}, and should be {}", output[at], expected[at]).into());
    }
    let zeros = output.iter().filter(|value| **value == 0.0).count();
    let sum: f32 = output.iter().sum();
    println!(
        "convolution + ReLU: all {} values match plain Rust ({zeros} zeros, sum {sum:.2})",
        output.len()
    );
    Ok(())
}

fn convolve(
    engine: &Owned<dnnl_engine>,
    source: &[f32],
    weights: &[f32],
    bias: &[f32],
) -> Result<Vec<f32>> {
    let mut output = vec![f32::NAN; OUTPUT.iter().product()];
    let tensors: [(c_int, &[usize], _, *const f32); 4] = [
        (DNNL_ARG_SRC, &SOURCE, dnnl_nchw, source.as_ptr()),
        (DNNL_ARG_WEIGHTS, &WEIGHTS, dnnl_oihw, weights.as_ptr()),
        (DNNL_ARG_BIAS, &WEIGHTS[..1], dnnl_x, bias.as_ptr()),
        (DNNL_ARG_DST, &OUTPUT, dnnl_nchw, output.as_mut_ptr()),
    ];
    // SAFETY: each object is made and destroyed by a matching pair of functions. Each buffer has the
    // size of its shape and outlives the stream's work, and only the output is written.
    unsafe {
        let (mut layouts, mut memories, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        for (arg, shape, tag, data) in tensors {
            let layout = api::layout(shape, tag)?;
            let memory = Owned::new(dnnl_memory_destroy, |it| {
                dnnl_memory_create(it, api::raw(&layout), engine.raw, data.cast_mut().cast())
            })?;
            arguments.push(dnnl_exec_arg_t { arg, memory: memory.raw });
            layouts.push(layout);
            memories.push(memory);
        }

        let post_ops = Owned::new(dnnl_post_ops_destroy, |it| dnnl_post_ops_create(it))?;
        check(api::append_relu(post_ops.raw))?;
        let attributes =
            Owned::new(dnnl_primitive_attr_destroy, |it| dnnl_primitive_attr_create(it))?;
        check(dnnl_primitive_attr_set_post_ops(attributes.raw, post_ops.raw))?;

        let layouts = [0, 1, 2, 3].map(|index| api::raw(&layouts[index]));
        let plan = api::convolution(engine.raw, layouts, attributes.raw)?;
        let primitive =
            Owned::new(dnnl_primitive_destroy, |it| dnnl_primitive_create(it, plan.raw))?;
        let stream = Owned::new(dnnl_stream_destroy, |it| {
            dnnl_stream_create(it, engine.raw, dnnl_stream_default_flags)
        })?;
        check(dnnl_primitive_execute(primitive.raw, stream.raw, 4, arguments.as_ptr()))?;
        check(dnnl_stream_wait(stream.raw))?;
    }
    Ok(output)
}

/// The calls that differ between oneDNN 2 and 3. Callers must pass live handles.
#[allow(unsafe_op_in_unsafe_fn)]
mod api {
    use super::*;

    select_major! {
        2 => {
            pub(super) unsafe fn layout(shape: &[usize], tag: dnnl_format_tag_t) -> Result<Box<dnnl_memory_desc_t>> {
                let mut layout = Box::default();
                let rank = shape.len() as c_int;
                check(dnnl_memory_desc_init_by_tag(&mut *layout, rank, dims(shape).as_ptr(), dnnl_f32, tag))?;
                Ok(layout)
            }

            pub(super) fn raw(layout: &dnnl_memory_desc_t) -> *const dnnl_memory_desc_t {
                layout
            }

            pub(super) unsafe fn append_relu(post_ops: dnnl_post_ops_t) -> dnnl_status_t {
                dnnl_post_ops_append_eltwise(post_ops, 1.0, dnnl_eltwise_relu, 0.0, 0.0)
            }

            pub(super) unsafe fn convolution(
                engine: dnnl_engine_t,
                [source, weights, bias, output]: [*const dnnl_memory_desc_t; 4],
                attributes: dnnl_primitive_attr_t,
            ) -> Result<Owned<dnnl_primitive_desc>> {
                let (strides, padding) = (dims(&[STRIDE; 2]), dims(&[PADDING; 2]));
                let mut operation = dnnl_convolution_desc_t::default();
                check(dnnl_convolution_forward_desc_init(
                    &mut operation, dnnl_forward_inference, dnnl_convolution_direct,
                    source, weights, bias, output,
                    strides.as_ptr(), padding.as_ptr(), padding.as_ptr(),
                ))?;
                Owned::new(dnnl_primitive_desc_destroy, |it| {
                    dnnl_primitive_desc_create(it, (&raw const operation).cast(), attributes, engine, ptr::null())
                })
            }
        }
        _ => {
            pub(super) unsafe fn layout(shape: &[usize], tag: dnnl_format_tag_t) -> Result<Owned<dnnl_memory_desc>> {
                let rank = shape.len() as c_int;
                Owned::new(dnnl_memory_desc_destroy, |it| {
                    dnnl_memory_desc_create_with_tag(it, rank, dims(shape).as_ptr(), dnnl_f32, tag)
                })
            }

            pub(super) fn raw(layout: &Owned<dnnl_memory_desc>) -> const_dnnl_memory_desc_t {
                layout.raw
            }

            pub(super) unsafe fn append_relu(post_ops: dnnl_post_ops_t) -> dnnl_status_t {
                dnnl_post_ops_append_eltwise(post_ops, dnnl_eltwise_relu, 0.0, 0.0)
            }

            pub(super) unsafe fn convolution(
                engine: dnnl_engine_t,
                [source, weights, bias, output]: [const_dnnl_memory_desc_t; 4],
                attributes: dnnl_primitive_attr_t,
            ) -> Result<Owned<dnnl_primitive_desc>> {
                let (strides, dilation, padding) = (dims(&[STRIDE; 2]), dims(&[]), dims(&[PADDING; 2]));
                Owned::new(dnnl_primitive_desc_destroy, |it| {
                    dnnl_convolution_forward_primitive_desc_create(
                        it, engine, dnnl_forward_inference, dnnl_convolution_direct,
                        source, weights, bias, output,
                        strides.as_ptr(), dilation.as_ptr(), padding.as_ptr(), padding.as_ptr(),
                        attributes,
                    )
                })
            }
        }
    }

    fn dims(sizes: &[usize]) -> dnnl_dims_t {
        std::array::from_fn(|index| sizes.get(index).map_or(0, |size| *size as dnnl_dim_t))
    }
}

fn convolve_in_rust(source: &[f32], weights: &[f32], bias: &[f32]) -> Vec<f32> {
    let [_, channels, height, width] = SOURCE;
    let value = |[image, filter, y, x]: [usize; 4]| {
        let window = indices([1, channels, WEIGHTS[2], WEIGHTS[3]]);
        let products = window.filter_map(|[_, channel, dy, dx]| {
            let row = (y * STRIDE + dy).checked_sub(PADDING).filter(|row| *row < height)?;
            let column = (x * STRIDE + dx).checked_sub(PADDING).filter(|column| *column < width)?;
            let pixel = source[offset(SOURCE, [image, channel, row, column])];
            Some(pixel * weights[offset(WEIGHTS, [filter, channel, dy, dx])])
        });
        (bias[filter] + products.sum::<f32>()).max(0.0)
    };
    indices(OUTPUT).map(value).collect()
}

fn indices([a, b, c, d]: [usize; 4]) -> impl Iterator<Item = [usize; 4]> {
    (0..a * b * c * d).map(move |i| [i / (b * c * d), i / (c * d) % b, i / d % c, i % d])
}

fn offset(shape: [usize; 4], index: [usize; 4]) -> usize {
    shape.iter().zip(index).fold(0, |offset, (size, index)| offset * size + index)
}

/// Multiples of 1/8 between -1 and 1, in no simple order.
fn numbers(shape: &[usize], step: usize) -> Vec<f32> {
    (0..shape.iter().product())
        .map(|i: usize| ((i * i + i * step) % 17) as f32 / 8.0 - 1.0)
        .collect()
}

/// A oneDNN object, destroyed when this is dropped.
struct Owned<T> {
    raw: *mut T,
    destroy: unsafe extern "C" fn(*mut T) -> dnnl_status_t,
}

impl<T> Owned<T> {
    /// # Safety
    ///
    /// On success, `create` must write a handle that `destroy` accepts.
    unsafe fn new(
        destroy: unsafe extern "C" fn(*mut T) -> dnnl_status_t,
        create: impl FnOnce(*mut *mut T) -> dnnl_status_t,
    ) -> Result<Self> {
        let mut raw = ptr::null_mut();
        check(create(&mut raw))?;
        Ok(Self { raw, destroy })
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: `new`'s caller guaranteed that `destroy` accepts this handle.
        unsafe { (self.destroy)(self.raw) };
    }
}

fn check(status: dnnl_status_t) -> Result<()> {
    if status == dnnl_success {
        return Ok(());
    }
    // SAFETY: it returns a static string for every value.
    let name = unsafe { CStr::from_ptr(dnnl_status2str(status)) };
    Err(format!("a oneDNN call failed: {}", name.to_string_lossy()).into())
}
