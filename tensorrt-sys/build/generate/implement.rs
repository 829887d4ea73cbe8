//! The interfaces that users implement. Each gets a C table of its virtual methods, and a constructor
//! of objects whose vtable calls them.

use std::collections::HashSet;

use super::{
    docs::{self, Docs},
    function::{Function, identifier, signature},
    model::{Class, DESTRUCTOR, Fallback, Method, Model, Name, Type, VOID, Value, Variable},
    vtable::Slot,
};

/// These classes are abstract too, but only the library implements them.
const THE_LIBRARYS: [&str; 4] = ["IParser", "IParserError", "IParserRefitter", "IPluginRegistry"];

pub(super) struct Implementable<'a> {
    pub(super) class: &'a Class,
    entries: Vec<Entry<'a>>,
}

/// A virtual method, as declared by the most derived class that declares it.
struct Entry<'a> {
    method: &'a Method,
    /// `None` for a pure virtual method.
    fallback: Option<&'a Fallback>,
    /// Whether the table has a field for the method. A `final` or non-public method has no field.
    is_open: bool,
}

pub(super) fn all(model: &Model) -> Vec<Implementable<'_>> {
    let classes = model.classes.iter().filter(|it| !THE_LIBRARYS.contains(&it.name.c.as_str()));
    classes.filter_map(|class| Implementable::of(model, class)).collect()
}

impl<'a> Implementable<'a> {
    fn of(model: &'a Model, class: &'a Class) -> Option<Self> {
        let (mut entries, mut seen) = (Vec::new(), HashSet::from([DESTRUCTOR]));
        for owner in model.lineage(class) {
            // An object that is made in Rust has no room for a base's data.
            if owner.has_fields {
                return None;
            }
            for declared in owner.virtuals.iter().filter(|it| seen.insert(&it.signature)) {
                let public = owner.methods.iter().find(|it| it.signature == declared.signature);
                let (method, fallback) =
                    (public.or(declared.hidden.as_ref())?, declared.fallback.as_ref());
                let is_open = public.is_some() && !declared.is_final;
                if !is_open && fallback.is_none() {
                    return None;
                }
                entries.push(Entry { method, fallback, is_open });
            }
        }
        // A base class whose only pure virtual method is `getInterfaceInfo` isn't an interface to
        // implement.
        let asks_for_work =
            |it: &Entry<'_>| it.fallback.is_none() && it.method.name != "getInterfaceInfo";
        entries.iter().any(asks_for_work).then_some(Self { class, entries })
    }

    pub(super) fn table_name(&self) -> String {
        format!("{}_Methods", self.class.name.c)
    }

    /// The kind and the major version that `getInterfaceInfo` returns.
    pub(super) fn kind(&self) -> Option<(&str, i128)> {
        let entry = self.entries.iter().find(|it| it.method.name == "getInterfaceInfo")?;
        let Fallback::Struct(fields) = entry.fallback? else { return None };
        match &fields[..] {
            [(_, Value::Text(kind)), (_, Value::Integer(major)), _] => Some((kind, *major)),
            _ => None,
        }
    }

    /// The table's fields in C, each with its documentation.
    pub(super) fn fields(&self, docs: &Docs<'_>) -> Vec<(String, String)> {
        let field = |Entry { method, fallback, .. }: &Entry<'_>| {
            let need = if fallback.is_some() {
                "Optional: `None` keeps the C++ default."
            } else {
                "**Required.**"
            };
            let parameters: String =
                method.parameters.iter().map(|it| format!(", {} {}", it.ty.c(), it.name)).collect();
            let (result, name) = (method.result.c(), &method.unique_name);
            let declaration = format!("{result} (*{name})(void* user_data{parameters})");
            (format!("{need}\n\n{}", docs.join(&method.comment, "")), declaration)
        };
        let drop =
            ("Optional. Called when the object is destroyed.", "void (*drop)(void* user_data)");
        let open = self.entries.iter().filter(|it| it.is_open);
        open.map(field).chain([(drop.0.into(), drop.1.into())]).collect()
    }

    pub(super) fn constructor(&self, model: &Model) -> Function {
        let (class, table) = (&self.class.name.c, self.table_name());
        let required = self.entries.iter().filter(|it| it.fallback.is_none());
        let required: Vec<_> = required.map(|it| identifier(&it.method.unique_name)).collect();
        let destructor = Slot::of(model, self.class, DESTRUCTOR);
        let mut lines = vec![
            format!("{table}, this, required [{}],", required.join(", ")),
            format!("destructor [{}],", destructor.map(|it| it.to_string()).unwrap_or_default()),
        ];
        let lineage = model.lineage(self.class);
        lines.extend(lineage.iter().map(|it| format!("class {:?},", type_names(it))));
        lines.extend(self.entries.iter().map(|entry| entry.text(model, self.class)));
        let body = format!("new!(\n            {}\n        )", lines.join("\n            "));

        let table = Type::Struct(Name { c: table.clone(), cpp: table });
        let parameters = vec![
            Variable::new("methods", table.pointer(true)),
            Variable::new("user_data", VOID.pointer(false)),
        ];
        Function {
            summary: format!(
                "Makes an `{class}` whose methods call these functions with `user_data`. The table is \
                 copied.\n\nIf a required method is missing, it prints that method's name, gives null, and \
                 doesn't call `drop`.\n\n{}",
                docs::class_source(model, self.class)
            ),
            ..Function::new(format!("{class}_new"), parameters, self.class.pointer(false), body)
        }
    }
}

/// The names that RTTI knows the class by, in the Itanium ABI and in Microsoft's.
fn type_names(class: &Class) -> [String; 2] {
    let path: Vec<_> = class.name.cpp.split("::").filter(|it| !it.is_empty()).collect();
    let itanium: String = path.iter().map(|it| format!("{}{it}", it.len())).collect();
    let msvc: String = path.iter().rev().map(|it| format!("{it}@")).collect();
    [
        if path.len() > 1 { format!("N{itanium}E") } else { itanium },
        format!(".?A{}{msvc}@", if class.is_struct { 'U' } else { 'V' }),
    ]
}

impl Entry<'_> {
    fn text(&self, model: &Model, class: &Class) -> String {
        let Method { unique_name, parameters, result, .. } = self.method;
        let slot = Slot::of(model, class, &self.method.signature);
        let slot = slot.expect("the class or a base declares the method");
        let (name, kind, signature) =
            (identifier(unique_name), result.kind(), signature(parameters, result));
        // A sealed method may share its name with an overload that is open.
        let name = if self.is_open { name } else { format!("sealed_{name}") };
        let body = match self.fallback.map(|it| self.expression(model, it)) {
            None => "required()".to_owned(),
            Some(fallback) if self.is_open => format!("optional({fallback})"),
            Some(fallback) => format!("sealed({fallback})"),
        };
        format!("{slot} {kind} fn {name}{signature} = {body};")
    }

    /// The C++ body, in Rust.
    fn expression(&self, model: &Model, fallback: &Fallback) -> String {
        let Method { parameters, result, .. } = self.method;
        let value = |value: &Value| match value {
            Value::Null => "::core::ptr::null_mut()".to_owned(),
            Value::Zeroed => "Default::default()".to_owned(),
            Value::Integer(number) => number.to_string(),
            Value::Text(text) => format!("c{text:?}.as_ptr()"),
            Value::Parameter(index) => identifier(&parameters[*index].name),
        };
        match (fallback, result.resolved()) {
            (Fallback::Nothing, _) => "()".to_owned(),
            (Fallback::Value(Value::Integer(number)), Type::Scalar("bool")) => {
                (*number != 0).to_string()
            }
            (Fallback::Value(it), Type::Enum(name)) => format!("{}({})", name.c, value(it)),
            (Fallback::Value(it), _) => value(it),
            (Fallback::Struct(fields), record) => {
                let field =
                    |(name, it): &(String, Value)| format!("{}: {}", identifier(name), value(it));
                let fields: Vec<_> = fields.iter().map(field).collect();
                format!("{} {{ {} }}", record.rust(), fields.join(", "))
            }
            (Fallback::Sibling { class, signature, arguments }, _) => {
                let class = model.class(class);
                let callee = class.methods.iter().find(|it| it.signature == *signature);
                let callee = callee.expect("`read` accepts only a sibling that is bound");
                let arguments: String =
                    arguments.iter().map(|it| format!(", {}", value(it))).collect();
                format!("{}(this.cast(){arguments})", class.function_for(callee))
            }
        }
    }
}
