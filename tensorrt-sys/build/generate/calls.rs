//! The functions that call a method, a destructor or one of the library's functions.

use super::{
    docs,
    function::{Function, SELF, identifier},
    implement::Implementable,
    model::{Class, DESTRUCTOR, Method, Model, Type, VOID, Variable},
    vtable::{self, Slot},
};

pub(super) fn all(model: &Model, implementable: &[Implementable<'_>]) -> Vec<Function> {
    let mut functions: Vec<_> =
        model.functions.iter().map(|it| library_function(model, it)).collect();
    for class in &model.classes {
        functions.extend(class.methods.iter().map(|it| method(model, class, it)));
        let is_implementable = implementable.iter().any(|it| it.class.name == class.name);
        functions.extend(destructor(model, class, is_implementable));
    }
    functions
}

fn library_function(model: &Model, function: &Method) -> Function {
    let is_pointer = matches!(function.result.resolved(), Type::Pointer { .. });
    let body =
        format!("export!({}, {})", abi(function), if is_pointer { "pointer" } else { "value" });
    let (name, parameters) = (function.name.clone(), function.parameters.clone());
    Function {
        summary: docs::source(model, &function.comment.header, &function.comment.header),
        comment: function.comment.clone(),
        ..Function::new(name, parameters, function.result.clone(), body)
    }
}

fn method(model: &Model, class: &Class, method: &Method) -> Function {
    let forward = method.forward.as_ref();
    let (word, runs) = match forward {
        Some(it) => (it.word, vtable::runs(model, model.class(&it.class), &it.signature)),
        None => (0, vtable::runs(model, class, &method.signature)),
    };
    let since = runs.first().map_or(0, |run| run.0);
    let runs: Vec<_> = runs.iter().map(|(minor, slot)| format!("({minor}, {slot})")).collect();
    let gives_address = forward.is_some_and(|it| it.gives_address);
    let kind = if gives_address { "referenced" } else { method.result.kind() };
    let passed = method.parameters.iter().zip(forward.iter().flat_map(|it| &it.by_address));
    let by_address: String =
        passed.filter(|it| *it.1).map(|it| format!(", &{}", identifier(&it.0.name))).collect();
    let body =
        format!("method!({}, {kind}, {word}, [{}]{by_address})", abi(method), runs.join(", "));
    let this = Variable::new(SELF, class.pointer(method.is_const));
    let parameters = [vec![this], method.parameters.clone()].concat();
    let mut summary = format!("Calls the method `{}` of [`{}`].", method.name, class.name.c);
    if since > 0 {
        summary += &format!(" Added in release {}.{since}.", model.version.major());
    }
    summary += &format!(" {}", docs::class_source(model, class));
    Function {
        summary,
        comment: method.comment.clone(),
        since,
        ..Function::new(class.function_for(method), parameters, method.result.clone(), body)
    }
}

fn destructor(model: &Model, class: &Class, is_implementable: bool) -> Option<Function> {
    let name = &class.name.c;
    let (summary, body) = match Slot::of(model, class, DESTRUCTOR) {
        Some(slot) if class.has_public_destructor => {
            ("Destroys the object.".to_owned(), format!("delete!({slot})"))
        }
        _ if is_implementable => (
            format!("Destroys an object that `{name}_new` made."),
            format!("free!({name}_Methods)"),
        ),
        _ => return None,
    };
    let this = vec![Variable::new(SELF, class.pointer(false))];
    Some(Function {
        summary: format!("{summary} Null is allowed. {}", docs::class_source(model, class)),
        ..Function::new(format!("{name}_delete"), this, VOID, body)
    })
}

fn abi(method: &Method) -> &'static str {
    if method.may_throw { "\"C-unwind\"" } else { "\"C\"" }
}
