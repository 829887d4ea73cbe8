//! Builds a plan from an ONNX file.

use std::{ffi::CString, fs, path::Path, slice, time::Instant};

use tensorrt_sys::*;

use super::{
    Result,
    handles::{Owned, text},
    profile::Ranges,
    report,
};

pub(crate) fn build(model: &Path, plan: &Path, ranges: &Ranges) -> Result<()> {
    let bytes =
        fs::read(model).map_err(|error| format!("can't read {}: {error}", model.display()))?;
    // The parser looks beside this path for weights that are kept in other files.
    let path = CString::new(model.as_os_str().as_encoded_bytes())?;
    let (logger, monitor, start) = (report::logger(), report::progress_monitor(), Instant::now());

    // SAFETY: each object is checked for null, and is dropped before those that it was made from.
    // The parser holds the network's weights, so it lives until the build is done.
    unsafe {
        let builder = Owned::new(createInferBuilder(logger.get()), IBuilder_delete)
            .ok_or("there is no builder")?;
        // The model's own types are kept, which is all that TensorRT 11 and RTX offer.
        #[allow(deprecated, reason = "TensorRT 10 needs the flag, and later releases ignore it")]
        let flags = 1 << NetworkDefinitionCreationFlag::kSTRONGLY_TYPED.0;
        let network =
            Owned::new(IBuilder_createNetworkV2(builder.get(), flags), INetworkDefinition_delete)
                .ok_or("can't create a network")?;
        let parser = Owned::new(createParser(network.get(), logger.get()), IParser_delete)
            .ok_or("there is no ONNX parser")?;
        // Some operators exist only as plugins. TensorRT-RTX has no library of them.
        if is_available("initLibNvInferPlugins") {
            initLibNvInferPlugins(logger.get().cast(), c"".as_ptr());
        }
        if !IParser_parse(parser.get(), bytes.as_ptr().cast(), bytes.len(), path.as_ptr()) {
            return Err(format!("can't parse {}{}", model.display(), errors(&parser)).into());
        }
        println!("{}: {} layers", model.display(), INetworkDefinition_getNbLayers(network.get()));

        let config = Owned::new(IBuilder_createBuilderConfig(builder.get()), IBuilderConfig_delete)
            .ok_or("can't create a configuration")?;
        IBuilderConfig_setProgressMonitor(config.get(), monitor.get());
        add_profile(&builder, &network, &config, ranges)?;
        let built = IBuilder_buildSerializedNetwork(builder.get(), network.get(), config.get());
        let built = Owned::new(built, IHostMemory_delete).ok_or(
            "TensorRT can't build this model. If the shapes above are wrong, give --shape",
        )?;

        let bytes = slice::from_raw_parts(
            IHostMemory_data(built.get()).cast(),
            IHostMemory_size(built.get()),
        );
        fs::write(plan, bytes)
            .map_err(|error| format!("can't write {}: {error}", plan.display()))?;
        println!("{}: {} bytes, built in {:.1?}", plan.display(), bytes.len(), start.elapsed());
    }
    Ok(())
}

/// The parser's errors, a line each.
fn errors(parser: &Owned<IParser>) -> String {
    // SAFETY: the parser is live, and owns each error below its count.
    unsafe {
        let line = |index| {
            let error = IParser_getError(parser.get(), index);
            let place = match IParserError_node(error) {
                ..0 => String::new(),
                node => format!("node {node} ({}): ", text(IParserError_nodeOperator(error))),
            };
            format!("\n  {place}{}", text(IParserError_desc(error)))
        };
        (0..IParser_getNbErrors(parser.get())).map(line).collect()
    }
}

/// Adds an optimisation profile with a shape range for each input that has a dynamic dimension.
fn add_profile(
    builder: &Owned<IBuilder>,
    network: &Owned<INetworkDefinition>,
    config: &Owned<IBuilderConfig>,
    ranges: &Ranges,
) -> Result<()> {
    let selectors = [OptProfileSelector::kMIN, OptProfileSelector::kOPT, OptProfileSelector::kMAX];
    // SAFETY: all three are live. The builder owns the profile, and the network its inputs.
    unsafe {
        let count = INetworkDefinition_getNbInputs(network.get());
        let inputs: Vec<_> =
            (0..count).map(|it| INetworkDefinition_getInput(network.get(), it)).collect();
        let names: Vec<_> = inputs.iter().map(|&input| text(ITensor_getName(input))).collect();
        if let Some(unknown) = ranges.named().find(|named| !names.iter().any(|it| it == named)) {
            return Err(format!("--shape names {unknown}, and the inputs are {names:?}").into());
        }

        let profile = IBuilder_createOptimizationProfile(builder.get());
        if profile.is_null() {
            return Err("can't create a profile".into());
        }
        let mut is_needed = false;
        for (&input, name) in inputs.iter().zip(&names) {
            if ITensor_isShapeTensor(input) {
                return Err(format!("{name} holds a shape, and this example sets no values").into());
            }
            let dims = ITensor_getDimensions(input);
            let shape = dims.as_slice().ok_or_else(|| format!("{name} has no shape"))?;
            let [min, opt, max] = &ranges.of(name, shape)?;
            if !shape.contains(&-1) {
                println!("  {name}: {shape:?}");
                continue;
            }
            println!("  {name}: {min:?} to {max:?}, tuned for {opt:?}");
            for (selector, shape) in selectors.into_iter().zip([min, opt, max]) {
                let dims = Dims::from_slice(shape).ok_or("too many dimensions")?;
                if !IOptimizationProfile_setDimensions(
                    profile,
                    ITensor_getName(input),
                    selector,
                    &dims,
                ) {
                    return Err(format!("TensorRT refuses {shape:?} for {name}").into());
                }
            }
            is_needed = true;
        }
        if is_needed && IBuilderConfig_addOptimizationProfile(config.get(), profile) < 0 {
            return Err("TensorRT refuses these ranges".into());
        }
    }
    Ok(())
}
