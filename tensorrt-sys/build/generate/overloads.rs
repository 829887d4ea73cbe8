//! Names overloads so that a name means one signature in every release.
//!
//! NVIDIA adds new overloads after the existing ones, so the first keeps the plain name. Each later
//! overload gets a suffix that says how it differs from the first. A numeric suffix could refer to a
//! different method in the next release.

use super::model::Method;

/// Overloads that keep their suffix even when they come first or are the only one. Otherwise they would
/// take over the plain name in a release that removes the first overload. Each entry is a method name,
/// and the name of a parameter or of its type.
const ALWAYS_SUFFIXED: [(&str, &str); 5] = [
    ("addDequantize", "outputType"),
    ("addFill", "outputType"),
    ("addQuantize", "outputType"),
    ("deregisterCreator", "IPluginCreator"),
    ("registerCreator", "IPluginCreator"),
];

/// Sets the unique names of one class's methods.
pub(super) fn name(methods: &mut [Method]) {
    for index in 0..methods.len() {
        let method = &methods[index];
        let is_first =
            |other: &&Method| other.name == method.name && other.unique_name == other.name;
        let suffix = pinned(method).or_else(|| {
            methods[..index].iter().find(is_first).map(|first| difference(method, first))
        });
        if let Some(suffix) = suffix {
            methods[index].unique_name = format!("{}_{suffix}", method.name);
        }
    }
}

fn pinned(method: &Method) -> Option<String> {
    let has = |mark| method.parameters.iter().any(|it| it.name == mark || it.ty.core() == mark);
    let row = ALWAYS_SUFFIXED.iter().find(|(name, mark)| method.name == *name && has(*mark));
    row.map(|(_, mark)| (*mark).to_owned())
}

fn difference(method: &Method, first: &Method) -> String {
    let part = |index: usize| match (method.parameters.get(index), first.parameters.get(index)) {
        (Some(own), Some(other)) if own.ty.cpp() == other.ty.cpp() => None,
        (Some(own), Some(other)) if own.ty.core() == other.ty.core() => {
            Some(format!("optional_{}", own.name))
        }
        (Some(own), Some(_)) if own.ty.core().starts_with('I') => Some(own.ty.core().to_owned()),
        (Some(own), _) => Some(own.name.clone()),
        (None, _) => None,
    };
    let parts: Vec<_> = (0..method.parameters.len()).filter_map(part).collect();
    match first.parameters.get(method.parameters.len()) {
        _ if !parts.is_empty() => parts.join("_"),
        Some(lacking) => format!("without_{}", lacking.name),
        None => if method.is_const { "const" } else { "mut" }.to_owned(),
    }
}
