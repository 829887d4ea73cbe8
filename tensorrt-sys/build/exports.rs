//! Tells the crate which of the library's functions the linker will find.
//!
//! The bindings are the same for every flavour, but the lean library has no builder. So even a linked
//! program leaves some functions to the run-time loader, which reports them as missing.

use mlfind_core::{
    Linkage,
    build::{Bindings, Error, Script, SysCrate},
};

pub(crate) fn write(script: &Script, sys: &SysCrate, bindings: &Bindings) -> Result<(), Error> {
    let exports = match sys.install().filter(|_| sys.linkage() != Linkage::Load) {
        None => Vec::new(),
        Some(install) => sys.exports().ok_or_else(|| {
            Error::Other(format!("{install} can't be linked: its symbol table can't be read"))
        })?,
    };
    let mut linked: Vec<_> = bindings.functions().collect();
    linked.retain(|function| exports.iter().any(|name| name == function));

    let arm = |name| format!("    ({name}) => {{ $crate::library::by_linker!({name}) }};\n");
    let arms: String = linked.iter().map(arm).collect();
    let source = format!(
        "macro_rules! linked_address {{\n{arms}    ($other:ident) => {{ None }};\n}}\n\
         pub(crate) use linked_address;\n\n\
         pub(crate) const LINKED: &[&str] = &{linked:?};\n"
    );
    script.write("exports.rs", &source).map(drop)
}
