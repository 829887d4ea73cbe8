//! Converts libclang's types to the model's. Each type is declared on first use.

use std::collections::HashMap;

use clang::{Accessibility, Availability, Entity, EntityKind, TypeKind};

use super::{
    model::{Comment, Constant, Declaration, Name, Shape, Type, Variable},
    names::{Names, name},
};

/// These typedefs keep their names, because their underlying types differ between platforms.
const INTEGERS: [&str; 9] = [
    "size_t", "int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t",
    "uint64_t",
];

/// The error says why C has no such type.
pub(super) type Converted<T> = Result<T, String>;

pub(super) struct Types<'tu> {
    pub(super) names: Names<'tu>,
    pub(super) declarations: Vec<Declaration>,
    known: HashMap<Entity<'tu>, Converted<Type>>,
}

impl<'tu> Types<'tu> {
    pub(super) fn new(names: Names<'tu>) -> Self {
        Self { names, declarations: Vec::new(), known: HashMap::new() }
    }

    pub(super) fn convert(&mut self, ty: Option<clang::Type<'tu>>) -> Converted<Type> {
        let ty = ty.ok_or("libclang gives no type")?;
        let spelled = ty.get_display_name();
        let bare = spelled.trim_start_matches("const ").trim_start_matches("std::");
        if let Some(integer) = INTEGERS.into_iter().find(|integer| *integer == bare) {
            return Ok(Type::Scalar(integer));
        }
        let unknown = || format!("C has no {bare}");
        Ok(match ty.get_kind() {
            TypeKind::Void => Type::Scalar("void"),
            TypeKind::Bool => Type::Scalar("bool"),
            TypeKind::CharS | TypeKind::CharU => Type::Scalar("char"),
            TypeKind::Int => Type::Scalar("int"),
            TypeKind::UInt => Type::Scalar("unsigned"),
            TypeKind::Float => Type::Scalar("float"),
            TypeKind::Double => Type::Scalar("double"),
            kind @ (TypeKind::Pointer | TypeKind::LValueReference) => {
                let to = ty.get_pointee_type();
                let is_const = to.is_some_and(|to| to.get_canonical_type().is_const_qualified());
                let is_reference = kind == TypeKind::LValueReference;
                Type::Pointer { to: Box::new(self.convert(to)?), is_const, is_reference }
            }
            TypeKind::ConstantArray => {
                let element = self.convert(ty.get_element_type())?;
                Type::Array(Box::new(element), ty.get_size().ok_or_else(unknown)?)
            }
            TypeKind::Elaborated => self.convert(ty.get_elaborated_type())?,
            _ if ty.get_canonical_type().get_template_argument_types().is_some() => {
                let template = ty.get_canonical_type().get_declaration().map(name);
                return Err(format!("C has no {}", template.unwrap_or_default()));
            }
            TypeKind::Typedef | TypeKind::Record | TypeKind::Enum => {
                self.declared(ty.get_declaration().ok_or_else(unknown)?)?
            }
            _ => return Err(unknown()),
        })
    }

    /// An array is passed as a pointer, and libclang gives the type as it was written.
    pub(super) fn parameter(&mut self, ty: Option<clang::Type<'tu>>) -> Converted<Type> {
        let Some(element) = ty.and_then(|ty| ty.get_element_type()) else {
            return self.convert(ty);
        };
        Ok(self.convert(Some(element))?.pointer(element.get_canonical_type().is_const_qualified()))
    }

    /// The type that `entity` declares.
    pub(super) fn declared(&mut self, entity: Entity<'tu>) -> Converted<Type> {
        let key = entity.get_canonical_entity();
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let (entity, name) = (entity.get_definition().unwrap_or(entity), self.names.of(entity));
        // A struct may point to itself.
        self.known.insert(key, Ok(Type::Struct(name.clone())));
        let converted = self.shape(entity, &name).map(|shape| {
            let ty = match &shape {
                // The public name of a versioned class is that class's C name already.
                Shape::Alias(aliased) if aliased.c() == name.c => return aliased.clone(),
                Shape::Alias(aliased) => Type::Alias(name.c.clone(), Box::new(aliased.clone())),
                Shape::Opaque => Type::Opaque(name.clone()),
                Shape::Enum(..) => Type::Enum(name.clone()),
                Shape::Struct(_) => Type::Struct(name.clone()),
            };
            self.declarations.push(Declaration { name, comment: comment(entity), shape });
            ty
        });
        self.known.insert(key, converted.clone());
        converted
    }

    pub(super) fn variable(&mut self, entity: Entity<'tu>) -> Converted<Variable> {
        let ty = self.convert(entity.get_type())?;
        Ok(Variable { name: name(entity), ty, comment: comment(entity) })
    }

    fn shape(&mut self, entity: Entity<'tu>, name: &Name) -> Converted<Shape> {
        if let Some(aliased) = entity.get_typedef_underlying_type() {
            return self.convert(Some(aliased)).map(Shape::Alias);
        }
        if let Some(underlying) = entity.get_enum_underlying_type() {
            let is_unsigned = underlying.get_canonical_type().is_unsigned_integer();
            let ty = self.convert(Some(underlying))?;
            let value = |child: Entity<'_>| {
                let (signed, unsigned) = child.get_enum_constant_value()?;
                let variable = Variable::new(&self::name(child), ty.clone());
                let value = if is_unsigned { unsigned.into() } else { signed.into() };
                Some(Constant { variable: Variable { comment: comment(child), ..variable }, value })
            };
            let values = children(entity, EntityKind::EnumConstantDecl).filter_map(value).collect();
            return Ok(Shape::Enum(ty, values));
        }
        if !entity.is_definition() || has_vtable(entity) {
            return Ok(Shape::Opaque);
        }
        let fields: Vec<_> = children(entity, EntityKind::FieldDecl).collect();
        let is_plain = |field: &Entity<'_>| is_public(*field) && !field.is_bit_field();
        // C++ passes a struct with its own copy, move or destructor by address; C passes it by value.
        let is_special = |it: &Entity<'_>| {
            let is_copying = it.is_copy_constructor() || it.is_move_constructor();
            (is_copying || it.get_kind() == EntityKind::Destructor) && !it.is_defaulted()
        };
        if fields.is_empty()
            || bases(entity).next().is_some()
            || !fields.iter().all(is_plain)
            || entity.get_children().iter().any(is_special)
        {
            return Err(format!("{} is not a plain struct", name.c));
        }
        let fields = fields.into_iter().map(|field| self.variable(field));
        fields.collect::<Converted<_>>().map(Shape::Struct)
    }
}

pub(super) fn children(entity: Entity<'_>, kind: EntityKind) -> impl Iterator<Item = Entity<'_>> {
    entity.get_children().into_iter().filter(move |child| child.get_kind() == kind)
}

pub(super) fn bases(class: Entity<'_>) -> impl Iterator<Item = Entity<'_>> {
    let types = children(class, EntityKind::BaseSpecifier).filter_map(|base| base.get_type());
    types.filter_map(|ty| ty.get_canonical_type().get_declaration()?.get_definition())
}

pub(super) fn has_vtable(class: Entity<'_>) -> bool {
    class.get_children().iter().any(Entity::is_virtual_method) || bases(class).any(has_vtable)
}

pub(super) fn is_public(member: Entity<'_>) -> bool {
    member.get_accessibility().is_none_or(|it| it == Accessibility::Public)
}

/// Equal for a method and its overrides.
pub(super) fn signature(method: Entity<'_>) -> String {
    let types = parameter_types(method).join(", ");
    format!("{}({types}) {}", name(method), method.is_const_method())
}

pub(super) fn parameter_types(method: Entity<'_>) -> Vec<String> {
    let types = method.get_type().and_then(|ty| ty.get_canonical_type().get_argument_types());
    types.iter().flatten().map(clang::Type::get_display_name).collect()
}

/// The name of the file that declares `entity`.
pub(super) fn header(entity: Entity<'_>) -> String {
    let file = entity.get_location().and_then(|it| it.get_expansion_location().file);
    let path = file.map(|file| file.get_path()).unwrap_or_default();
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn comment(entity: Entity<'_>) -> Comment {
    let text = |line: &str| {
        let line = line.trim().trim_end_matches("*/").trim_start_matches(['/', '*', '!']);
        line.trim_start_matches('<').to_owned()
    };
    let text =
        entity.get_comment().unwrap_or_default().lines().map(text).collect::<Vec<_>>().join("\n");
    let is_deprecated =
        entity.get_availability() == Availability::Deprecated || text.contains("\\deprecated");
    Comment { text, header: header(entity), is_deprecated }
}
