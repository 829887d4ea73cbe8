//! Writes the C header from which bindgen makes the types and constants.

use super::{
    docs::Docs,
    function::Function,
    implement::Implementable,
    model::{Comment, Constant, Declaration, Shape, Type, Variable},
};

/// Returns the header's text, with comments in Markdown. It uses C23's enums with a fixed underlying
/// type, which clang accepts in every language mode.
pub(super) fn header(
    docs: &Docs<'_>,
    implementable: &[Implementable<'_>],
    functions: &[Function],
) -> String {
    let model = docs.model;
    let mut text =
        String::from("#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n");
    for Declaration { name, comment, shape } in &model.types {
        let (name, class) = (&name.c, model.classes.iter().find(|it| it.name == *name));
        match shape {
            Shape::Opaque => {
                let own = class.map(|class| docs.class(class, functions)).unwrap_or_default();
                let (comment, deprecated) =
                    (documented(&docs.join(comment, &own)), deprecated(comment));
                text += &format!(
                    "{comment}struct{deprecated} {name};\ntypedef struct {name} {name};\n"
                );
            }
            Shape::Struct(_) => text += &format!("struct {name};\ntypedef struct {name} {name};\n"),
            _ => {}
        }
    }
    text.extend(model.types.iter().map(|it| definition(it, docs)));
    for constant in &model.constants {
        let (variable, value) = (&constant.variable, literal(constant));
        let (comment, deprecated) =
            (documented(&docs.join(&variable.comment, "")), deprecated(&variable.comment));
        text += &format!("{comment}static const {}{deprecated} = {value};\n", declared(variable));
    }
    for interface in implementable {
        let (class, table) = (&interface.class.name.c, interface.table_name());
        text += &documented(&format!(
            "The methods of an [`{class}`] that is implemented in Rust, for [`{class}_new`]."
        ));
        text += &format!("typedef struct {table} {{\n");
        for (comment, field) in interface.fields(docs) {
            text += &format!("{}{field};\n", documented(&comment));
        }
        text += &format!("}} {table};\n");
    }
    text
}

fn definition(Declaration { name, comment, shape }: &Declaration, docs: &Docs<'_>) -> String {
    let described = |comment| documented(&docs.join(comment, ""));
    let (name, marked, comment) = (&name.c, deprecated(comment), described(comment));
    match shape {
        Shape::Opaque => String::new(),
        Shape::Alias(ty) => {
            format!("{comment}typedef {}{marked};\n", declared(&Variable::new(name, ty.clone())))
        }
        // C doesn't allow an empty enumerator list.
        Shape::Enum(ty, values) if values.is_empty() => {
            format!("{comment}enum{marked} {name} : {};\ntypedef enum {name} {name};\n", ty.c())
        }
        Shape::Enum(ty, values) => {
            let mut text = format!("{comment}typedef enum{marked} {name} : {} {{\n", ty.c());
            for it in values {
                let Variable { name: value, comment, .. } = &it.variable;
                text += &format!(
                    "{}{name}_{value}{} = {},\n",
                    described(comment),
                    deprecated(comment),
                    literal(it)
                );
            }
            text + &format!("}} {name};\n")
        }
        Shape::Struct(fields) => {
            let fields: String = fields
                .iter()
                .map(|it| format!("{}{};\n", described(&it.comment), declared(it)))
                .collect();
            format!("{comment}struct{marked} {name} {{\n{fields}}};\n")
        }
    }
}

fn deprecated(comment: &Comment) -> &'static str {
    if comment.is_deprecated { " __attribute__((deprecated))" } else { "" }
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
    // A backslash at the end would join the next line to the comment.
    comment
        .trim()
        .lines()
        .map(|line| format!("/// {}\n", line.trim_end_matches(['\\', ' '])))
        .collect()
}
