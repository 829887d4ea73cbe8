//! Reads the bodies of the headers' inline methods.
//!
//! Each body has to match one of a few patterns token for token, so that no behaviour is lost.

use clang::{Entity, EntityKind, EvaluationResult, token::TokenKind};

use super::{
    model::{Fallback, Forward, Value},
    names::{Names, name},
    types::{children, parameter_types, signature},
};

/// A body that is one statement, without its `return`. The statement may be empty.
struct Body<'tu> {
    tokens: Vec<String>,
    expression: Option<Entity<'tu>>,
}

impl<'tu> Body<'tu> {
    fn of(method: Entity<'tu>) -> Option<Self> {
        let block = children(method.get_definition()?, EntityKind::CompoundStmt).next()?;
        let expression = match block.get_children()[..] {
            [] => None,
            [only] if only.get_kind() == EntityKind::ReturnStmt => Some(only.get_child(0)?),
            [only] => Some(only),
            _ => return None,
        };
        let tokens = block.get_range()?.tokenize().into_iter();
        let tokens = tokens.filter(|it| it.get_kind() != TokenKind::Comment);
        let tokens: Vec<_> = tokens.map(|it| it.get_spelling()).collect();
        let inner = tokens.get(1..tokens.len().checked_sub(1)?)?;
        let inner = inner.strip_prefix(&["return".to_owned()]).unwrap_or(inner);
        let inner = inner.strip_suffix(&[";".to_owned()]).unwrap_or(inner);
        Some(Self { tokens: inner.to_vec(), expression })
    }

    fn words(&self) -> Vec<&str> {
        self.tokens.iter().map(String::as_str).collect()
    }

    /// The first declaration of this kind and name that the expression refers to.
    fn referenced(&self, kind: EntityKind, wanted: &str) -> Option<Entity<'tu>> {
        let mut waiting = vec![self.expression?];
        while let Some(entity) = waiting.pop() {
            let found = entity.get_reference().filter(|it| it.get_kind() == kind);
            if let Some(found) = found.filter(|it| name(*it) == wanted) {
                return Some(found);
            }
            waiting.extend(entity.get_children());
        }
        None
    }

    /// The virtual method named `called` that the body calls.
    fn callee(&self, called: &str) -> Option<Entity<'tu>> {
        self.referenced(EntityKind::Method, called).filter(Entity::is_virtual_method)
    }
}

/// Parses a body of the form `return mImpl->callee(every, parameter);`, and also returns the callee.
/// The callee may take or return a `const` reference where the method uses a value. No other conversion
/// is supported.
pub(super) fn forward<'tu>(
    method: Entity<'tu>,
    names: &Names<'tu>,
) -> Option<(Forward, Entity<'tu>)> {
    let body = Body::of(method).filter(|_| !method.is_static_method())?;
    let words = body.words();
    let [field, "->", called, "(", arguments @ .., ")"] = &words[..] else { return None };
    let (field, callee) = (body.referenced(EntityKind::FieldDecl, field)?, body.callee(called)?);
    let (own, theirs) = (parameter_types(method), parameter_types(callee));
    if items(arguments) != parameter_names(method) || own.len() != theirs.len() {
        return None;
    }
    let is_reference = |own: &str, theirs: &str| match theirs == format!("const {own} &") {
        true => Some(true),
        // Adding `const` to a pointee doesn't change the pointer's representation.
        false => (own == theirs || own == format!("const {theirs}")).then_some(false),
    };
    let forward = Forward {
        word: field.get_offset_of_field().ok()? / (8 * field.get_type()?.get_sizeof().ok()?),
        class: names.of(callee.get_semantic_parent()?).c,
        signature: signature(callee),
        by_address: own
            .iter()
            .zip(&theirs)
            .map(|it| is_reference(it.0, it.1))
            .collect::<Option<_>>()?,
        gives_address: is_reference(&result_type(method)?, &result_type(callee)?)?,
    };
    Some((forward, callee))
}

/// Parses a virtual method's default implementation.
pub(super) fn fallback<'tu>(method: Entity<'tu>, names: &Names<'tu>) -> Option<Fallback> {
    let body = Body::of(method)?;
    let Some(expression) = body.expression else {
        return body.tokens.is_empty().then_some(Fallback::Nothing);
    };
    let words = body.words();
    match &words[..] {
        ["nullptr"] => Some(Fallback::Value(Value::Null)),
        ["{", fields @ .., "}"] | [_, "{", fields @ .., "}"] => {
            let record = method.get_result_type()?.get_canonical_type();
            let values =
                items(fields).into_iter().map(|it| literal(&it)).collect::<Option<Vec<_>>>()?;
            let fields: Vec<_> = record.get_fields()?.into_iter().map(name).collect();
            let is_whole = fields.len() == values.len();
            is_whole.then(|| Fallback::Struct(fields.into_iter().zip(values).collect()))
        }
        [called, "(", arguments @ .., ")"] if body.callee(called).is_some() => {
            let callee = body.callee(called)?;
            let (own, own_types) = (parameter_names(method), parameter_types(method));
            let (arguments, types) = (items(arguments), parameter_types(callee));
            let argument =
                |(word, ty): (&String, &String)| match own.iter().position(|it| it == word) {
                    Some(index) => (own_types[index] == *ty).then_some(Value::Parameter(index)),
                    None => (word == "nullptr").then_some(Value::Null),
                };
            let is_whole =
                arguments.len() == types.len() && result_type(callee) == result_type(method);
            is_whole.then_some(Fallback::Sibling {
                class: names.of(callee.get_semantic_parent()?).c,
                signature: signature(callee),
                arguments: arguments.iter().zip(&types).map(argument).collect::<Option<_>>()?,
            })
        }
        // libclang would evaluate these operators even if an operand has a side effect, which would be
        // lost.
        _ if words.iter().any(|it| [",", "&&", "||", "?"].contains(it)) => None,
        _ => integer(expression).map(|value| Fallback::Value(Value::Integer(value))),
    }
}

/// The value of a constant, or of a constant expression.
pub(super) fn integer(entity: Entity<'_>) -> Option<i128> {
    match entity.evaluate()? {
        EvaluationResult::SignedInteger(value) => Some(value.into()),
        EvaluationResult::UnsignedInteger(value) => Some(value.into()),
        _ => None,
    }
}

fn literal(text: &str) -> Option<Value> {
    match text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(inner) => (!inner.contains(['\\', '"'])).then(|| Value::Text(inner.to_owned())),
        None if text == "{}" => Some(Value::Zeroed),
        // A leading zero would make the number octal.
        None => text.parse().ok().filter(|it: &i128| it.to_string() == text).map(Value::Integer),
    }
}

/// The text between the commas.
fn items(words: &[&str]) -> Vec<String> {
    words.split(|it| *it == ",").map(<[_]>::concat).filter(|it| !it.is_empty()).collect()
}

fn result_type(method: Entity<'_>) -> Option<String> {
    Some(method.get_result_type()?.get_canonical_type().get_display_name())
}

fn parameter_names(method: Entity<'_>) -> Vec<String> {
    let definition = method.get_definition().unwrap_or(method);
    definition.get_arguments().into_iter().flatten().map(name).collect()
}
