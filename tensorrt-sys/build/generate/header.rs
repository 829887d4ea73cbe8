//! Writes the C header from which bindgen makes the types and constants.

use super::{
    implement::Implementable,
    model::{Constant, Declaration, Model, Shape, Type, Variable},
};

/// C23, for enums of a stated type. clang takes those in every mode.
pub(super) fn header(model: &Model, implementable: &[Implementable<'_>]) -> String {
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
    for constant in &model.constants {
        let (comment, declared) =
            (documented(&constant.variable.comment), declared(&constant.variable));
        text += &format!("{comment}static const {declared} = {};\n", literal(constant));
    }
    for interface in implementable {
        let (class, table) = (&interface.class.name.c, interface.table_name());
        text += &documented(&format!("The methods of an `{class}` that is implemented in Rust."));
        text += &format!("typedef struct {table} {{\n");
        for (comment, field) in interface.fields() {
            text += &format!("{}{field};\n", documented(&comment));
        }
        text += &format!("}} {table};\n");
    }
    text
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
            format!("{comment}enum {name} : {};\ntypedef enum {name} {name};\n", ty.c())
        }
        Shape::Enum(ty, values) => {
            let value = |it: &Constant| {
                let Variable { name: value, comment, .. } = &it.variable;
                format!("{}{name}_{value} = {},\n", documented(comment), literal(it))
            };
            let values: String = values.iter().map(value).collect();
            format!("{comment}typedef enum {name} : {} {{\n{values}}} {name};\n", ty.c())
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

fn declared(variable: &Variable) -> String {
    let (mut text, mut ty) = (format!("{} {}", variable.ty.c(), variable.name), &variable.ty);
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
