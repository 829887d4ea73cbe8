//! Upcasts and checked downcasts. A downcast asks the object what it is, as NVIDIA's samples do.

use super::{
    docs,
    function::{Function, SELF},
    implement::Implementable,
    model::{Class, Model, Shape, Variable},
};

const LAYER: &str = "ILayer";
const VERSIONED: &str = "IVersionedInterface";

pub(super) fn all(model: &Model, implementable: &[Implementable<'_>]) -> Vec<Function> {
    let mut casts = Vec::new();
    for class in &model.classes {
        // Skip `INoCopy`, the root of most classes: it has no methods, and no function takes it.
        for base in model.lineage(class).into_iter().skip(1).filter(|it| it.name.c != "INoCopy") {
            let source = docs::class_source(model, class);
            let summary = format!("Casts the object to its base class. Null gives null. {source}");
            casts.push(cast(class, base, summary, "upcast!()".to_owned()));
            let body = if base.name.c == LAYER {
                layer_cast(model, class)
            } else {
                interface_cast(model, base, class, implementable)
            };
            let summary = format!(
                "Casts the object to [`{}`], or returns null if it is null or of another class. {source}",
                class.name.c
            );
            casts.extend(body.map(|body| cast(base, class, summary, body)));
        }
    }
    casts
}

fn cast(from: &Class, to: &Class, summary: String, body: String) -> Function {
    let name = format!("{}_as_{}", from.name.c, to.name.c);
    let this = vec![Variable::new(SELF, from.pointer(false))];
    Function { summary, ..Function::new(name, this, to.pointer(false), body) }
}

/// A layer reports its `LayerType`, whose values are named after the layer classes.
fn layer_cast(model: &Model, class: &Class) -> Option<String> {
    let types = model.types.iter().find(|declaration| declaration.name.c == "LayerType")?;
    let Shape::Enum(_, values) = &types.shape else { return None };
    let is_one = |other: &&Class| model.lineage(other).iter().any(|it| it.name == class.name);
    let own = model.classes.iter().filter(is_one).filter_map(|other| {
        let mut names = values.iter().map(|value| value.variable.name.as_str());
        names.find(|value| is_type_of(value, &other.name.c))
    });
    let own: Vec<_> = own.collect();
    (!own.is_empty()).then(|| format!("layer!({})", own.join(", ")))
}

/// Matches `kSOFTMAX` to `ISoftMaxLayer`, `kPLUGIN_V3` to `IPluginV3Layer`, and `kCONDITIONAL_INPUT` to
/// `IIfConditionalInputLayer`.
fn is_type_of(value: &str, class: &str) -> bool {
    let letters = value.trim_start_matches('k').replace('_', "");
    ["I", "IIf"].iter().any(|start| class.eq_ignore_ascii_case(&format!("{start}{letters}Layer")))
}

/// TensorRT passes plugin creators and capabilities as a base class with no methods of its own.
/// `getInterfaceInfo` reports the actual interface.
fn interface_cast(
    model: &Model,
    base: &Class,
    class: &Class,
    implementable: &[Implementable<'_>],
) -> Option<String> {
    let is_versioned = model.lineage(base).iter().skip(1).any(|it| it.name.c == VERSIONED);
    let (kind, major) = implementable.iter().find(|it| it.class.name == class.name)?.kind()?;
    (is_versioned && base.methods.is_empty()).then(|| format!("interface!(c{kind:?}, {major})"))
}
