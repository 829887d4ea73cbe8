//! TensorRT's API as plain data.

use mlfind_core::Version;

/// The part of the headers that can be bound.
pub(crate) struct Model {
    pub(crate) version: Version,
    /// Each type comes after the types that it contains by value.
    pub(crate) types: Vec<Declaration>,
    pub(crate) constants: Vec<Constant>,
    pub(crate) classes: Vec<Class>,
    /// The `apiv` classes, which the public classes forward to. Only their vtables are read.
    pub(crate) implementations: Vec<Class>,
    /// The functions that the libraries export.
    pub(crate) functions: Vec<Method>,
    /// The C++ name of each declaration that can't be bound, with the reason.
    pub(crate) unbound: Vec<(String, String)>,
}

impl Model {
    /// The class and then its bases, nearest first.
    pub(crate) fn lineage<'a>(&'a self, class: &'a Class) -> Vec<&'a Class> {
        std::iter::successors(Some(class), |it| Some(self.class(it.base.as_ref()?))).collect()
    }

    /// Looks up a class by its C name, which must come from this model.
    pub(crate) fn class(&self, name: &str) -> &Class {
        let mut classes = self.classes.iter().chain(&self.implementations);
        classes.find(|class| class.name.c == name).expect("`read` reads every class that it names")
    }
}

/// A type's name in the generated C header, and its qualified C++ name.
#[derive(Clone, PartialEq)]
pub(crate) struct Name {
    pub(crate) c: String,
    pub(crate) cpp: String,
}

/// What a header says about a declaration.
#[derive(Clone, Default)]
pub(crate) struct Comment {
    /// In Doxygen's markup.
    pub(crate) text: String,
    /// The name of the header.
    pub(crate) header: String,
    pub(crate) is_deprecated: bool,
}

pub(crate) struct Declaration {
    pub(crate) name: Name,
    pub(crate) comment: Comment,
    pub(crate) shape: Shape,
}

pub(crate) enum Shape {
    Opaque,
    Alias(Type),
    Enum(Type, Vec<Constant>),
    Struct(Vec<Variable>),
}

pub(crate) struct Constant {
    pub(crate) variable: Variable,
    pub(crate) value: i128,
}

/// A field or a parameter.
#[derive(Clone)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) ty: Type,
    pub(crate) comment: Comment,
}

impl Variable {
    pub(crate) fn new(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty, comment: Comment::default() }
    }
}

/// A class with a vtable.
pub(crate) struct Class {
    pub(crate) name: Name,
    pub(crate) header: String,
    /// The base class's C name. A base is always at the start of the object.
    pub(crate) base: Option<String>,
    /// Its own public methods.
    pub(crate) methods: Vec<Method>,
    /// Every virtual method that it declares, whether public and bound or not, in order.
    pub(crate) virtuals: Vec<Virtual>,
    pub(crate) has_public_destructor: bool,
    pub(crate) has_fields: bool,
    /// Whether its keyword is `struct`, which Microsoft's RTTI distinguishes from `class`.
    pub(crate) is_struct: bool,
}

impl Class {
    pub(crate) fn pointer(&self, is_const: bool) -> Type {
        Type::Opaque(self.name.clone()).pointer(is_const)
    }

    /// The name of the function that calls one of its methods.
    pub(crate) fn function_for(&self, method: &Method) -> String {
        format!("{}_{}", self.name.c, method.unique_name)
    }
}

/// The name and the signature of every destructor.
pub(crate) const DESTRUCTOR: &str = "~";

pub(crate) struct Virtual {
    pub(crate) name: String,
    /// Equal for a method and its overrides.
    pub(crate) signature: String,
    pub(crate) is_final: bool,
    /// The method, if it isn't public. An object that is made in Rust needs it in its vtable.
    pub(crate) hidden: Option<Method>,
    /// Its body, if it has one and the class can be implemented.
    pub(crate) fallback: Option<Fallback>,
}

impl Virtual {
    pub(crate) fn pure(name: &str, signature: &str) -> Self {
        let (name, signature) = (name.to_owned(), signature.to_owned());
        Self { name, signature, is_final: false, hidden: None, fallback: None }
    }
}

/// A virtual method's default implementation.
pub(crate) enum Fallback {
    Nothing,
    Value(Value),
    /// It returns a struct with these fields.
    Struct(Vec<(String, Value)>),
    /// It calls another virtual method of the object, and returns the result.
    Sibling {
        class: String,
        signature: String,
        arguments: Vec<Value>,
    },
}

pub(crate) enum Value {
    Null,
    Zeroed,
    Integer(i128),
    Text(String),
    /// The method's own parameter with this index.
    Parameter(usize),
}

#[derive(Clone)]
pub(crate) struct Method {
    pub(crate) name: String,
    /// The name, with a suffix that distinguishes the method from its overloads.
    pub(crate) unique_name: String,
    pub(crate) signature: String,
    pub(crate) comment: Comment,
    pub(crate) parameters: Vec<Variable>,
    pub(crate) result: Type,
    /// `None` for a virtual method, and for a function that the library exports.
    pub(crate) forward: Option<Forward>,
    pub(crate) is_const: bool,
    pub(crate) may_throw: bool,
}

/// The virtual method that an inline one calls, on the object that a field points to.
#[derive(Clone)]
pub(crate) struct Forward {
    /// The field's offset, in pointers.
    pub(crate) word: usize,
    pub(crate) class: String,
    pub(crate) signature: String,
    /// For each parameter, whether the callee takes a reference in place of the value.
    pub(crate) by_address: Vec<bool>,
    /// Whether the callee returns a reference in place of the value.
    pub(crate) gives_address: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Type {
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

pub(crate) const VOID: Type = Type::Scalar("void");

impl Type {
    pub(crate) fn pointer(self, is_const: bool) -> Self {
        Self::Pointer { to: Box::new(self), is_const, is_reference: false }
    }

    /// Returns the type with aliases resolved.
    pub(crate) fn resolved(&self) -> &Self {
        if let Self::Alias(_, aliased) = self { aliased.resolved() } else { self }
    }

    /// Returns the type's name, without pointers or arrays.
    pub(crate) fn core(&self) -> &str {
        match self {
            Self::Scalar(name) => name,
            Self::Enum(name) | Self::Struct(name) | Self::Opaque(name) => &name.c,
            Self::Alias(name, _) => name,
            Self::Pointer { to: inner, .. } | Self::Array(inner, _) => inner.core(),
        }
    }

    /// Returns the type's C spelling. For an array, returns the element type's.
    pub(crate) fn c(&self) -> String {
        match self {
            Self::Pointer { to, is_const, .. } => {
                format!("{}{}*", to.c(), if *is_const { " const" } else { "" })
            }
            Self::Array(element, _) => element.c(),
            _ => self.core().to_owned(),
        }
    }

    pub(crate) fn cpp(&self) -> String {
        match self {
            Self::Scalar(name) => (*name).to_owned(),
            Self::Enum(name) | Self::Struct(name) | Self::Opaque(name) => name.cpp.clone(),
            Self::Alias(_, inner) | Self::Array(inner, _) => inner.cpp(),
            Self::Pointer { to, is_const, is_reference } => {
                let sign = if *is_reference { '&' } else { '*' };
                format!("{}{}{sign}", to.cpp(), if *is_const { " const" } else { "" })
            }
        }
    }

    /// Returns the Rust type that bindgen generates for the C type.
    pub(crate) fn rust(&self) -> String {
        match self {
            Self::Scalar("bool") => "bool".to_owned(),
            Self::Scalar("float") => "f32".to_owned(),
            Self::Scalar("double") => "f64".to_owned(),
            Self::Scalar("size_t") => "usize".to_owned(),
            Self::Scalar("unsigned") => "::core::ffi::c_uint".to_owned(),
            Self::Scalar(name) => match name.strip_suffix("_t") {
                Some(sized) => sized.replace("uint", "u").replace("int", "i"),
                None => format!("::core::ffi::c_{name}"),
            },
            Self::Pointer { to, is_const, .. } => {
                format!("*{} {}", if *is_const { "const" } else { "mut" }, to.rust())
            }
            Self::Array(element, len) => format!("[{}; {len}]", element.rust()),
            _ => self.core().to_owned(),
        }
    }

    /// Returns the result kind that `src/abi` uses for this type. In Microsoft's ABI, methods return
    /// every struct through a pointer.
    pub(crate) fn kind(&self) -> &'static str {
        if matches!(self.resolved(), Self::Struct(_)) { "record" } else { "scalar" }
    }
}

/// `text` for each of `variables`, with commas between.
pub(crate) fn list(variables: &[Variable], text: impl Fn(&Variable) -> String) -> String {
    variables.iter().map(text).collect::<Vec<_>>().join(", ")
}
