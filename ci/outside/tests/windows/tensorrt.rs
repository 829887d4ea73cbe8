//! TensorRT-RTX from NVIDIA's wheel. Its vtables are called by Microsoft's ABI here.

use mlfind_outside::*;

use crate::{copy_into, foreign::NO_BINDGEN, start, windows_crate, wine};

/// It reports no error on purpose: under Wine, the library crashes whenever it logs one.
const BUILD_A_PLAN: &str = r#"
use std::{ffi::*, ptr::null_mut, slice};
use tensorrt_sys::*;

static BIAS: [f32; 3] = [1.25, -2.5, 3.75];

unsafe extern "C" fn log(_: *mut c_void, _: ILogger_Severity, message: *const c_char) {
    println!("logged: {}", unsafe { CStr::from_ptr(message) }.to_string_lossy());
}

fn main() -> Result<(), LoadError> {
    println!("{}", load()?);
    println!("parser: {}", is_available("createNvOnnxParser_INTERNAL"));
    unsafe {
        let logger = ILogger_new(&ILogger_Methods { log: Some(log), ..Default::default() }, null_mut());
        let builder = createInferBuilder(logger);
        let network = IBuilder_createNetworkV2(builder, 0);
        let image = INetworkDefinition_addInput(network, c"image".as_ptr(), DataType::kFLOAT, &Dims4(1, 3, 8, 8));
        let weights = Weights { type_: DataType::kFLOAT, values: BIAS.as_ptr().cast(), count: 3 };
        let bias = INetworkDefinition_addConstant(network, &Dims4(1, 3, 1, 1), weights);
        let bias = ILayer_getOutput(IConstantLayer_as_ILayer(bias), 0);
        let sum = INetworkDefinition_addElementWise(network, image, bias, ElementWiseOperation::kSUM);
        let output = ILayer_getOutput(IElementWiseLayer_as_ILayer(sum), 0);
        INetworkDefinition_markOutput(network, output);
        println!("{:?}", ITensor_getDimensions(output).as_slice());

        let plan = IBuilder_buildSerializedNetwork(builder, network, IBuilder_createBuilderConfig(builder));
        assert!(!plan.is_null());
        let bytes = slice::from_raw_parts(IHostMemory_data(plan).cast::<u8>(), IHostMemory_size(plan));
        let bias = BIAS.map(f32::to_ne_bytes).concat();
        println!("the plan holds the weights: {}", bytes.windows(bias.len()).any(|it| it == bias));
        IHostMemory_delete(plan);
    }
    Ok(())
}
"#;

#[test]
fn tensorrt_rtx_builds_a_plan_from_its_wheel_and_from_beside_the_program() {
    let (built, wheel) =
        (windows_crate("mlfind-tensorrt-sys", NO_BINDGEN, BUILD_A_PLAN), sdk("windows-tensorrt"));
    built.cargo("build", &[("TENSORRT_ROOT", &wheel)]).success();
    let plan = ["logged: ", "Some([1, 3, 8, 8])", "the plan holds the weights: true"];
    let printed = start(&built, &[("VIRTUAL_ENV", &wheel)]).success();
    assert_has(
        &printed,
        &["TensorRT 1.7.1.116, loaded from ", "tensorrt_rtx_1_7.dll (VIRTUAL_ENV)", "parser: true"],
    );
    assert_has(&printed, &plan);

    let app = built.user.path("app");
    let program = copy_into(&app, &built.program().with_extension("exe"));
    let run = || wine(&built.user.path(""), &program, &[], &[]);
    assert_has(
        &run().failure(),
        &["tensorrt_rtx_1_7.dll (system loader)", "pip install \"tensorrt-rtx-cu12-libs"],
    );
    copy_into(&app, &wheel.join("Lib/site-packages/tensorrt_rtx_libs/tensorrt_rtx_1_7.dll"));
    let printed = run().success();
    assert_has(&printed, &["tensorrt_rtx_1_7.dll (beside the program)", "parser: false"]);
    assert_has(&printed, &plan);
}
