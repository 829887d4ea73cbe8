//! The interfaces that users implement. Each gets a C table of its virtual methods, and a C++ class
//! that calls them.

use std::collections::HashSet;

use super::model::{Class, Function, Method, Model, Name, Type, VOID, Variable, list, qualifier};

/// They are abstract like the others, but only the library makes them.
const THE_LIBRARYS: [&str; 4] = ["IParser", "IParserError", "IParserRefitter", "IPluginRegistry"];

pub(super) struct Implementable<'a> {
    pub(super) class: &'a Class,
    slots: Vec<Slot<'a>>,
}

struct Slot<'a> {
    method: &'a Method,
    /// The class whose definition serves where the table has none. `None` for a pure method.
    default: Option<&'a Class>,
}

pub(super) fn all(model: &Model) -> Vec<Implementable<'_>> {
    let classes = model.classes.iter().filter(|it| !THE_LIBRARYS.contains(&it.name.c.as_str()));
    classes.filter_map(|class| Implementable::of(model, class)).collect()
}

impl<'a> Implementable<'a> {
    fn of(model: &'a Model, class: &'a Class) -> Option<Self> {
        let (mut slots, mut seen) = (Vec::new(), HashSet::new());
        for owner in [vec![class], model.ancestors(class)].concat() {
            for declared in owner.virtuals.iter().filter(|it| seen.insert(&it.signature)) {
                match owner.methods.iter().find(|method| method.signature == declared.signature) {
                    Some(method) if !declared.is_final => {
                        slots.push(Slot { method, default: (!declared.is_pure).then_some(owner) });
                    }
                    None if declared.is_pure => return None,
                    _ => {}
                }
            }
        }
        // A base that only leaves its kind open is no interface of its own.
        let asks_for_work =
            |it: &Slot<'_>| it.default.is_none() && it.method.name != "getInterfaceInfo";
        slots.iter().any(asks_for_work).then_some(Self { class, slots })
    }

    /// The C++ class's.
    pub(super) fn name(&self) -> String {
        format!("{}_InRust", self.class.name.c)
    }

    pub(super) fn table_name(&self) -> String {
        format!("{}_Methods", self.class.name.c)
    }

    /// The table's fields, each with its comment.
    pub(super) fn fields(&self) -> Vec<(String, String)> {
        let field = |Slot { method, default }: &Slot<'_>| {
            let need = if default.is_some() { "Optional." } else { "**Required.**" };
            let parameters: String = method
                .parameters
                .iter()
                .map(|it| format!(", {} {}", it.ty.c(""), it.name))
                .collect();
            let (result, name) = (method.result.c(""), &method.unique_name);
            let declaration = format!("{result} (*{name})(void* user_data{parameters})");
            (format!("{need}\n\n{}", method.comment), declaration)
        };
        let drop =
            ("Optional. Called when the object is destroyed.", "void (*drop)(void* user_data)");
        self.slots.iter().map(field).chain([(drop.0.into(), drop.1.into())]).collect()
    }

    pub(super) fn definition(&self) -> String {
        let (name, base, table) = (self.name(), &self.class.name.cpp, self.table_name());
        let overrides: String = self.slots.iter().map(Slot::definition).collect();
        format!(
            "struct {name} final : {base} {{\n    \
                c::{table} const methods_;\n    \
                void* const user_data_;\n    \
                {name}(c::{table} const& methods, void* data) : methods_(methods), user_data_(data) {{}}\n    \
                ~{name}() noexcept {{ if (methods_.drop) methods_.drop(user_data_); }}\n\
             {overrides}}};\n"
        )
    }

    pub(super) fn constructor(&self) -> Function {
        let (class, table) = (&self.class.name.c, self.table_name());
        let required = self.slots.iter().filter(|slot| slot.default.is_none());
        let lacks: String =
            required.map(|it| format!(" || !methods->{}", it.method.unique_name)).collect();
        let made = format!("new (std::nothrow) {}(*methods, user_data)", self.name());
        let result = self.class.pointer(false);
        let table = Type::Struct(Name { c: table.clone(), cpp: table });
        Function {
            name: format!("{class}_new"),
            comment: format!(
                "Makes an `{class}` whose methods call these functions with `user_data`. The table is \
                 copied.\n\nGives null if a required method is missing, and then doesn't call `drop`."
            ),
            parameters: vec![
                Variable::new("methods", table.pointer(true)),
                Variable::new("user_data", VOID.pointer(false)),
            ],
            body: format!(
                "if (!methods{lacks}) return nullptr; return {};",
                result.to_c(&format!("static_cast<{}>({made})", result.cpp()))
            ),
            result,
        }
    }
}

impl Slot<'_> {
    fn definition(&self) -> String {
        let Method { name, unique_name, parameters, result, is_const, .. } = self.method;
        let default = self.default.map(|owner| {
            let arguments = list(parameters, |it| it.name.clone());
            format!("if (!methods_.{unique_name}) return {}::{name}({arguments}); ", owner.name.cpp)
        });
        let arguments: String =
            parameters.iter().map(|it| format!(", {}", it.ty.to_c(&it.name))).collect();
        format!(
            "    {} {name}({}){} noexcept override {{ {}return {}; }}\n",
            result.cpp(),
            list(parameters, |it| format!("{} {}", it.ty.cpp(), it.name)),
            qualifier(*is_const),
            default.unwrap_or_default(),
            result.to_cpp(&format!("methods_.{unique_name}(user_data_{arguments})")),
        )
    }
}
