//! TensorRT's API as plain data.

/// The part of the headers that can be bound.
#[derive(Default)]
pub(super) struct Model {
    /// Each comes after those that it holds by value.
    pub(super) types: Vec<Declaration>,
    pub(super) constants: Vec<Constant>,
    pub(super) classes: Vec<Class>,
    /// The functions that the libraries export.
    pub(super) functions: Vec<Method>,
    /// A C++ name, and the reason.
    pub(super) unbound: Vec<(String, String)>,
}

impl Model {
    /// Its bases, nearest first.
    pub(super) fn ancestors<'a>(&'a self, class: &Class) -> Vec<&'a Class> {
        let bases = class.bases.iter().filter_map(|name| self.class(name));
        bases.flat_map(|base| [vec![base], self.ancestors(base)].concat()).collect()
    }

    pub(super) fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.c == name)
    }
}

/// A type's name in the C header, and its qualified one in TensorRT's.
#[derive(Clone, PartialEq)]
pub(super) struct Name {
    pub(super) c: String,
    pub(super) cpp: String,
}

pub(super) struct Declaration {
    pub(super) name: Name,
    pub(super) comment: String,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    Opaque,
    Alias(Type),
    Enum(Type, Vec<Constant>),
    Struct(Vec<Variable>),
}

pub(super) struct Constant {
    pub(super) variable: Variable,
    pub(super) value: i128,
}

/// A field or a parameter.
#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) ty: Type,
    pub(super) comment: String,
}

impl Variable {
    pub(super) fn new(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty, comment: String::new() }
    }
}

/// A class with a vtable.
pub(super) struct Class {
    pub(super) name: Name,
    /// Their C names.
    pub(super) bases: Vec<String>,
    /// Its own public methods.
    pub(super) methods: Vec<Method>,
    /// Every virtual method that it declares, whether public and bound or not.
    pub(super) virtuals: Vec<Virtual>,
    pub(super) has_public_destructor: bool,
}

impl Class {
    pub(super) fn pointer(&self, is_const: bool) -> Type {
        Type::Opaque(self.name.clone()).pointer(is_const)
    }
}

pub(super) struct Virtual {
    /// Equal for a method and its overrides.
    pub(super) signature: String,
    pub(super) is_pure: bool,
    pub(super) is_final: bool,
}

#[derive(Clone)]
pub(super) struct Method {
    pub(super) name: String,
    /// The name, with what sets it apart from its overloads.
    pub(super) unique_name: String,
    pub(super) signature: String,
    pub(super) comment: String,
    pub(super) parameters: Vec<Variable>,
    pub(super) result: Type,
    pub(super) is_const: bool,
    pub(super) is_static: bool,
    pub(super) is_noexcept: bool,
}

/// One function of the shim.
pub(super) struct Function {
    pub(super) name: String,
    pub(super) comment: String,
    pub(super) parameters: Vec<Variable>,
    pub(super) result: Type,
    /// C++ statements.
    pub(super) body: String,
}

#[derive(Clone, PartialEq)]
pub(super) enum Type {
    /// `void`, `bool` or a number, which both languages spell alike.
    Scalar(&'static str),
    Enum(Name),
    Struct(Name),
    Opaque(Name),
    Alias(String, Box<Type>),
    /// In C a reference is a pointer too.
    Pointer {
        to: Box<Type>,
        is_const: bool,
        is_reference: bool,
    },
    Array(Box<Type>, usize),
}

pub(super) const VOID: Type = Type::Scalar("void");

impl Type {
    pub(super) fn pointer(self, is_const: bool) -> Self {
        Self::Pointer { to: Box::new(self), is_const, is_reference: false }
    }

    /// Without aliases.
    pub(super) fn resolved(&self) -> &Self {
        if let Self::Alias(_, aliased) = self { aliased.resolved() } else { self }
    }

    /// The name that is left without pointers.
    pub(super) fn core(&self) -> &str {
        match self {
            Self::Scalar(name) => name,
            Self::Enum(name) | Self::Struct(name) | Self::Opaque(name) => &name.c,
            Self::Alias(name, _) => name,
            Self::Pointer { to: inner, .. } | Self::Array(inner, _) => inner.core(),
        }
    }

    /// Its C spelling, with `scope` before the header's own names. An array gives its element's.
    pub(super) fn c(&self, scope: &str) -> String {
        match self {
            Self::Scalar(name) => (*name).to_owned(),
            Self::Pointer { to, is_const, .. } => {
                format!("{}{}*", to.c(scope), qualifier(*is_const))
            }
            Self::Array(element, _) => element.c(scope),
            _ => format!("{scope}{}", self.core()),
        }
    }

    pub(super) fn cpp(&self) -> String {
        match self {
            Self::Scalar(name) => (*name).to_owned(),
            Self::Enum(name) | Self::Struct(name) | Self::Opaque(name) => name.cpp.clone(),
            Self::Alias(_, inner) | Self::Array(inner, _) => inner.cpp(),
            Self::Pointer { to, is_const, is_reference } => {
                let sign = if *is_reference { '&' } else { '*' };
                format!("{}{}{sign}", to.cpp(), qualifier(*is_const))
            }
        }
    }

    /// The shim's expression for a C `value` of this type as TensorRT takes it.
    pub(super) fn to_cpp(&self, value: &str) -> String {
        match self.resolved() {
            Self::Scalar(_) => value.to_owned(),
            Self::Struct(name) => format!("copy_as<{}>({value})", name.cpp),
            Self::Pointer { to, is_const, is_reference: true } => {
                format!("*({}{}*){value}", to.cpp(), qualifier(*is_const))
            }
            _ => format!("({}){value}", self.cpp()),
        }
    }

    /// The other way.
    pub(super) fn to_c(&self, value: &str) -> String {
        match self.resolved() {
            Self::Scalar(_) => value.to_owned(),
            Self::Struct(_) => format!("copy_as<{}>({value})", self.c("c::")),
            Self::Pointer { is_reference: true, .. } => format!("({})&{value}", self.c("c::")),
            _ => format!("({}){value}", self.c("c::")),
        }
    }
}

pub(super) fn qualifier(is_const: bool) -> &'static str {
    if is_const { " const" } else { "" }
}

/// `text` for each of `variables`, with commas between.
pub(super) fn list(variables: &[Variable], text: impl Fn(&Variable) -> String) -> String {
    variables.iter().map(text).collect::<Vec<_>>().join(", ")
}
