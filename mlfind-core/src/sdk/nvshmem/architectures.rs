//! The GPU architectures that kernels are compiled for.

use std::{collections::BTreeSet, fmt};

use crate::build::Error;

/// A real architecture, such as `sm_90a`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Architecture {
    number: u32,
    suffix: String,
}

impl Architecture {
    /// Reads the spellings of nvcc, CMake and PyTorch: `sm_90a`, `90a-real`, `9.0a`.
    fn parse(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase().replace('.', "");
        let word = word.trim_start_matches("sm_").trim_end_matches("-real");
        let (number, suffix) = word.split_at(word.strip_suffix(['a', 'f']).unwrap_or(word).len());
        Some(Self { number: number.parse().ok()?, suffix: suffix.to_owned() })
    }

    /// nvcc's argument for it. A linked module has no use for PTX.
    pub(super) fn argument(&self) -> String {
        format!("-gencode=arch=compute_{}{},code={self}", self.number, self.suffix)
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "sm_{}{}", self.number, self.suffix)
    }
}

/// Those in the list `asked`, or if that is empty, all that the device library and nvcc have in common.
/// `known` is the output of `nvcc --list-gpu-code`.
pub(super) fn choose(
    asked: &str,
    in_library: &BTreeSet<u32>,
    known: &str,
) -> Result<BTreeSet<Architecture>, Error> {
    let known: BTreeSet<_> = known.split_whitespace().filter_map(Architecture::parse).collect();
    let shared: BTreeSet<_> =
        known.iter().filter(|it| in_library.contains(&it.number)).cloned().collect();
    let refuse = |problem: String| {
        Error::Other(format!(
            "{problem}\n  nvcc compiles for {}\n  {}\n\
             Name some of nvcc's in `Kernels::architectures` or NVSHMEM_CUDA_ARCHS, as in \"80,90a\".",
            listed(&known),
            describe(in_library),
        ))
    };
    let words = asked.split([',', ';']).flat_map(str::split_whitespace);
    let asked = words.map(|word| {
        let parsed = Architecture::parse(word);
        let usable = parsed.filter(|it| known.iter().any(|known| known.number == it.number));
        usable
            .ok_or_else(|| refuse(format!("{word:?} is no GPU architecture that this nvcc knows")))
    });
    let asked = asked.collect::<Result<BTreeSet<_>, _>>()?;
    [asked, shared].into_iter().find(|it| !it.is_empty()).ok_or_else(|| {
        refuse("nvcc and NVSHMEM's device library have no GPU architecture in common".to_owned())
    })
}

pub(super) fn describe(in_library: &BTreeSet<u32>) -> String {
    let names = listed(in_library.iter().map(|number| format!("sm_{number}")));
    format!("NVSHMEM's device library has machine code for {names}")
}

pub(super) fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    let names: Vec<_> = items.into_iter().map(|it| it.to_string()).collect();
    if names.is_empty() { "no architecture".to_owned() } else { names.join(", ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(asked: &str, in_library: &[u32]) -> Result<String, String> {
        let known = "sm_75\nsm_80\nsm_86\nsm_90\nsm_100\n";
        let chosen = choose(asked, &in_library.iter().copied().collect(), known);
        chosen.map(listed).map_err(|error| error.to_string())
    }

    #[test]
    fn the_default_is_what_both_the_library_and_nvcc_have() {
        assert_eq!(chosen(" ", &[70, 80, 90, 100, 120]).unwrap(), "sm_80, sm_90, sm_100");
        assert!(chosen("", &[70]).unwrap_err().contains("no GPU architecture in common"));
    }

    #[test]
    fn each_tools_spelling_is_understood() {
        let asked = "SM_100f, 8.6;90a-real 80 sm_80\r\n";
        assert_eq!(chosen(asked, &[80]).unwrap(), "sm_80, sm_86, sm_90a, sm_100f");
    }

    #[test]
    fn an_unknown_architecture_is_refused_with_both_lists() {
        for word in ["native", "70", "9", "90x", "-O0", "é"] {
            let message = chosen(&format!("80,{word}"), &[80, 90]).unwrap_err();
            assert!(message.starts_with(&format!("{word:?} is no GPU")), "{message}");
            assert!(
                message.contains("for sm_75, sm_80,") && message.contains("for sm_80, sm_90\n")
            );
        }
    }
}
