//! Computes a virtual method's slot in its class's vtable, for single inheritance.

use std::fmt;

use super::{
    model::{Class, DESTRUCTOR, Model, Virtual},
    releases,
};

/// A method's index in the vtable, in the two C++ ABIs.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Slot {
    pub(super) itanium: usize,
    pub(super) msvc: usize,
}

impl Slot {
    /// The slot in the headers' own release.
    pub(super) fn of(model: &Model, class: &Class, signature: &str) -> Option<Self> {
        Self::in_release(model, class, signature, model.version.minor())
    }

    fn in_release(model: &Model, class: &Class, signature: &str, minor: u32) -> Option<Self> {
        let [itanium, msvc] = [Abi::Itanium, Abi::Msvc]
            .map(|abi| layout(model, class, minor, abi).iter().position(|it| *it == signature));
        Some(Self { itanium: itanium?, msvc: msvc? })
    }
}

/// Formats the slot as the array that `src/abi` expects.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.itanium, self.msvc)
    }
}

/// Lists each minor version in which the method's slot changes, with the new slot. The ABI family's
/// first release is listed as 0.
pub(super) fn runs(model: &Model, class: &Class, signature: &str) -> Vec<(u32, Slot)> {
    let minors = releases::minors(model.version);
    let first = *minors.start();
    let mut runs: Vec<_> = minors
        .filter_map(|minor| {
            let slot = Slot::in_release(model, class, signature, minor)?;
            Some((if minor == first { 0 } else { minor }, slot))
        })
        .collect();
    runs.dedup_by_key(|run| run.1);
    runs
}

#[derive(Clone, Copy, PartialEq)]
enum Abi {
    Itanium,
    Msvc,
}

/// The signature in each slot.
fn layout<'a>(model: &'a Model, class: &'a Class, minor: u32, abi: Abi) -> Vec<&'a str> {
    let mut slots = match &class.base {
        Some(base) => layout(model, model.class(base), minor, abi),
        None => Vec::new(),
    };
    let mut declared = releases::virtuals(class, model.version, minor);
    if abi == Abi::Msvc {
        declared = with_overloads_grouped(&declared);
    }
    for method in declared {
        let signature = method.signature.as_str();
        if !slots.contains(&signature) {
            // The Itanium ABI has two destructor slots: the complete destructor, then the deleting one.
            let count = if abi == Abi::Itanium && signature == DESTRUCTOR { 2 } else { 1 };
            slots.extend(std::iter::repeat_n(signature, count));
        }
    }
    slots
}

/// Microsoft's compiler puts overloads where the first of them is declared, in reverse order.
fn with_overloads_grouped<'a>(declared: &[&'a Virtual]) -> Vec<&'a Virtual> {
    let mut grouped: Vec<&Virtual> = Vec::new();
    for method in declared {
        let group = grouped.iter().position(|it| it.name == method.name);
        grouped.insert(group.unwrap_or(grouped.len()), method);
    }
    grouped
}
