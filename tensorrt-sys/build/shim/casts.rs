//! The shim's upcasts and checked downcasts. TensorRT's objects have no RTTI for `dynamic_cast`.

use super::{
    calls::SELF,
    implement::Implementable,
    model::{Class, Function, Model, Shape, Variable},
};

const LAYER: &str = "ILayer";
const VERSIONED: &str = "IVersionedInterface";

pub(super) fn all(model: &Model, implementable: &[Implementable<'_>]) -> Vec<Function> {
    let mut casts = Vec::new();
    for class in &model.classes {
        // The root of most classes has no method, and nothing takes it.
        for base in model.ancestors(class).into_iter().filter(|base| base.name.c != "INoCopy") {
            casts.push(cast(class, base, "The object as its base class.", None));
            let test = if base.name.c == LAYER {
                layer_test(model, class)
            } else {
                interface_test(model, base, class, implementable)
            };
            let comment = "The object as that class if it is one, or else null.";
            casts.extend(test.map(|test| cast(base, class, comment, Some(test))));
        }
    }
    casts
}

/// `test` is a C++ condition on `object`.
fn cast(from: &Class, to: &Class, comment: &str, test: Option<String>) -> Function {
    let (source, result) = (from.pointer(false), to.pointer(false));
    let refusal = test.map(|test| format!("if (!object || !({test})) return nullptr; "));
    let converted = result.to_c(&format!("static_cast<{}>(object)", result.cpp()));
    Function {
        name: format!("{}_as_{}", from.name.c, to.name.c),
        comment: format!("{comment} Null gives null."),
        body: format!(
            "auto* object = {}; {}return {converted};",
            source.to_cpp(SELF),
            refusal.unwrap_or_default()
        ),
        parameters: vec![Variable::new(SELF, source)],
        result,
    }
}

/// A layer tells its `LayerType`, whose values are named after the classes.
fn layer_test(model: &Model, class: &Class) -> Option<String> {
    let types = model.types.iter().find(|declaration| declaration.name.c == "LayerType")?;
    let Shape::Enum(_, values) = &types.shape else { return None };
    let is_one = |other: &&Class| {
        other.name == class.name || model.ancestors(other).iter().any(|it| it.name == class.name)
    };
    let tests = model.classes.iter().filter(is_one).filter_map(|other| {
        let mut names = values.iter().map(|value| &value.variable.name);
        let value = names.find(|value| is_type_of(value, &other.name.c))?;
        Some(format!("object->getType() == {}::{value}", types.name.cpp))
    });
    Some(tests.collect::<Vec<_>>().join(" || ")).filter(|test| !test.is_empty())
}

/// `kSOFTMAX` is `ISoftMaxLayer`'s, `kPLUGIN_V3` `IPluginV3Layer`'s, and `kCONDITIONAL_INPUT`
/// `IIfConditionalInputLayer`'s.
fn is_type_of(value: &str, class: &str) -> bool {
    let letters = value.trim_start_matches('k').replace('_', "");
    ["I", "IIf"].iter().any(|start| class.eq_ignore_ascii_case(&format!("{start}{letters}Layer")))
}

/// A plugin's creators and capabilities come as a base with no method, and tell their kind.
fn interface_test(
    model: &Model,
    base: &Class,
    class: &Class,
    implementable: &[Implementable<'_>],
) -> Option<String> {
    let is_versioned = model.ancestors(base).iter().any(|it| it.name.c == VERSIONED);
    let sample = implementable.iter().find(|it| it.class.name == class.name)?.name();
    let test = format!(
        "is_kind_of(object->getInterfaceInfo(), {sample}({{}}, nullptr).getInterfaceInfo())"
    );
    (is_versioned && base.methods.is_empty()).then_some(test)
}
