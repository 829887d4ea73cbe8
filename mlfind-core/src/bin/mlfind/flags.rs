//! `mlfind flags`.

use std::{
    ffi::{OsStr, OsString},
    io::Write,
    path::Path,
};

use mlfind_core::{
    Environment, Os,
    build::{self, Script, SysCrate},
    nvshmem::Nvshmem,
    sdk::{CUDA, how_to_get_tensorrt_headers},
    search::{Install, Library, Search},
    tensorflow::TensorFlow,
};

use crate::{Error, arguments::Flags, found::warn_of_damage, kind::Kind};

pub(crate) fn run(options: &Flags, out: &mut impl Write) -> Result<(), Error> {
    let (compiles, links) = (options.cflags || !options.libs, options.libs || !options.cflags);
    let (kind, script) = (options.wanted.sdk, options.wanted.script());
    let mut search = options.wanted.search(&script)?;
    // Its crate takes a wheel without them too, and the way to get them depends on the release.
    if compiles && kind != Kind::Tensorrt {
        search = search.require_headers();
    }
    if links {
        search = search.require_library();
    }
    let (install, mut words) = (search.find(script.env())?, Vec::new());
    warn_of_damage(&install);
    if compiles {
        words.extend(for_compiling(kind, &install, script.env())?);
    }
    if links {
        words.extend(for_linking(kind, &install, &script)?);
    }
    let words = words.iter().map(|word| quoted(word)).collect::<Result<Vec<_>, _>>()?;
    out.write_all(&words.join(&b' '))?;
    Ok(writeln!(out)?)
}

fn for_compiling(kind: Kind, install: &Install, env: &Environment) -> Result<Vec<OsString>, Error> {
    if !install.has_headers() {
        let advice = install.version().map(how_to_get_tensorrt_headers).unwrap_or_default();
        return Err(Error::Unusable(format!("there is {install}\n{advice}")));
    }
    // These two include CUDA's headers.
    let cuda = match kind {
        Kind::Nvshmem => Some(Nvshmem::new(install.clone()).cuda().find(env)?),
        Kind::Tensorrt => Some(Search::new(&CUDA).require_headers().find(env)?),
        _ => None,
    };
    let folders = install.include_dirs().iter().chain(cuda.iter().flat_map(Install::include_dirs));
    // Naming the compiler's own folder would put it before other libraries'.
    let folders = folders.filter(|it| *it != Path::new("/usr/include"));
    let mut words: Vec<_> = folders.map(|folder| joined("-I", folder)).collect();
    if kind == Kind::Tensorflow {
        let abi = u8::from(TensorFlow::new(install.clone()).cxx11_abi());
        words.push(format!("-D_GLIBCXX_USE_CXX11_ABI={abi}").into());
        words.push("-DEIGEN_MAX_ALIGN_BYTES=64".into());
    }
    Ok(words)
}

fn for_linking(kind: Kind, install: &Install, script: &Script) -> Result<Vec<OsString>, Error> {
    let env = script.env();
    let (main, os) = (&install.libraries()[0], env.target().os());
    if main.is_framework() {
        return Ok(vec!["-framework".into(), main.name().into()]);
    }
    let shared_form = if os == Os::Windows { Library::import_library } else { Library::shared };
    let is_static = shared_form(main).is_none() || SysCrate::needs_archive(script, kind.sdk())?;
    let files = install.libraries().iter().filter_map(if is_static {
        Library::archive
    } else {
        shared_form
    });
    let mut words: Vec<_> = files.map(OsString::from).collect();
    if is_static && !env.target().is_msvc() {
        words.extend(static_needs(kind, install, os).into_iter().map(OsString::from));
    }

    let rpath = if is_static { Vec::new() } else { build::rpath_for(install, env)? };
    for folder in &rpath {
        let text = folder.to_string_lossy();
        if text.contains([':', '$']) {
            return Err(unspeakable(folder.as_os_str(), "an rpath can't hold `:` or `$`"));
        } else if text.contains(',') {
            words.extend(["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), folder.into()]);
        } else {
            words.push(joined("-Wl,-rpath,", folder));
        }
    }
    if !rpath.is_empty() && os == Os::Linux {
        // The old tag also serves the libraries' own needs, and some have no rpath for those.
        words.push("-Wl,--disable-new-dtags".into());
    }
    Ok(words)
}

fn static_needs(kind: Kind, install: &Install, os: Os) -> Vec<&'static str> {
    let config = install.defines("oneapi/dnnl/dnnl_config.h").filter(|_| kind == Kind::Onednn);
    let runtimes = ["DNNL_CPU_THREADING_RUNTIME", "DNNL_GPU_RUNTIME"].iter().filter_map(|name| {
        match config.as_ref()?.text(name)? {
            "DNNL_RUNTIME_OMP" => Some("-fopenmp"),
            "DNNL_RUNTIME_TBB" => Some("-ltbb"),
            "DNNL_RUNTIME_OCL" => Some("-lOpenCL"),
            _ => None,
        }
    });
    let system: &[_] = match os {
        Os::Linux => &["-lstdc++", "-lm", "-ldl", "-lpthread"],
        Os::Windows => &["-lstdc++"],
        _ => &["-lc++"],
    };
    runtimes.chain(system.iter().copied()).collect()
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].join(OsStr::new(""))
}

/// With backslashes, as pkg-config does, which shells, make and CMake's `separate_arguments` all read.
fn quoted(word: &OsStr) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    for &byte in word.as_encoded_bytes() {
        match byte {
            b'\n' | b'\r' => {
                return Err(unspeakable(word, "make would turn its line break into a blank"));
            }
            b'\\' if cfg!(windows) => bytes.push(b'/'),
            _ if byte.is_ascii_alphanumeric()
                || !byte.is_ascii()
                || b"/._-+=,:@".contains(&byte) =>
            {
                bytes.push(byte)
            }
            _ => bytes.extend([b'\\', byte]),
        }
    }
    Ok(bytes)
}

fn unspeakable(word: &OsStr, problem: &str) -> Error {
    Error::Unusable(format!(
        "{word:?} can't be passed on: {problem}\n\
         Move the install, or make a link to it under a plain name and use that."
    ))
}
