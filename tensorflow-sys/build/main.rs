//! Finds TensorFlow, makes its bindings, and links it or leaves it to be loaded.

mod api;

use mlfind_core::{
    build::{self, Bindings, Error, Script, SysCrate},
    search::Install,
    tensorflow::TensorFlow,
};

const CHECKED_IN: &[&str] = &[include_str!("../generated/v2.rs")];

fn main() {
    build::run(|script| {
        let sys = SysCrate::locate(script, TensorFlow::for_c_api())?;
        let mut bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        add_status_codes(&mut bindings);
        if let Some(install) = sys.install() {
            tell_dependents(script, install)?;
        }
        sys.finish(script, &bindings)
    });
}

/// `TF_OK` and its kin are macros for `TSL_OK` and its kin, which bindgen drops.
fn add_status_codes(bindings: &mut Bindings) {
    let alias = |line: &str| {
        let (code, _) = line.strip_prefix("pub const TSL_")?.split_once(": TSL_Code ")?;
        Some(format!("/// [`TSL_{code}`]\npub const TF_{code}: TF_Code = TSL_{code};\n"))
    };
    let mut aliases: String = bindings.source().lines().filter_map(alias).collect();
    if bindings.source().contains("pub type TSL_PayloadVisitor") {
        aliases += "/// [`TSL_PayloadVisitor`]\npub type TF_PayloadVisitor = TSL_PayloadVisitor;\n";
    }
    bindings.add_items(&aliases);
}

fn tell_dependents(script: &mut Script, install: &Install) -> Result<(), Error> {
    let tensorflow = TensorFlow::new(install.clone());
    script.metadata("cxx11_abi", u8::from(tensorflow.cxx11_abi()).to_string())?;
    script.metadata("cpp_standard", tensorflow.cpp_standard().to_string())?;
    script.metadata("cuda", tensorflow.is_cuda_build().to_string())
}
