//! Writes the same probes in C++ and in Rust.
//!
//! A probe calls one method on a constant object whose vtables hold numbers. The optimizer folds the
//! loads away, and leaves a call of the number that says which field and slot were used.

use crate::{
    generate::model::{Class, Model, Shape},
    in_checkout,
};

/// The entry in slot 0 of the object's own vtable. That of the object in its first field is twice this.
pub(crate) const OWN_VTABLE: usize = 1000;
/// What a Rust probe calls where the release lacks the method.
pub(crate) const LACKING: &str = "lacking_method";

/// A function of the bindings.
pub(crate) struct Bound<'a> {
    pub(crate) name: &'a str,
    parameters: usize,
    /// The text after `=`.
    pub(crate) body: &'a str,
}

impl<'a> Bound<'a> {
    pub(crate) fn all(bindings: &'a str) -> Vec<Self> {
        let bound = |text: &'a str| {
            let (signature, body) = text.split_once("\n        = ")?;
            let (name, parameters) = signature.split_once('(')?;
            let body = body.split(";\n\n").next()?;
            Some(Self { name, parameters: parameters.matches(": ").count(), body })
        };
        bindings.split("\n    pub fn ").skip(1).map(|text| bound(text).unwrap()).collect()
    }

    /// Whether it calls through a vtable.
    pub(crate) fn is_call(&self) -> bool {
        self.body.starts_with("method!") || self.body.starts_with("delete!")
    }
}

/// A size, an offset or an enum's value, as an expression in each language.
pub(crate) struct Fact {
    pub(crate) cpp: String,
    rust: String,
}

/// The facts about the headers' types that the bindings have a name for.
pub(crate) fn facts(model: &Model, bindings: &str) -> Vec<Fact> {
    let mut facts = Vec::new();
    let has = |text: String| bindings.contains(&text);
    for declaration in model.types.iter().filter(|it| has(format!("pub struct {}", it.name.c))) {
        let (cpp, rust) = (&declaration.name.cpp, &declaration.name.c);
        let mut add = |cpp, rust| facts.push(Fact { cpp, rust });
        match &declaration.shape {
            Shape::Opaque | Shape::Alias(_) => continue,
            Shape::Enum(_, values) => {
                let values = values.iter().map(|it| &it.variable.name);
                for value in values.filter(|it| has(format!("pub const {it}: {rust} ="))) {
                    add(format!("{cpp}::{value}"), format!("{rust}::{value}.0"));
                }
            }
            Shape::Struct(fields) => {
                for field in fields.iter().map(|it| &it.name) {
                    let own = if field == "type" { "type_" } else { field };
                    add(
                        format!("__builtin_offsetof({cpp}, {field})"),
                        format!("offset_of!({rust}, {own})"),
                    );
                }
            }
        }
        add(format!("sizeof({cpp})"), format!("size_of::<{rust}>()"));
        add(format!("alignof({cpp})"), format!("align_of::<{rust}>()"));
    }
    facts
}

/// Four vtables of 128 numbers, between these brackets.
fn vtables(open: char, close: char) -> String {
    let vtable = |number: usize| {
        let entries: String =
            (0..128).map(|slot| format!("{},", number * OWN_VTABLE + slot)).collect();
        format!("{open}{entries}{close},")
    };
    format!("{open}{}{close}", (1..=4).map(vtable).collect::<String>())
}

/// The probes are `noexcept`, so that a call which may throw shows as an `invoke`.
pub(crate) fn cpp(model: &Model, facts: &[Fact]) -> String {
    let mut text = format!(
        "#include \"parsed.cpp\"\n\
         static const long long vtables[4][128] = {};\n\
         static const void* const inner[] = {{vtables[1], vtables[2], vtables[3]}};\n\
         static const void* const object[] = {{vtables[0], inner, inner + 1, inner + 2}};\n\
         template <class T> T& any() noexcept;\n\
         extern \"C\" {{\n",
        vtables('{', '}')
    );
    for class in &model.classes {
        let mut probe = |name: String, statement: String| {
            text += &format!("void probe_{name}() noexcept {{ {statement}; }}\n");
        };
        for method in &class.methods {
            let arguments: Vec<_> =
                method.parameters.iter().map(|it| format!("any<{}>()", it.ty.cpp())).collect();
            // C++ would inline a `final` method, so the call goes through the base that declares it.
            let is_open = |it: &&Class| {
                it.virtuals.iter().all(|it| it.signature != method.signature || !it.is_final)
            };
            let receiver = model.lineage(class).into_iter().find(is_open).unwrap();
            let (this, arguments) = (receiver.pointer(method.is_const).cpp(), arguments.join(", "));
            probe(
                class.function_for(method),
                format!("(({this})object)->{}({arguments})", method.name),
            );
        }
        if class.has_public_destructor {
            probe(
                format!("{}_delete", class.name.c),
                format!("delete ({}*)object", class.name.cpp),
            );
        }
        let (own, cpp) = (&class.name.c, &class.name.cpp);
        text += &format!("const void* type_{own}() {{ return &typeid({cpp}); }}\n");
    }
    for (number, fact) in facts.iter().enumerate() {
        text += &format!("long long fact_{number}() {{ return (long long){}; }}\n", fact.cpp);
    }
    format!("namespace std {{ class type_info {{}}; }}\n{text}}}\n")
}

/// A crate of the bindings and the real `abi` module, in a process that has this minor version loaded.
pub(crate) fn rust(bindings: &str, minor: u32, facts: &[Fact]) -> String {
    let mut text = format!(
        r#"#[path = {abi:?}]
mod abi;
mod library {{
    macro_rules! export {{ ($($any:tt)*) => {{ loop {{}} }} }}
    pub(crate) use export;
    unsafe extern "C" {{ safe fn {LACKING}() -> !; }}
    #[inline(always)] pub fn minor() -> u32 {{ {minor} }}
    #[inline(always)] pub fn lacking(_: &str) -> ! {{ {LACKING}() }}
    pub fn type_info_vtables() -> Option<[*const *const std::ffi::c_void; 2]> {{ None }}
}}
mod bindings {{ use crate::abi::functions; {bindings} }}
use {{bindings::*, std::mem::offset_of}};
type Vtable = [usize; 128];
static VTABLES: [Vtable; 4] = {vtables};
static INNER: [&Vtable; 3] = [&VTABLES[1], &VTABLES[2], &VTABLES[3]];
#[repr(C)] struct Object(&'static Vtable, [&'static &'static Vtable; 3]);
static OBJECT: Object = Object(&VTABLES[0], [&INNER[0], &INNER[1], &INNER[2]]);
#[inline(always)] unsafe fn any<T>(place: *const u8) -> T {{ place.cast::<T>().read() }}
"#,
        abi = in_checkout("tensorrt-sys/src/abi/mod.rs"),
        vtables = vtables('[', ']'),
    );
    for bound in
        Bound::all(bindings).iter().filter(|it| it.is_call() || it.body.starts_with("new!"))
    {
        let first = if bound.is_call() { "&raw const OBJECT as _" } else { "any(p)" };
        let (name, others) = (bound.name, ", any(p)".repeat(bound.parameters - 1));
        text += &format!(
            "#[unsafe(no_mangle)] unsafe fn probe_{name}(p: *const u8) {{ {name}({first}{others}); }}\n"
        );
    }
    for (number, fact) in facts.iter().enumerate() {
        text +=
            &format!("#[unsafe(no_mangle)] fn fact_{number}() -> i64 {{ {} as i64 }}\n", fact.rust);
    }
    text
}
