//! Writes the C header and the C++ source.

use super::{
    HEADER, PREFIX,
    implement::Implementable,
    model::{Constant, Declaration, Function, Model, Name, Shape, Type, Variable, list},
};

const HELPERS: &str = include_str!("helpers.hpp");

/// C23, for enums of a stated type. clang takes those in every mode.
pub(super) fn header(
    model: &Model,
    implementable: &[Implementable<'_>],
    functions: &[Function],
) -> String {
    let mut text =
        String::from("#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n");
    for Declaration { name, comment, shape } in &model.types {
        let comment =
            if matches!(shape, Shape::Opaque) { documented(comment) } else { String::new() };
        if matches!(shape, Shape::Opaque | Shape::Struct(_)) {
            text += &format!("{comment}struct {0};\ntypedef struct {0} {0};\n", name.c);
        }
    }
    text.extend(model.types.iter().map(definition));
    // In the shim, some of these names are TensorRT's macros.
    text += "#ifndef __cplusplus\n";
    for constant in &model.constants {
        let (comment, declared) =
            (documented(&constant.variable.comment), declared(&constant.variable));
        text += &format!("{comment}static const {declared} = {};\n", literal(constant));
    }
    text += "#endif\n";
    for interface in implementable {
        let (class, table) = (&interface.class.name.c, interface.table_name());
        text += &documented(&format!("The methods of an `{class}` that is implemented in Rust."));
        text += &format!("typedef struct {table} {{\n");
        for (comment, field) in interface.fields() {
            text += &format!("{}{field};\n", documented(&comment));
        }
        text += &format!("}} {table};\n");
    }
    for function in functions {
        text += &format!("{}{};\n", documented(&function.comment), prototype(function, ""));
    }
    text
}

/// It includes the C header, so the compiler confirms that the two agree.
pub(super) fn source(
    includes: &str,
    model: &Model,
    implementable: &[Implementable<'_>],
    functions: &[Function],
) -> String {
    let mut text = format!(
        "{includes}{HELPERS}\nnamespace c {{\nextern \"C\" {{\n#include \"{HEADER}\"\n}}\n}}\n\n"
    );
    text.extend(model.types.iter().map(layout_checks));
    text += "\nnamespace {\n";
    text.extend(implementable.iter().map(Implementable::definition));
    text += "}\n\nextern \"C\" {\n";
    for function in functions {
        text += &format!("{} {{ {} }}\n", prototype(function, "c::"), function.body);
    }
    text + "}\n"
}

fn definition(Declaration { name, comment, shape }: &Declaration) -> String {
    let (name, comment) = (&name.c, documented(comment));
    match shape {
        Shape::Opaque => String::new(),
        Shape::Alias(ty) => {
            format!("{comment}typedef {};\n", declared(&Variable::new(name, ty.clone())))
        }
        // C has no empty list of values.
        Shape::Enum(ty, values) if values.is_empty() => {
            format!("{comment}enum {name} : {};\ntypedef enum {name} {name};\n", ty.c(""))
        }
        Shape::Enum(ty, values) => {
            let value = |it: &Constant| {
                let Variable { name: value, comment, .. } = &it.variable;
                format!("{}{name}_{value} = {},\n", documented(comment), literal(it))
            };
            let values: String = values.iter().map(value).collect();
            format!("{comment}typedef enum {name} : {} {{\n{values}}} {name};\n", ty.c(""))
        }
        Shape::Struct(fields) => {
            let field = |it: &Variable| format!("{}{};\n", documented(&it.comment), declared(it));
            format!(
                "{comment}struct {name} {{\n{}}};\n",
                fields.iter().map(field).collect::<String>()
            )
        }
    }
}

fn layout_checks(Declaration { name, shape, .. }: &Declaration) -> String {
    let same = |measure: &str, field: &str| {
        format!(
            "static_assert({measure}(c::{}{field}) == {measure}({}{field}));\n",
            name.c, name.cpp
        )
    };
    match shape {
        Shape::Opaque | Shape::Alias(_) => String::new(),
        Shape::Enum(_, values) => {
            let value = |it: &Constant| {
                let (Name { c, cpp }, value) = (name, &it.variable.name);
                format!("static_assert(c::{c}_{value} == (c::{c}){cpp}::{value});\n")
            };
            same("sizeof", "") + &values.iter().map(value).collect::<String>()
        }
        Shape::Struct(fields) => {
            let offsets = fields.iter().map(|it| same("offsetof", &format!(", {}", it.name)));
            same("sizeof", "") + &same("alignof", "") + &offsets.collect::<String>()
        }
    }
}

fn prototype(function: &Function, scope: &str) -> String {
    let parameters = list(&function.parameters, |it| format!("{} {}", it.ty.c(scope), it.name));
    let parameters = if parameters.is_empty() { "void" } else { &parameters };
    format!("{} {PREFIX}{}({parameters})", function.result.c(scope), function.name)
}

fn declared(variable: &Variable) -> String {
    let (mut text, mut ty) = (format!("{} {}", variable.ty.c(""), variable.name), &variable.ty);
    while let Type::Array(element, len) = ty {
        text += &format!("[{len}]");
        ty = element;
    }
    text
}

fn literal(constant: &Constant) -> String {
    let suffix = if constant.value > i64::MAX.into() { "ULL" } else { "" };
    format!("{}{suffix}", constant.value)
}

fn documented(comment: &str) -> String {
    comment.trim().lines().map(|line| format!("/// {line}\n")).collect()
}
