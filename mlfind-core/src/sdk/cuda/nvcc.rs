//! NVIDIA's compiler.

use std::{
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
};

use super::CUDA;
use crate::{
    Os, Version,
    build::{Error, Script},
    search::{self, Install, Search},
};

/// A CUDA install that has nvcc.
pub(crate) struct Nvcc {
    cuda: Install,
    program: PathBuf,
}

impl Nvcc {
    /// Finds the first CUDA install that has nvcc. If `major` is given, the install must have that major version.
    pub(crate) fn find(
        script: &mut Script,
        search: Search,
        major: Option<u32>,
    ) -> Result<Self, Error> {
        let of_major =
            |search| major.iter().fold(search, |it: Search, major| it.version(major.to_string()));
        let search = of_major(search.require_headers().require(|it| program(it).map(drop)));
        let mut found = script.find(&search);
        if let Err(Error::Search(error)) = &mut found
            && script.env().target().os() == Os::Linux
            && script.env().target().is_glibc()
            && !script.env().is_cross()
        {
            // If a runtime without nvcc is installed, such as PyTorch's, advise the nvcc of that same release.
            let runtime = of_major(Search::new(&CUDA)).find(script.env()).ok();
            let release = runtime.and_then(|it| it.version());
            let commands =
                how_to_install(release.or(major.and_then(|it| Version::from_parts(&[it]))));
            match error {
                search::Error::NotFound { advice, .. } => {
                    *advice = format!(
                        "{commands}\nIf it is installed elsewhere, set CUDA_ROOT to its folder."
                    )
                    .into();
                }
                search::Error::NamedPlace { advice, .. } => {
                    *advice = format!("{commands}\n{advice}").into();
                }
                _ => {}
            }
        }
        let cuda = found?;
        let program = program(&cuda).map_err(Error::Other)?;
        script.watch(&program)?;
        // nvcc reads these itself. Asking for them has Cargo watch them.
        script.env().var("NVCC_PREPEND_FLAGS");
        script.env().var("NVCC_APPEND_FLAGS");
        Ok(Self { cuda, program })
    }

    pub(crate) fn cuda(&self) -> &Install {
        &self.cuda
    }

    pub(crate) fn command(&self, host: &cc::Tool) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("-ccbin").arg(host.path());
        command
    }

    /// Returns the command with its paths quoted for nvcc, which splits its arguments at commas and runs its
    /// own steps through a shell.
    pub(crate) fn quoted(command: &Command) -> Result<Command, Error> {
        let has = |word: &OsStr, any: &[char]| word.to_string_lossy().contains(any);
        let mut paths = command.get_args().chain([command.get_program()]).map(Path::new);
        let special = [',', '$', '`', '"', '\\', '\n'];
        if let Some(path) = paths.find(|it| it.is_absolute() && has(it.as_os_str(), &special)) {
            let problem = "nvcc gives `,`, `$`, quotes and backslashes a meaning of their own";
            return Err(Error::Unspeakable { text: path.to_owned(), problem });
        }
        let (mut quoted, mut words) =
            (Command::new(command.get_program()), command.get_args().peekable());
        while let Some(word) = words.next() {
            // nvcc would add a backslash to an apostrophe in an include folder.
            let is_include = word == "-I" || word == "-isystem";
            match words.next_if(|folder| is_include && has(folder, &['\''])) {
                Some(folder) => {
                    let mark = OsStr::new("\"");
                    quoted.arg("-Xcompiler").arg(OsString::from_iter([word, mark, folder, mark]))
                }
                None => quoted.arg(word),
            };
        }
        Ok(quoted)
    }
}

fn program(cuda: &Install) -> Result<PathBuf, String> {
    let nvcc = cuda.root().map(|root| root.join("bin/nvcc")).filter(|nvcc| nvcc.is_file());
    nvcc.ok_or_else(|| "has no bin/nvcc in its install".to_owned())
}

/// Refuses an install whose nvcc is of another release than its headers, which CCCL rejects. pip
/// makes such installs, since each part of CUDA is a wheel of its own.
#[cfg(feature = "kernels")]
pub(crate) fn check_release(cuda: &Install) -> Result<(), String> {
    let (Ok(nvcc), Some(headers)) = (program(cuda), cuda.headers_version()) else { return Ok(()) };
    let output = Command::new(nvcc).arg("--version").output();
    let output = output.map_err(|error| format!("has an nvcc that can't be run: {error}"))?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let release = printed.split_once("release ").and_then(|(_, rest)| rest.split(',').next());
    match release.and_then(|it| it.parse::<Version>().ok()) {
        Some(release) if !release.agrees_with(headers) => {
            Err(format!("has nvcc {release} with the headers of {headers}"))
        }
        _ => Ok(()),
    }
}

/// The commands that install nvcc with its headers. `release` is a major version, or a major and a minor one.
pub(crate) fn how_to_install(release: Option<Version>) -> String {
    const FIRST_WITH_A_WHEEL: u32 = 13;
    let parts = release.as_ref().map_or(&[FIRST_WITH_A_WHEEL][..], Version::parts);
    let words: Vec<_> = parts.iter().take(2).map(u32::to_string).collect();
    let (dotted, dashed) = (words.join("."), words.join("-"));
    let (remark, pip) = match parts[0] {
        FIRST_WITH_A_WHEEL.. => {
            ("", format!("  pip install 'cuda-toolkit[nvcc,cudart,cccl]=={dotted}.*'\n"))
        }
        _ => (", which no wheel has,", String::new()),
    };
    format!(
        "Install nvcc {dotted}{remark} with one of\n{pip}  \
         conda install -c conda-forge cuda-nvcc cuda-version={dotted}\n  \
         sudo apt install cuda-toolkit-{dashed}   # from NVIDIA's repository"
    )
}
