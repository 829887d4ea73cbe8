//! The shim's functions that call a method, a destructor or one of the library's functions.

use super::{
    implement::Implementable,
    model::{Class, Function, Method, Model, Type, VOID, Variable, list},
};

/// `src/functions.rs` knows the library's functions by this first parameter, and fills it in.
const ADDRESS: &str = "mlfind_address";
pub(super) const SELF: &str = "self_";

pub(super) fn all(model: &Model, implementable: &[Implementable<'_>]) -> Vec<Function> {
    let mut functions: Vec<_> = model.functions.iter().map(library_function).collect();
    for class in &model.classes {
        functions.extend(class.methods.iter().map(|it| method(class, it)));
        let in_rust = implementable.iter().find(|it| it.class.name == class.name);
        functions.extend(destructor(class, in_rust));
    }
    functions
}

/// The shim gets the address from Rust, so it has no symbol of TensorRT's to link.
fn library_function(function: &Method) -> Function {
    let mut call = format!("((decltype(&{})){ADDRESS})({})", function.name, arguments(function));
    if matches!(function.result.resolved(), Type::Pointer { is_reference: false, .. }) {
        call = format!("null_if_invalid({call})");
    }
    let address = Variable::new(ADDRESS, VOID.pointer(false));
    forward(function.unique_name.clone(), Some(address), function, &call)
}

fn method(class: &Class, method: &Method) -> Function {
    let this = (!method.is_static).then(|| Variable::new(SELF, class.pointer(method.is_const)));
    let receiver = match &this {
        Some(this) => format!("({})->", this.ty.to_cpp(SELF)),
        None => format!("{}::", class.name.cpp),
    };
    let call = format!("{receiver}{}({})", method.name, arguments(method));
    forward(format!("{}_{}", class.name.c, method.unique_name), this, method, &call)
}

fn destructor(class: &Class, in_rust: Option<&Implementable<'_>>) -> Option<Function> {
    let name = &class.name.c;
    let (comment, deleted) = if class.has_public_destructor {
        ("Destroys the object. Null is allowed.".to_owned(), class.pointer(false).to_cpp(SELF))
    } else {
        let comment = format!("Destroys an object that `{name}_new` made. Null is allowed.");
        (
            comment,
            format!("static_cast<{}*>({})", in_rust?.name(), class.pointer(false).to_cpp(SELF)),
        )
    };
    Some(Function {
        name: format!("{name}_delete"),
        comment,
        parameters: vec![Variable::new(SELF, class.pointer(false))],
        result: VOID,
        body: format!("delete {deleted};"),
    })
}

fn arguments(method: &Method) -> String {
    list(&method.parameters, |it| it.ty.to_cpp(&it.name))
}

fn forward(name: String, first: Option<Variable>, method: &Method, call: &str) -> Function {
    let mut body = format!("return {};", method.result.to_c(call));
    if !method.is_noexcept {
        // Only these two kinds of result have a value that means failure.
        let afterwards = match method.result.resolved() {
            Type::Pointer { is_reference: false, .. } => "return nullptr",
            Type::Scalar("bool") => "return false",
            _ => "std::abort()",
        };
        body =
            format!("try {{ {body} }} catch (...) {{ report_exception({name:?}); {afterwards}; }}");
    }
    Function {
        name,
        comment: method.comment.clone(),
        parameters: first.into_iter().chain(method.parameters.clone()).collect(),
        result: method.result.clone(),
        body,
    }
}
