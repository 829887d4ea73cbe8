//! One program, built from a wheel alone, on each release of its ABI family.

use std::process::Command;

use mlfind_outside::*;

use crate::user;

/// It builds a plan for the ONNX file that `MODEL` names, or for one layer. With `CALL` set, it then calls
/// a method that came with RTX 1.7.
const PLAN: &str = r#"
use std::{env, ffi::*, ptr::null_mut};
use tensorrt_sys::*;

unsafe extern "C" fn log(_: *mut c_void, _: ILogger_Severity, _: *const c_char) {}

fn main() -> Result<(), LoadError> {
    println!("{}", load()?);
    unsafe {
        let logger = ILogger_new(&ILogger_Methods { log: Some(log), ..Default::default() }, null_mut());
        let builder = createInferBuilder(logger);
        let (network, config) = (IBuilder_createNetworkV2(builder, 0), IBuilder_createBuilderConfig(builder));
        let profile = IBuilder_createOptimizationProfile(builder);
        if let Ok(model) = env::var("MODEL") {
            assert!(IParser_parseFromFile(createParser(network, logger), CString::new(model).unwrap().as_ptr(), 0));
        } else {
            let input = INetworkDefinition_addInput(network, c"x".as_ptr(), DataType::kFLOAT, &Dims2(-1, -1));
            let relu = INetworkDefinition_addActivation(network, input, ActivationType::kRELU);
            INetworkDefinition_markOutput(network, ILayer_getOutput(IActivationLayer_as_ILayer(relu), 0));
        }
        for index in 0..INetworkDefinition_getNbInputs(network) {
            let name = ITensor_getName(INetworkDefinition_getInput(network, index));
            for which in [OptProfileSelector::kMIN, OptProfileSelector::kOPT, OptProfileSelector::kMAX] {
                assert!(IOptimizationProfile_setDimensions(profile, name, which, &Dims2(1, 128)));
            }
        }
        IBuilderConfig_addOptimizationProfile(config, profile);
        let plan = IBuilder_buildSerializedNetwork(builder, network, config);
        assert!(!plan.is_null());
        println!("plan of {} bytes", IHostMemory_size(plan));
        println!("available {}", is_available("IOptimizationProfile_getProfileStream"));
        if env::var("CALL").is_ok() {
            println!("stream {:?}", IOptimizationProfile_getProfileStream(profile));
        }
    }
    Ok(())
}
"#;

/// Runs the program through Cargo, with only this wheel, no libclang and no C++ compiler.
fn run_on_wheel_alone(user: &UserCrate, wheel: &str, more: Variables<'_>) -> String {
    let variables: Variables<'_> =
        &[("VIRTUAL_ENV", &sdk(wheel)), ("LIBCLANG_PATH", &sdk("empty")), ("CXX", &"/bin/false")];
    user.cargo("run", &[variables, more].concat()).success()
}

fn plan_size(printed: &str) -> usize {
    printed.split_once("plan of ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn one_program_builds_plans_on_two_releases_and_aborts_in_a_method_that_the_older_lacks() {
    let user = UserCrate::new("mlfind-tensorrt-sys", "", PLAN);
    let printed = run_on_wheel_alone(&user, "tensorrt-rtx", &[("CALL", &"1")]);
    assert_has(&printed, &["TensorRT 1.7.1.116", "plan of", "available true", "stream 0x0"]);
    let needed = Outcome::of(Command::new("ldd").arg(user.program())).success();
    assert!(needed.contains("libc.so") && !needed.contains("libstdc++"), "{needed}");

    let older = sdk("tensorrt-rtx-1.5");
    let printed = user.start(&[("TENSORRT_ROOT", &older)]).success();
    assert_has(&printed, &["TensorRT 1.5.0.114", "plan of", "available false"]);
    let printed = user.start(&[("TENSORRT_ROOT", &older), ("CALL", &"1")]).failure();
    assert_has(
        &printed,
        &[
            "IOptimizationProfile_getProfileStream needs release 1.7, and this is TensorRT 1.5.0.114",
        ],
    );
    assert!(!printed.contains("stream 0x"), "{printed}");
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn one_program_turns_a_real_model_into_a_plan_on_each_release_of_rtx() {
    let (user, model) =
        (UserCrate::new("mlfind-tensorrt-sys", "", PLAN), sdk("minilm").join("onnx/model.onnx"));
    // The model has 22 million weights.
    assert!(
        plan_size(&run_on_wheel_alone(&user, "tensorrt-rtx", &[("MODEL", &model)])) > 40_000_000
    );
    for release in ["1.5", "1.6"] {
        let root = sdk(&format!("tensorrt-rtx-{release}"));
        let printed = user.start(&[("TENSORRT_ROOT", &root), ("MODEL", &model)]).success();
        assert_has(&printed, &[&format!("TensorRT {release}.")]);
        assert!(plan_size(&printed) > 40_000_000);
    }
    let printed = user.start(&[("TENSORRT_ROOT", &sdk("tensorrt-rtx-1.4"))]).failure();
    assert_has(
        &printed,
        &["is TensorRT-RTX 1.4.0.76", "pip install \"tensorrt-rtx-cu12-libs>=1.5,<1.8\""],
    );
}

#[test]
fn each_wheel_alone_loads_with_no_variable_set() {
    let mut wheels = vec![("10", "10.16.1.11")];
    if cfg!(feature = "slow") {
        wheels.extend([
            ("10.15", "10.15.1.29"),
            ("11.0", "11.0.0.114"),
            ("11.1", "11.1.0.106"),
            ("11.2", "11.2.1.2"),
            ("11.3", "11.3.0.99"),
            ("rtx-1.4", "1.4.0.76"),
        ]);
    }
    let user = user(", default-features = false");
    for (wheel, version) in wheels {
        run_on_wheel_alone(&user, &format!("tensorrt-{wheel}"), &[]);
        assert_has(&user.start(&[]).success(), &[&format!("TensorRT {version}, loaded from")]);
    }
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn a_build_with_no_library_takes_the_family_that_the_variables_name() {
    let user = user(r#", default-features = false, features = ["dynamic-loading"]"#);
    let empty = sdk("empty");
    for (name, value, wheel) in [
        ("TENSORRT_VERSION", "10.3", "tensorrt-10"),
        ("TENSORRT_VERSION", "<1.5", "tensorrt-rtx-1.4"),
        ("TENSORRT_FLAVOR", "rtx", "tensorrt-rtx-1.5"),
    ] {
        user.cargo("build", &[("MLFIND_SYSROOT", &empty), (name, &value)]).success();
        assert_has(&user.start(&[("VIRTUAL_ENV", &sdk(wheel))]).success(), &["loaded from"]);
    }
}
