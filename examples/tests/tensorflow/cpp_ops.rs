//! The op builder, on the sources in `ops/` and `kernels/`.

use std::{
    ffi::CString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use mlfind_core::{
    Environment, Target,
    build::{Error, Script},
    sdk::CUDA,
    search::Search,
    tensorflow::{Op, TensorFlow},
};
use tempfile::TempDir;
use tensorflow_sys::*;

use crate::{
    Inapplicable, Outcome,
    eager::{Context, floats},
    example::{checked, show},
    output, python,
};

crate::tests![
    the_flags_are_the_ones_that_python_reports,
    a_cpp_op_runs_from_rust_and_from_python,
    a_gpu_op_compiles_links_and_runs_its_cpu_kernel,
    a_compilers_error_arrives_whole,
    a_cpp_client_links_and_runs,
];

/// A build script that has found the TensorFlow in this process.
struct Build {
    script: Script,
    tensorflow: TensorFlow,
    out_dir: TempDir,
}

impl Build {
    fn new() -> Result<Self, Inapplicable> {
        let out_dir = tempfile::Builder::new().prefix("out dir").tempdir().unwrap();
        let package = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tensorflow");
        let env = Environment::current()
            .with_var("OUT_DIR", out_dir.path())
            .with_var("CARGO_MANIFEST_DIR", package);
        let mut script = Script::new(env.with_var("NUM_JOBS", "2"));
        let install = script.find(&TensorFlow::for_ops().root(load().unwrap().path()));
        let install = install.map_err(|_| Inapplicable("this TensorFlow has no C++ headers"))?;
        Ok(Self { script, tensorflow: TensorFlow::new(install), out_dir })
    }

    fn op(&mut self, op: &Op) -> Result<PathBuf, Error> {
        op.build(&mut self.script, &self.tensorflow)
    }
}

fn load_op(library: &Path) {
    let path = CString::new(library.to_str().unwrap()).unwrap();
    // SAFETY: the library registers an op and its kernels, and is never unloaded.
    checked(|status| unsafe { TF_LoadLibrary(path.as_ptr(), status) }).unwrap();
}

fn the_flags_are_the_ones_that_python_reports() -> Outcome {
    let (reported, tensorflow) = (output(python::helper()?.arg("flags")), Build::new()?.tensorflow);
    let mut ours: Vec<_> =
        tensorflow.compile_flags().into_iter().map(|it| it.into_string().unwrap()).collect();
    ours.push(format!("cuda={}", if tensorflow.is_cuda_build() { "True" } else { "False" }));
    for flag in reported.lines() {
        let flag = flag.trim_start_matches("-I").replace("--std", "-std");
        assert!(ours.contains(&flag), "no {flag} in {ours:?}");
    }
    assert!(reported.lines().count() >= 5, "{reported}");
    Ok(())
}

fn a_cpp_op_runs_from_rust_and_from_python() -> Outcome {
    let mut build = Build::new()?;
    let library = build.op(&Op::cpu("affine").flag("-DAFFINE_OFFSET=10")).unwrap();
    assert_eq!(library, build.out_dir.path().join("affine_op.so"));
    let directives = build.script.directives().join("\n");
    assert!(
        directives.contains(&format!("rustc-env=AFFINE_OP={}", library.display())),
        "{directives}"
    );
    assert!(
        directives.contains("/kernels/affine.h\n") && !directives.contains("op_kernel.h"),
        "{directives}"
    );

    load_op(&library);
    assert_eq!(
        show(&Context::new().run(c"Affine", &[floats(&[2], &[1., -2.])]).unwrap()),
        "[2]: 13 4"
    );
    if let Ok(mut python) = python::helper() {
        assert_eq!(python::numbers(&output(python.arg("load_op").arg(library))), [13., 4.]);
    }
    Ok(())
}

fn a_gpu_op_compiles_links_and_runs_its_cpu_kernel() -> Outcome {
    let mut build = Build::new()?;
    let cuda = Search::new(&CUDA).find(build.script.env()).ok();
    if !cuda.is_some_and(|it| it.root().is_some_and(|root| root.join("bin/nvcc").is_file())) {
        return Err(Inapplicable("there is no nvcc"));
    }
    // The CPU op may be in the process, under its name.
    let library = build
        .op(&Op::gpu("affine")
            .flag("-DAFFINE_OFFSET=20")
            .nvcc_flag("-DAFFINE_OFFSET=20")
            .flag("-DAFFINE_NAME=\"AffineGpu\""))
        .unwrap();
    let bytes = fs::read(&library).unwrap();
    assert!(bytes.windows(10).any(|window| window == b".nv_fatbin"));
    load_op(&library);
    assert_eq!(
        show(&Context::new().run(c"AffineGpu", &[floats(&[2], &[1., -2.])]).unwrap()),
        "[2]: 23 14"
    );
    Ok(())
}

fn a_compilers_error_arrives_whole() -> Outcome {
    let mut build = Build::new()?;
    let source = build.out_dir.path().join("bad.cc");
    let lines = "static_assert(TENSORFLOW_ABI == _GLIBCXX_USE_CXX11_ABI);\n\
                 #pragma message(\"for \" TENSORFLOW_VERSION)\nint a = first;\nint b = second;";
    fs::write(&source, lines).unwrap();
    let message = build.op(&Op::cpu("bad").files([&source])).unwrap_err().to_string();
    let version = format!("for {}", load().unwrap().version());
    for part in
        ["can't build the op bad", "bad.cc:3:", "int a = first;", "int b = second;", &version]
    {
        assert!(message.contains(part), "no {part} in {message}");
    }
    assert!(!message.contains("static_assert"), "{message}");

    let message = build.op(&Op::cpu("absent")).unwrap_err().to_string();
    assert!(message.contains("has no ops/absent.cc or kernels/absent_op.cc or"), "{message}");
    Ok(())
}

fn a_cpp_client_links_and_runs() -> Outcome {
    let Build { tensorflow, out_dir, .. } = Build::new()?;
    if tensorflow.cpp_library().is_none() {
        return Err(Inapplicable("this TensorFlow has no C++ library"));
    }
    let (source, program) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tensorflow/client.cc"),
        out_dir.path().join("client"),
    );
    let mut compiler = Command::new("c++");
    compiler.arg("-w").args(tensorflow.compile_flags()).arg(source).arg("-o").arg(&program);
    output(compiler.args(tensorflow.client_link_flags(&Target::host(), true)));
    assert_eq!(output(Command::new(program).env_clear()), "MatMul has kernels, and 6 elements\n");
    Ok(())
}
