//! Reads the declarations of a translation unit into a [`Model`].

use clang::{Entity, EntityKind, EvaluationResult, ExceptionSpecification};

use super::{
    model::{Class, Constant, Method, Model, Variable, Virtual},
    names::{Names, is_class, name, qualified},
    overloads,
    parse::MACRO_PREFIX,
    types::{Converted, Types, bases, children, comment, has_vtable, is_public},
};

/// The inline methods forward to the first, and the second holds templates' workings.
const PRIVATE_NAMESPACES: [&str; 2] = ["apiv", "impl"];

/// Inline functions that `src/factories.rs` has, with the checks that they lack.
const FACTORIES: [&str; 5] = [
    "createInferBuilder",
    "createInferRefitter",
    "createInferRuntime",
    "createParser",
    "createParserRefitter",
];

pub(super) fn read(unit: Entity<'_>) -> Model {
    let declarations = declarations(unit);
    let mut reader =
        Reader { types: Types::new(Names::new(&declarations)), model: Model::default() };
    declarations.into_iter().for_each(|declaration| reader.read(declaration));
    Model { types: reader.types.declarations, ..reader.model }
}

/// TensorRT's own, with namespaces and `extern "C"` blocks opened.
fn declarations(scope: Entity<'_>) -> Vec<Entity<'_>> {
    let is_tensorrts = |entity: &Entity<'_>| {
        let file = entity.get_location().and_then(|it| it.get_expansion_location().file);
        let path = file.map(|file| file.get_path()).unwrap_or_default();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with("Nv") || entity.is_in_main_file()
    };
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
    fn read(&mut self, entity: Entity<'tu>) {
        match entity.get_kind() {
            // A type that C lacks is reported with each method that needs it.
            EntityKind::EnumDecl | EntityKind::TypedefDecl | EntityKind::TypeAliasDecl => {
                drop(self.types.declared(entity));
            }
            EntityKind::VarDecl => self.constant(entity),
            EntityKind::FunctionDecl => self.function(entity),
            _ if is_class(entity) && entity.is_definition() => {
                drop(self.types.declared(entity));
                let members = entity.get_children().into_iter().filter(|it| is_public(*it));
                members.for_each(|member| self.read(member));
                if has_vtable(entity) {
                    self.class(entity);
                }
            }
            _ => {}
        }
    }

    fn constant(&mut self, entity: Entity<'tu>) {
        let value = match entity.evaluate() {
            Some(EvaluationResult::SignedInteger(value)) => value.into(),
            Some(EvaluationResult::UnsignedInteger(value)) => value.into(),
            _ => return,
        };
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
        self.model.functions.extend(function.map(|it| Method { name: qualified(entity), ..it }));
    }

    fn class(&mut self, class: Entity<'tu>) {
        let name = self.types.names.of(class);
        let (mut methods, mut virtuals) = (Vec::new(), Vec::new());
        for entity in children(class, EntityKind::Method) {
            if entity.is_virtual_method() {
                let is_final = children(entity, EntityKind::FinalAttr).next().is_some();
                let (signature, is_pure) = (signature(entity), entity.is_pure_virtual_method());
                virtuals.push(Virtual { signature, is_pure, is_final });
            }
            // Assignment is all that any class has, and its objects aren't values.
            let own = self::name(entity);
            if is_public(entity) && own != "operator=" {
                let method = self.method(entity);
                methods.extend(self.or_unbound(method, &format!("{}::{own}", name.c)));
            }
        }
        overloads::name(&mut methods);
        let bases = bases(class).map(|base| self.types.names.of(base).c).collect();
        let has_public_destructor = children(class, EntityKind::Destructor).all(is_public);
        self.model.classes.push(Class { name, bases, methods, virtuals, has_public_destructor });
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
            is_const: entity.is_const_method(),
            is_static: entity.is_static_method(),
            is_noexcept: entity.get_exception_specification()
                == Some(ExceptionSpecification::BasicNoexcept),
        })
    }

    fn or_unbound(&mut self, method: Converted<Method>, name: &str) -> Option<Method> {
        method.map_err(|reason| self.model.unbound.push((name.to_owned(), reason))).ok()
    }
}

fn signature(method: Entity<'_>) -> String {
    let types = method.get_type().and_then(|ty| ty.get_canonical_type().get_argument_types());
    let types: Vec<_> = types.iter().flatten().map(clang::Type::get_display_name).collect();
    format!("{}({}) {}", name(method), types.join(", "), method.is_const_method())
}
