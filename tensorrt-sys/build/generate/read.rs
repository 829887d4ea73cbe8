//! Reads the declarations of a translation unit into a [`Model`].

use clang::{Entity, EntityKind, ExceptionSpecification};
use mlfind_core::Version;

use super::{
    bodies,
    model::{Class, Constant, DESTRUCTOR, Fallback, Method, Model, Variable, Virtual},
    names::{Names, is_class, name, qualified},
    overloads,
    parse::MACRO_PREFIX,
    types::{Converted, Types, bases, children, comment, has_vtable, header, is_public, signature},
};

/// `apiv` has the classes that inline methods forward to, and `impl` has the internals of templates.
const PRIVATE_NAMESPACES: [&str; 2] = ["apiv", "impl"];

/// Inline functions that `src/factories.rs` reimplements with added checks.
const FACTORIES: [&str; 5] = [
    "createInferBuilder",
    "createInferRefitter",
    "createInferRuntime",
    "createParser",
    "createParserRefitter",
];

/// The error names what the generator can't translate faithfully.
pub(super) fn read(unit: Entity<'_>, version: Version) -> Result<Model, String> {
    let declarations = declarations(unit);
    let (types, constants, classes, implementations, functions, unbound) = Default::default();
    let model = Model { version, types, constants, classes, implementations, functions, unbound };
    let mut reader = Reader { types: Types::new(Names::new(&declarations)), model };
    declarations.into_iter().try_for_each(|declaration| reader.read(declaration))?;
    Ok(Model { types: reader.types.declarations, ..reader.model })
}

/// Returns TensorRT's own declarations, flattening namespaces and `extern "C"` blocks.
fn declarations(scope: Entity<'_>) -> Vec<Entity<'_>> {
    let is_tensorrts =
        |entity: &Entity<'_>| header(*entity).starts_with("Nv") || entity.is_in_main_file();
    let opened = |entity: Entity<'_>| -> bool {
        use EntityKind::{LinkageSpec, Namespace, UnexposedDecl};
        matches!(entity.get_kind(), Namespace | LinkageSpec | UnexposedDecl)
    };
    let mut found = Vec::new();
    for entity in scope.get_children().into_iter().filter(is_tensorrts) {
        if !opened(entity) {
            found.extend(entity.get_template().is_none().then_some(entity));
        } else if !PRIVATE_NAMESPACES.contains(&name(entity).as_str()) {
            found.extend(declarations(entity));
        }
    }
    found
}

struct Reader<'tu> {
    types: Types<'tu>,
    model: Model,
}

impl<'tu> Reader<'tu> {
    fn read(&mut self, entity: Entity<'tu>) -> Result<(), String> {
        match entity.get_kind() {
            // A type that C lacks is reported with each method that needs it.
            EntityKind::EnumDecl | EntityKind::TypedefDecl | EntityKind::TypeAliasDecl => {
                drop(self.types.declared(entity));
            }
            EntityKind::VarDecl => self.constant(entity),
            EntityKind::FunctionDecl => self.function(entity),
            _ if is_class(entity) && entity.is_definition() => {
                drop(self.types.declared(entity));
                let mut members = entity.get_children().into_iter().filter(|it| is_public(*it));
                members.try_for_each(|member| self.read(member))?;
                if has_vtable(entity) {
                    self.class(entity)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn constant(&mut self, entity: Entity<'tu>) {
        let Some(value) = bodies::integer(entity) else { return };
        let Ok(variable) = self.types.variable(entity) else { return };
        let name = self.types.names.of(entity).c.trim_start_matches(MACRO_PREFIX).to_owned();
        self.model.constants.push(Constant { variable: Variable { name, ..variable }, value });
    }

    fn function(&mut self, entity: Entity<'tu>) {
        let own = name(entity);
        if FACTORIES.contains(&own.as_str()) || entity.get_canonical_entity() != entity {
            return;
        }
        // Some platforms put `_` before a C name.
        let is_c = entity.get_mangled_name().is_some_and(|it| it.trim_start_matches('_') == own);
        let function = if is_c { self.method(entity) } else { Err("it has C++ linkage".into()) };
        let function = self.or_unbound(function, &own);
        self.model.functions.extend(function);
    }

    fn class(&mut self, entity: Entity<'tu>) -> Result<(), String> {
        let mut class = self.outline(entity)?;
        let is_the_librarys = lineage(entity).into_iter().any(has_fields);
        let mut siblings = Vec::new();
        for member in children(entity, EntityKind::Method) {
            let (own, signature) = (name(member), signature(member));
            let mut declared = class.virtuals.iter_mut().find(|it| it.signature == signature);
            if let Some(declared) = declared.as_mut()
                && !is_the_librarys
                && !member.is_pure_virtual_method()
            {
                let fallback = bodies::fallback(member, &self.types.names);
                let fallback = fallback.ok_or_else(|| not_understood(member))?;
                if let Fallback::Sibling { class, signature, .. } = &fallback {
                    siblings.push((member, class.clone(), signature.clone()));
                }
                declared.fallback = Some(fallback);
            }
            match declared {
                Some(declared) if !is_public(member) => declared.hidden = self.method(member).ok(),
                // Skip `operator=`, the only operator that these classes have: their objects aren't
                // used as values.
                _ if !is_public(member) || own == "operator=" => {}
                _ => {
                    let method = self.method(member);
                    let method = self.or_unbound(method, &format!("{}::{own}", class.name.c));
                    class.methods.extend(method.map(|it| self.routed(member, it)).transpose()?);
                }
            }
        }
        overloads::name(&mut class.methods);
        self.model.classes.push(class);
        let is_bound = |class: &str, signature: &str| {
            self.model.class(class).methods.iter().any(|it| it.signature == signature)
        };
        let unbound = siblings.iter().find(|(_, class, signature)| !is_bound(class, signature));
        unbound.map_or(Ok(()), |(member, ..)| Err(not_understood(*member)))
    }

    /// A class's base and vtable, without its methods' types and bodies.
    fn outline(&self, class: Entity<'tu>) -> Result<Class, String> {
        let specifiers: Vec<_> = children(class, EntityKind::BaseSpecifier).collect();
        let is_simple = |it: &Entity<'_>| is_public(*it) && !it.is_virtual_base();
        if specifiers.len() > 1
            || !specifiers.iter().all(is_simple)
            || !bases(class).all(has_vtable)
        {
            let class = qualified(class);
            return Err(format!("{class} has other bases than one public class with a vtable."));
        }
        let members = class.get_children();
        let declared = |member: &Entity<'_>| match member.get_kind() {
            EntityKind::Destructor => Virtual::pure(DESTRUCTOR, DESTRUCTOR),
            _ => Virtual {
                is_final: children(*member, EntityKind::FinalAttr).next().is_some(),
                ..Virtual::pure(&name(*member), &signature(*member))
            },
        };
        // Microsoft's compiler orders the vtable by each name's first declaration, virtual or not.
        for member in members.iter().filter(|it| it.is_virtual_method()) {
            let is_namesake = |it: &&Entity<'_>| it.is_declaration() && name(**it) == name(*member);
            if members.iter().find(is_namesake).is_some_and(|it| !it.is_virtual_method()) {
                return Err(format!(
                    "{} overloads a member that isn't virtual.",
                    qualified(*member)
                ));
            }
        }
        Ok(Class {
            name: self.types.names.of(class),
            header: header(class),
            base: bases(class).next().map(|base| self.types.names.of(base).c),
            methods: Vec::new(),
            virtuals: members.iter().filter(|it| it.is_virtual_method()).map(declared).collect(),
            // The network owns its layers, although `IOneHotLayer` has a public destructor before
            // 10.10.
            has_public_destructor: children(class, EntityKind::Destructor).all(is_public)
                && lineage(class).into_iter().all(|it| name(it) != "ILayer"),
            has_fields: has_fields(class),
            is_struct: class.get_kind() == EntityKind::StructDecl,
        })
    }

    /// Adds to a non-virtual method the virtual call that its inline body forwards to.
    fn routed(&mut self, entity: Entity<'tu>, method: Method) -> Result<Method, String> {
        if entity.is_virtual_method() {
            return Ok(method);
        }
        let forward = bodies::forward(entity, &self.types.names);
        let (forward, callee) = forward.ok_or_else(|| not_understood(entity))?;
        for class in callee.get_semantic_parent().into_iter().flat_map(lineage) {
            let own = qualified(class);
            if self.model.implementations.iter().all(|it| it.name.cpp != own) {
                self.model.implementations.push(self.outline(class)?);
            }
        }
        Ok(Method { forward: Some(forward), may_throw: may_throw(callee), ..method })
    }

    fn method(&mut self, entity: Entity<'tu>) -> Converted<Method> {
        if entity.is_variadic() || name(entity).starts_with("operator") {
            return Err("C has no way to pass it on".to_owned());
        }
        let mut parameters = Vec::new();
        for (index, parameter) in entity.get_arguments().into_iter().flatten().enumerate() {
            let name = parameter.get_name().unwrap_or_else(|| format!("arg{index}"));
            parameters.push(Variable::new(&name, self.types.parameter(parameter.get_type())?));
        }
        Ok(Method {
            name: name(entity),
            unique_name: name(entity),
            signature: signature(entity),
            comment: comment(entity),
            parameters,
            result: self.types.convert(entity.get_result_type())?,
            forward: None,
            is_const: entity.is_const_method(),
            may_throw: may_throw(entity),
        })
    }

    fn or_unbound(&mut self, method: Converted<Method>, name: &str) -> Option<Method> {
        method.map_err(|reason| self.model.unbound.push((name.to_owned(), reason))).ok()
    }
}

/// The class and then its bases.
fn lineage(class: Entity<'_>) -> Vec<Entity<'_>> {
    std::iter::successors(Some(class), |it| bases(*it).next()).collect()
}

fn has_fields(class: Entity<'_>) -> bool {
    children(class, EntityKind::FieldDecl).next().is_some()
}

/// Parser functions always count as throwing, because the parser of TensorRT 10.0 isn't `noexcept`.
fn may_throw(function: Entity<'_>) -> bool {
    function.get_exception_specification() != Some(ExceptionSpecification::BasicNoexcept)
        || qualified(function).starts_with("::nvonnxparser::")
        || name(function).contains("NvOnnxParser")
}

fn not_understood(method: Entity<'_>) -> String {
    format!("The generator doesn't understand the body of {}.", qualified(method))
}
