//! Layers that execute eagerly, in the memory layouts that oneDNN chooses.

use std::{
    ffi::c_int,
    ptr::{self, null, null_mut},
};

use onednn_sys::*;

use super::{
    Result,
    api::{self, Layout, Owned, RawLayout, Window, check},
};

pub(super) struct Tensor {
    memory: Owned<dnnl_memory>,
    pub(super) shape: Vec<usize>,
}

/// Square filters, padded by half their size.
pub(super) struct Filters {
    pub(super) shape: [usize; 4],
    pub(super) values: Vec<f32>,
    pub(super) bias: Vec<f32>,
    pub(super) stride: usize,
}

/// The CPU engine and its stream, which must outlive their tensors.
pub(super) struct Cpu {
    stream: Owned<dnnl_stream>,
    engine: Owned<dnnl_engine>,
}

impl Tensor {
    fn layout(&self) -> Result<RawLayout> {
        let mut layout = null();
        // SAFETY: the memory is live, and owns the layout.
        check(unsafe { dnnl_memory_get_memory_desc(self.memory.raw, &mut layout) })?;
        Ok(layout)
    }

    /// Calls `access` with the tensor's elements. The tensor must have the plain layout.
    fn mapped(&self, access: impl FnOnce(&mut [f32])) -> Result<()> {
        let mut data = null_mut();
        // SAFETY: a plain tensor has this many floats, and no work on it is under way.
        unsafe {
            check(dnnl_memory_map_data(self.memory.raw, &mut data))?;
            access(&mut *ptr::slice_from_raw_parts_mut(data.cast(), self.shape.iter().product()));
            check(dnnl_memory_unmap_data(self.memory.raw, data))
        }
    }
}

impl Cpu {
    pub(super) fn new() -> Result<Self> {
        // SAFETY: each object is made and destroyed by a matching pair of functions.
        unsafe {
            let engine = Owned::new(dnnl_engine_destroy, |it| dnnl_engine_create(it, dnnl_cpu, 0))?;
            let stream = Owned::new(dnnl_stream_destroy, |it| {
                dnnl_stream_create(it, engine.raw, dnnl_stream_default_flags)
            })?;
            Ok(Self { stream, engine })
        }
    }

    pub(super) fn tensor(&self, shape: &[usize], values: &[f32]) -> Result<Tensor> {
        // SAFETY: the layout is live.
        let tensor = unsafe { self.allocate(shape, Layout::plain(shape)?.raw())? };
        tensor.mapped(|memory| memory.copy_from_slice(values))?;
        Ok(tensor)
    }

    pub(super) fn values(&self, tensor: &Tensor) -> Result<Vec<f32>> {
        // SAFETY: the layout is live.
        let plain = unsafe { self.reordered(tensor, Layout::plain(&tensor.shape)?.raw())? };
        let mut values = Vec::new();
        plain.as_ref().unwrap_or(tensor).mapped(|memory| values = memory.to_vec())?;
        Ok(values)
    }

    /// One primitive convolves, adds the bias, adds the result to `onto`, and applies the ReLU.
    pub(super) fn convolve(
        &self,
        source: &Tensor,
        filters: &Filters,
        onto: Option<Tensor>,
        relu: bool,
    ) -> Result<Tensor> {
        let [channels, _, size, _] = filters.shape;
        let window = Window { size, stride: filters.stride, padding: size / 2 };
        let shape = window.output(&source.shape, channels);
        let weights = self.tensor(&filters.shape, &filters.values)?;
        let bias = self.tensor(&[channels], &filters.bias)?;
        let any = [Layout::any(&source.shape)?, Layout::any(&filters.shape)?, Layout::any(&shape)?];
        // SAFETY: each object is made and destroyed by a matching pair of functions, and each tensor is
        // brought into the layout that the plan asks for.
        unsafe {
            let post_ops = Owned::new(dnnl_post_ops_destroy, |it| dnnl_post_ops_create(it))?;
            onto.iter().try_for_each(|_| check(api::append_sum(post_ops.raw)))?;
            relu.then(|| check(api::append_relu(post_ops.raw))).transpose()?;
            let attributes =
                Owned::new(dnnl_primitive_attr_destroy, |it| dnnl_primitive_attr_create(it))?;
            check(dnnl_primitive_attr_set_post_ops(attributes.raw, post_ops.raw))?;
            let layouts = [any[0].raw(), any[1].raw(), bias.layout()?, any[2].raw()];
            let plan = api::convolution(self.engine.raw, layouts, window, attributes.raw)?;

            let chosen = |what| dnnl_primitive_desc_query_md(plan.raw, what, 0);
            let own_source = self.reordered(source, chosen(dnnl_query_src_md))?;
            let weights =
                self.reordered(&weights, chosen(dnnl_query_weights_md))?.unwrap_or(weights);
            let output = match onto {
                Some(onto) => self.reordered(&onto, chosen(dnnl_query_dst_md))?.unwrap_or(onto),
                None => self.allocate(&shape, chosen(dnnl_query_dst_md))?,
            };
            self.execute(
                &plan,
                &[
                    (DNNL_ARG_SRC, own_source.as_ref().unwrap_or(source)),
                    (DNNL_ARG_WEIGHTS, &weights),
                    (DNNL_ARG_BIAS, &bias),
                    (DNNL_ARG_DST, &output),
                ],
            )?;
            Ok(output)
        }
    }

    pub(super) fn pool(
        &self,
        source: &Tensor,
        kind: dnnl_alg_kind_t,
        window: Window,
    ) -> Result<Tensor> {
        let shape = window.output(&source.shape, source.shape[1]);
        // SAFETY: the layouts are live, and the output gets the one that the plan chose.
        unsafe {
            let any = Layout::any(&shape)?;
            let plan = api::pooling(self.engine.raw, kind, [source.layout()?, any.raw()], window)?;
            let output = self
                .allocate(&shape, dnnl_primitive_desc_query_md(plan.raw, dnnl_query_dst_md, 0))?;
            self.execute(&plan, &[(DNNL_ARG_SRC, source), (DNNL_ARG_DST, &output)])?;
            Ok(output)
        }
    }

    /// # Safety
    ///
    /// `layout` has to be a live layout of that shape.
    unsafe fn allocate(&self, shape: &[usize], layout: RawLayout) -> Result<Tensor> {
        // SAFETY: the caller's promise, and the two functions are a pair.
        let memory = unsafe {
            Owned::new(dnnl_memory_destroy, |it| {
                dnnl_memory_create(it, layout, self.engine.raw, DNNL_MEMORY_ALLOCATE)
            })?
        };
        Ok(Tensor { memory, shape: shape.to_vec() })
    }

    /// Returns a copy of the tensor in `layout`, or `None` if the tensor already has that layout.
    ///
    /// # Safety
    ///
    /// `layout` has to be a live layout of the tensor's shape.
    unsafe fn reordered(&self, tensor: &Tensor, layout: RawLayout) -> Result<Option<Tensor>> {
        let (own, engine) = (tensor.layout()?, self.engine.raw);
        // SAFETY: the caller's promise, and the plan is for these two tensors.
        unsafe {
            if dnnl_memory_desc_equal(own, layout) != 0 {
                return Ok(None);
            }
            let plan = Owned::new(dnnl_primitive_desc_destroy, |it| {
                dnnl_reorder_primitive_desc_create(it, own, engine, layout, engine, null())
            })?;
            let copy = self.allocate(&tensor.shape, layout)?;
            self.execute(&plan, &[(DNNL_ARG_FROM, tensor), (DNNL_ARG_TO, &copy)])?;
            Ok(Some(copy))
        }
    }

    /// # Safety
    ///
    /// The tensors have to have the plan's layouts.
    unsafe fn execute(
        &self,
        plan: &Owned<dnnl_primitive_desc>,
        tensors: &[(c_int, &Tensor)],
    ) -> Result<()> {
        let arguments: Vec<_> = tensors
            .iter()
            .map(|&(arg, it)| dnnl_exec_arg_t { arg, memory: it.memory.raw })
            .collect();
        // SAFETY: the caller's promise, and the work has ended before anything is dropped.
        unsafe {
            let primitive =
                Owned::new(dnnl_primitive_destroy, |it| dnnl_primitive_create(it, plan.raw))?;
            let count = arguments.len() as c_int;
            check(dnnl_primitive_execute(
                primitive.raw,
                self.stream.raw,
                count,
                arguments.as_ptr(),
            ))?;
            check(dnnl_stream_wait(self.stream.raw))
        }
    }
}
